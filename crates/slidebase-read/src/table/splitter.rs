//! Lines as cells: by `csv_core`, or if the separator is a space, as words.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

#[derive(Debug)]
pub struct Splitter {
    separator: u8,
    /// Made at the first quote, since most tables have none.
    csv: Option<Box<Reader>>,
    /// The cells, one after the other, and where each ends.
    text: String,
    ends: Vec<usize>,
    /// Whether a quoted cell goes on in the next line.
    pub is_open: bool,
}

impl Splitter {
    pub fn new(separator: u8) -> Self {
        Self { separator, csv: None, text: String::new(), ends: Vec::new(), is_open: false }
    }

    /// Starts a row with the line, or adds it to an open one.
    #[inline]
    pub fn line(&mut self, line: &str) {
        if !self.is_open {
            self.text.clear();
            self.ends.clear();
        }
        if self.separator == b' ' {
            self.push_cells(line.split_whitespace());
        } else if self.is_open || line.contains('"') {
            self.read_quoted(line.as_bytes());
            self.is_open = self.read_quoted(b"\n") != ReadRecordResult::Record;
        } else {
            // A space after the separator is padding, and must not pass for the blank.
            let separator = char::from(self.separator);
            let cells = line.split(move |c| c == separator);
            self.push_cells(
                cells.map(|cell| if cell.starts_with(' ') { cell.trim() } else { cell }),
            );
        }
    }

    #[inline]
    fn push_cells<'a>(&mut self, cells: impl Iterator<Item = &'a str>) {
        for cell in cells {
            self.text.push_str(cell);
            self.ends.push(self.text.len());
        }
    }

    fn read_quoted(&mut self, input: &[u8]) -> ReadRecordResult {
        // To `csv_core`, no input is the end of the file.
        if input.is_empty() {
            return ReadRecordResult::InputEmpty;
        }
        let csv = self
            .csv
            .get_or_insert_with(|| ReaderBuilder::new().delimiter(self.separator).build().into());
        // With room for the worst case, one call takes all of the input.
        let mut bytes = vec![0; input.len() + 1];
        let mut ends = vec![0; input.len() + 1];
        let (result, _, written, cells) = csv.read_record(input, &mut bytes, &mut ends);
        self.text.push_str(&String::from_utf8_lossy(&bytes[..written]));
        self.ends.extend(&ends[..cells]);
        result
    }

    /// Ends an open row where it stands.
    pub fn close(&mut self) {
        if self.is_open {
            self.line("\"");
        }
    }

    pub fn count(&self) -> usize {
        self.ends.len()
    }

    /// Empty past the end of the row.
    #[inline]
    pub fn cell(&self, index: usize) -> &str {
        let Some(&end) = self.ends.get(index) else { return "" };
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        self.text.get(start..end).unwrap_or_default()
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> + Clone {
        (0..self.count()).map(|index| self.cell(index))
    }
}
