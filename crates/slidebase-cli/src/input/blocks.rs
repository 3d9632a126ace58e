//! Text in constant memory, as many whole lines at a time as have arrived.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::failure::{Failure, Result};
use crate::words::echo;

/// In MiB. The second has room for a 1000x1000 on one line.
pub const LONGEST_LINE: usize = 1;
pub const LONGEST_LINE_OF_ANY_SIZE: usize = 16;
const READ_SIZE: usize = 32 << 10;

pub struct Blocks {
    name: String,
    source: Box<dyn Read + Send>,
    longest_line: usize,
    /// The start of a line whose end has not come.
    unended: Vec<u8>,
    after_carriage_return: bool,
    /// Whether the source is a person, and whether it is anything that can go quiet.
    pub is_typed: bool,
    can_pause: bool,
}

impl Blocks {
    /// Reads `file`, or standard input if it is `None` or `-`.
    pub fn open(file: Option<&Path>, longest_line: usize) -> Result<Self> {
        let file = file.filter(|path| *path != "-");
        let name = file.map_or("standard input".into(), |path| echo(&path.to_string_lossy()));
        let source: Box<dyn Read + Send> = match file {
            Some(path) => Box::new(
                File::open(path).map_err(|cause| Failure::Read { name: name.clone(), cause })?,
            ),
            None => Box::new(io::stdin()),
        };
        Ok(Self {
            name,
            source: Box::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(source)),
            longest_line,
            unended: Vec::new(),
            after_carriage_return: false,
            is_typed: file.is_none() && io::stdin().is_terminal(),
            can_pause: !file.is_some_and(Path::is_file),
        })
    }

    /// Whether a wait for the next block would mean that the writer has stopped.
    pub fn may_be_waiting(&self) -> bool {
        self.can_pause && self.unended.is_empty()
    }

    /// Waits for more [lines]. `lines_read` is only for the message about one that is too long.
    pub fn next(&mut self, lines_read: usize) -> Result<Option<String>> {
        loop {
            let start = self.unended.len();
            self.unended.resize(start + READ_SIZE, 0);
            let read = self.source.read(&mut self.unended[start..]);
            let count = read.map_err(|cause| Failure::Read { name: self.name.clone(), cause })?;
            self.unended.truncate(start + count);
            let new = &self.unended[start..];
            if start + memchr::memchr2(b'\n', b'\r', new).unwrap_or(count) > self.longest_line << 20
            {
                return Err(Failure::Input(format!(
                    "line {} is over the limit of {} MiB, so reading stops; put each board or row on its own line",
                    lines_read + 1,
                    self.longest_line
                )));
            }
            let whole = match memchr::memrchr2(b'\n', b'\r', new) {
                Some(last) => start + last + 1,
                None if count > 0 => continue,
                None if start > 0 => start,
                None => return Ok(None),
            };
            let skipped = usize::from(self.after_carriage_return && self.unended[0] == b'\n');
            self.after_carriage_return = self.unended[whole - 1] == b'\r';
            let text =
                UTF_8.decode_without_bom_handling(&self.unended[skipped..whole]).0.into_owned();
            self.unended.drain(..whole);
            return Ok(Some(text));
        }
    }
}

/// A block's lines, which end in LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let (bytes, mut start) = (text.as_bytes(), 0);
    let unended = (!text.is_empty() && !text.ends_with(['\n', '\r'])).then_some(text.len());
    memchr::memchr2_iter(b'\n', b'\r', bytes).chain(unended).filter_map(move |end| {
        let line = &text[std::mem::replace(&mut start, end + 1)..end];
        let is_second_half = line.is_empty() && bytes[..=end].ends_with(b"\r\n");
        (!is_second_half).then_some(line)
    })
}
