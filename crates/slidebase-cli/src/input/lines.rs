//! Lines of text in constant memory, from a source that may pause.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::Duration;
use std::{mem, thread};

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::refusal::echo;
use crate::failure::{Failure, Result};
use crate::output::Output;

const LONGEST_LINE: usize = 1 << 20;
const READ_SIZE: usize = 64 << 10;

/// Whole lines, as many as one read brought.
#[derive(Default)]
struct Block {
    text: String,
    /// Whether the start of another line has arrived too.
    has_more: bool,
}

/// A thread does the reading, which lets this side notice when the source goes quiet.
pub struct Lines {
    name: String,
    blocks: Receiver<io::Result<Block>>,
    early_block: Option<io::Result<Block>>,
    block: Block,
    offset: usize,
    number: usize,
    after_carriage_return: bool,
    pub is_terminal: bool,
}

impl Lines {
    /// Reads `file`, or standard input if it is `None` or `-`.
    pub fn open(file: Option<&Path>) -> Result<Self> {
        let file = file.filter(|path| *path != "-");
        let name = file.map_or("standard input".into(), |path| echo(&path.to_string_lossy()));
        let failed = |cause| Failure::Read { name: name.clone(), cause };
        let source: Box<dyn Read + Send> = match file {
            Some(path) => Box::new(File::open(path).map_err(failed)?),
            None => Box::new(io::stdin()),
        };
        let (sender, blocks) = sync_channel(2);
        thread::Builder::new().spawn(move || send_blocks(source, &sender)).map_err(failed)?;
        Ok(Self {
            name,
            blocks,
            early_block: None,
            block: Block::default(),
            offset: 0,
            number: 0,
            after_carriage_return: false,
            is_terminal: file.is_none() && io::stdin().is_terminal(),
        })
    }

    /// The next line and its number. Before waiting for one, it sends the answers so far.
    pub fn next(&mut self, out: &mut Output) -> Result<Option<(usize, &str)>> {
        while self.is_drained() {
            out.flush()?;
            let Some(block) = self.early_block.take().or_else(|| self.blocks.recv().ok()) else {
                return Ok(None);
            };
            self.block = block.map_err(|cause| Failure::Read { name: self.name.clone(), cause })?;
            self.offset = 0;
        }
        let rest = &self.block.text[self.offset..];
        let end = memchr::memchr2(b'\n', b'\r', rest.as_bytes());
        let line = &rest[..end.unwrap_or(rest.len())];
        self.after_carriage_return = rest[line.len()..].starts_with('\r');
        self.offset += line.len() + usize::from(end.is_some());
        self.number += 1;
        if line.len() > LONGEST_LINE {
            return Err(Failure::Input(format!(
                "line {} is over the limit of 1 MiB, so reading stops; put each board on its own line",
                self.number
            )));
        }
        Ok(Some((self.number, line)))
    }

    /// Whether nothing more arrives, not even the end of input, within `patience`.
    pub fn stays_quiet(&mut self, patience: Duration, out: &mut Output) -> Result<bool> {
        if self.is_drained() && !self.block.has_more && self.early_block.is_none() {
            out.flush()?;
            match self.blocks.recv_timeout(patience) {
                Err(RecvTimeoutError::Timeout) => return Ok(true),
                block => self.early_block = block.ok(),
            }
        }
        Ok(false)
    }

    /// Whether the block is used up, after passing over the second half of a CRLF.
    pub fn is_drained(&mut self) -> bool {
        if self.offset < self.block.text.len() && mem::take(&mut self.after_carriage_return) {
            self.offset += usize::from(self.block.text[self.offset..].starts_with('\n'));
        }
        self.offset == self.block.text.len()
    }
}

fn send_blocks(source: impl Read, sender: &SyncSender<io::Result<Block>>) {
    let mut source = DecodeReaderBytesBuilder::new().strip_bom(true).build(source);
    let (mut unsent, mut buffer) = (Vec::new(), vec![0; READ_SIZE]);
    loop {
        let count = match source.read(&mut buffer) {
            Ok(count) => count,
            Err(cause) => return drop(sender.send(Err(cause))),
        };
        unsent.extend_from_slice(&buffer[..count]);
        let whole = memchr::memrchr2(b'\n', b'\r', &unsent).map_or(0, |last| last + 1);
        // An endless line goes over as it is, to be refused.
        let is_last = count == 0 || unsent.len() - whole > LONGEST_LINE;
        let len = if is_last { unsent.len() } else { whole };
        let text = UTF_8.decode_without_bom_handling(&unsent[..len]).0.into_owned();
        unsent.drain(..len);
        if sender.send(Ok(Block { text, has_more: !unsent.is_empty() })).is_err() || is_last {
            return;
        }
    }
}
