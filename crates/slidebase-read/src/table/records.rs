//! Lines as records, by `csv_core`.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

#[derive(Debug)]
pub struct Records {
    reader: Reader,
    bytes: Vec<u8>,
    ends: Vec<usize>,
    /// How much of each is filled.
    len: usize,
    fields: usize,
    /// Whether a quoted field goes on in the next line.
    pub is_open: bool,
}

impl Records {
    pub fn new(separator: u8) -> Self {
        let reader = ReaderBuilder::new().delimiter(separator).build();
        Self { reader, bytes: Vec::new(), ends: Vec::new(), len: 0, fields: 0, is_open: false }
    }

    /// Returns whether the line ends a record. An empty line is none.
    #[inline]
    pub fn line(&mut self, line: &str) -> bool {
        if !self.is_open {
            (self.len, self.fields) = (0, 0);
        }
        // With room for the worst case, each call takes all of its input.
        self.bytes.resize(self.bytes.len().max(self.len + line.len() + 2), 0);
        self.ends.resize(self.ends.len().max(self.fields + line.len() + 2), 0);
        let mut is_whole = false;
        for input in [line.as_bytes(), b"\n"].into_iter().filter(|input| !input.is_empty()) {
            let (bytes, ends) = (&mut self.bytes[self.len..], &mut self.ends[self.fields..]);
            let (result, _, written, fields) = self.reader.read_record(input, bytes, ends);
            (self.len, self.fields) = (self.len + written, self.fields + fields);
            is_whole = result == ReadRecordResult::Record;
        }
        self.is_open = !is_whole && (self.is_open || !line.is_empty());
        is_whole
    }

    /// The bytes that an open record has taken.
    pub fn bytes_held(&self) -> usize {
        self.len + self.fields
    }

    pub fn count(&self) -> usize {
        self.fields
    }

    /// Empty past the end of the record.
    #[inline]
    pub fn field(&self, at: usize) -> &str {
        let Some(&end) = self.ends[..self.fields].get(at) else { return "" };
        let start = at.checked_sub(1).map_or(0, |before| self.ends[before]);
        str::from_utf8(&self.bytes[start..end]).unwrap_or_default()
    }

    pub fn to_vec(&self) -> Vec<String> {
        (0..self.fields).map(|at| self.field(at).into()).collect()
    }

    /// Gives up on an open record.
    pub fn reset(&mut self) {
        self.reader.reset();
        self.is_open = false;
    }
}
