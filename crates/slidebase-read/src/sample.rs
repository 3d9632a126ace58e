//! A file's first lines, which are kept until they show its container.

use crate::line::{Line, is_data, is_wordy};

/// A table shows its boards within this many lines and bytes.
const MOST_LINES: usize = 32;
const MOST_BYTES: usize = 64 << 10;
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

#[derive(Debug, Default)]
pub struct Sample {
    kept: Vec<KeptLine>,
    /// Any byte-order mark and `sep=` line, and the separator that it declares.
    pub preamble: Vec<u8>,
    pub separator: Option<u8>,
}

#[derive(Debug)]
struct KeptLine {
    number: usize,
    text: String,
    bytes: Vec<u8>,
}

impl Sample {
    pub fn push(&mut self, Line { number, mut text, mut bytes }: Line) {
        if number == 1 {
            if let Some(rest) = text.strip_prefix(BYTE_ORDER_MARK) {
                text = rest;
                self.preamble.extend(bytes.split_off(..BYTE_ORDER_MARK.len()).unwrap_or_default());
            }
            // Excel's way to name the separator.
            if let [b's', b'e', b'p', b'=', separator] = *text.trim_matches('"').as_bytes() {
                self.separator = Some(separator);
                return self.preamble.extend(bytes);
            }
        }
        // Of many comments above the data, only the last can be its heading.
        let has_only_comments = !self.kept.iter().any(|line| is_data(&line.text));
        if has_only_comments && self.kept.len() > MOST_LINES / 2 {
            self.kept.remove(0);
        }
        self.kept.push(KeptLine { number, text: text.into(), bytes: bytes.into() });
    }

    pub fn is_full(&self) -> bool {
        let bytes: usize = self.kept.iter().map(|line| line.text.len()).sum();
        self.kept.len() >= MOST_LINES || bytes >= MOST_BYTES
    }

    /// Whether it has more than titles, so that a writer may be waiting for an answer.
    pub fn may_have_case(&self) -> bool {
        self.kept.iter().any(|line| is_data(&line.text) && !is_wordy(&line.text))
    }

    pub fn lines(&self) -> Vec<Line<'_>> {
        let lines = self.kept.iter();
        lines
            .map(|KeptLine { number, text, bytes }| Line { number: *number, text, bytes })
            .collect()
    }
}
