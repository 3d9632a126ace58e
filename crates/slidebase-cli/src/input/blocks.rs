//! Input in constant memory, as many whole lines at a time as have arrived.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::failure::{Failure, Result};
use crate::messages;

/// In MiB. The first has room for a 1000x1000 and its goal on one line, and the second for the longest
/// solution that slidebase writes.
pub const LONGEST_LINE: usize = 16;
pub const LONGEST_LINE_OF_MOVES: usize = 256;
/// The first block of a long file then has enough boards to make a `Batch` prepare for them.
const READ_SIZE: usize = 64 << 10;

pub struct Blocks {
    name: String,
    source: Box<dyn Read + Send>,
    has_started: bool,
    longest_line: usize,
    /// The start of a line whose end has not come.
    unended: Vec<u8>,
    after_carriage_return: bool,
    /// Whether the source is a person.
    pub is_typed: bool,
    /// Whether it can go quiet before its end, as a pipe can.
    can_pause: bool,
}

impl Blocks {
    /// Reads `file`, or standard input if it is `None` or `-`.
    pub fn open(file: Option<&Path>, longest_line: usize) -> Result<Self> {
        let file = file.filter(|path| *path != "-");
        let name = file.map_or("standard input".into(), messages::path);
        let source: Box<dyn Read + Send> = match file {
            Some(path) => Box::new(
                File::open(path).map_err(|cause| Failure::Read { name: name.clone(), cause })?,
            ),
            None => Box::new(io::stdin()),
        };
        Ok(Self {
            name,
            source,
            has_started: false,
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

    /// Waits for more lines. `lines_read` is only for the message about one that is too long.
    pub fn next(&mut self, lines_read: usize) -> Result<Option<Vec<u8>>> {
        if !self.has_started {
            self.start()?;
        }
        loop {
            let old_len = self.unended.len();
            self.read_more()?;
            let new = &self.unended[old_len..];
            let first_line_len = old_len + memchr::memchr2(b'\n', b'\r', new).unwrap_or(new.len());
            if first_line_len > self.longest_line << 20 {
                return Err(Failure::Input(format!(
                    "line {} is over the limit of {} MiB, so reading stops; put each board or row on its own line",
                    lines_read + 1,
                    self.longest_line
                )));
            }
            // A block should not end between the two bytes of a CRLF.
            if let Some(last_end) = memchr::memrchr(b'\n', new).or(memchr::memrchr(b'\r', new)) {
                return Ok(Some(self.take_bytes(old_len + last_end + 1)));
            }
            if new.is_empty() {
                // The input has ended, perhaps in a line with no end of its own.
                return Ok((old_len > 0).then(|| self.take_bytes(old_len)));
            }
        }
    }

    /// The lines one at a time. It calls `before_waiting` whenever it needs another block.
    pub fn into_lines(
        mut self,
        mut before_waiting: impl FnMut() -> Result,
    ) -> impl Iterator<Item = Result<String>> {
        let mut unread = VecDeque::new();
        let mut lines_read = 0;
        let mut next_line = move || {
            while unread.is_empty() {
                before_waiting()?;
                let Some(block) = self.next(lines_read)? else { return Ok(None) };
                let (block, _had_errors) = UTF_8.decode_with_bom_removal(&block);
                unread.extend(lines(&block).map(String::from));
            }
            lines_read += 1;
            Ok(unread.pop_front())
        };
        std::iter::from_fn(move || next_line().transpose())
    }

    /// UTF-16 becomes UTF-8, and keeps its byte-order mark. Any other bytes stay as they are.
    fn start(&mut self) -> Result {
        let source = std::mem::replace(&mut self.source, Box::new(io::empty()));
        let mut source = BufReader::with_capacity(READ_SIZE, source);
        let first =
            source.fill_buf().map_err(|cause| Failure::Read { name: self.name.clone(), cause })?;
        if Encoding::for_bom(first).is_some() {
            self.unended.extend("\u{FEFF}".bytes());
        }
        // To ask a terminal again would be to wait for a second Ctrl-D.
        if !first.is_empty() {
            let mut builder = DecodeReaderBytesBuilder::new();
            self.source = Box::new(builder.strip_bom(true).utf8_passthru(true).build(source));
        }
        self.has_started = true;
        Ok(())
    }

    fn read_more(&mut self) -> Result {
        let old_len = self.unended.len();
        self.unended.resize(old_len + READ_SIZE, 0);
        let read = self.source.read(&mut self.unended[old_len..]);
        let count = read.map_err(|cause| Failure::Read { name: self.name.clone(), cause })?;
        self.unended.truncate(old_len + count);
        Ok(())
    }

    /// Takes the first `len` bytes that have been read.
    fn take_bytes(&mut self, len: usize) -> Vec<u8> {
        let mut bytes = &self.unended[..len];
        // The block before may have ended in the middle of a CRLF.
        if self.after_carriage_return && bytes[0] == b'\n' {
            bytes = &bytes[1..];
        }
        self.after_carriage_return = bytes.ends_with(b"\r");
        let block = bytes.to_vec();
        self.unended.drain(..len);
        block
    }
}

/// All the text of a file, or of standard input if it is `-`.
pub fn read_whole(file: &Path) -> Result<String> {
    let lines = Blocks::open(Some(file), LONGEST_LINE_OF_MOVES)?.into_lines(|| Ok(()));
    Ok(lines.collect::<Result<Vec<_>>>()?.join("\n"))
}

/// A block's lines, which end in LF, CRLF or CR.
fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        if text.is_empty() {
            return None;
        }
        let len = memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len());
        let (line, rest) = text.split_at(len);
        let end_len = if rest.starts_with("\r\n") { 2 } else { 1 };
        text = rest.get(end_len..).unwrap_or_default();
        Some(line)
    })
}
