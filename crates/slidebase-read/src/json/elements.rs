//! Cuts lines of JSON into values, and a top-level array into its elements, one at a time.
//!
//! `serde_json` pulls its input, so it could not wait for a writer, or go on after a bad value.

use crate::ReadSettings;
use crate::content::Content;

/// A value that is still open after this many bytes has lost its closing bracket.
const LONGEST_VALUE: usize = 256 << 20;

#[derive(Debug, Default)]
pub struct Elements {
    /// Lines of nothing but opening brackets, which could start a grid too.
    opening: String,
    is_in_array: bool,
    /// The element so far, if it goes on past a line.
    element: String,
    first_line: usize,
    lines: usize,
    depth: usize,
}

/// Whether a line, after any lines of opening brackets, starts objects or a list of boards.
pub fn starts_json(opening: &str, text: &str, settings: &ReadSettings) -> bool {
    let mut marks = opening.bytes().chain(text.bytes()).filter(|byte| !byte.is_ascii_whitespace());
    if marks.find(|&byte| byte != b'[') == Some(b'{') {
        return marks.next() == Some(b'"') && text.contains(':');
    }
    let is_indented = opening.starts_with("[[");
    is_indented || is_list_of_boards(text.trim(), settings)
}

fn is_list_of_boards(text: &str, settings: &ReadSettings) -> bool {
    let find_end = |text| Elements::default().find_end(text);
    let Some(inside) = text.strip_prefix('[').map(str::trim_start) else { return false };
    if !inside.starts_with(['[', '(', '"', '\'']) || !text.ends_with(']') {
        return false;
    }
    let first = &inside[..find_end(inside).unwrap_or(0)];
    // A row of a 4x4 may be a 2x2, and one of a 9x9 a 3x3.
    let has_rows = first.starts_with("[[") || first.contains('/');
    let is_row = first.len() <= 10 || first.matches(',').count() == 3;
    let is_board = (has_rows || !is_row) && Content::of(first, false, settings) == Content::Board;
    is_board && find_end(text) == Some(text.len()) && settings.parse(text).is_err()
}

impl Elements {
    /// Whether the line is JSON. If not, it is loose text.
    #[inline]
    pub fn wants(&mut self, text: &str, settings: &ReadSettings) -> bool {
        if self.is_in_array || self.depth > 0 {
            return true;
        }
        let text = text.trim_ascii();
        if self.opening.is_empty() && !text.starts_with(['[', '{']) {
            return false;
        }
        if self.opening.len() < 8 && text.bytes().all(|byte| b"[{ ".contains(&byte)) {
            self.opening.extend(text.split(' '));
            return false;
        }
        let is_json = starts_json(&self.opening, text, settings);
        if !is_json {
            self.opening.clear();
        }
        is_json
    }

    pub fn is_idle(&self) -> bool {
        self.depth == 0 && !self.is_in_array && self.opening.is_empty()
    }

    /// If the line cannot go on with a one-line object that was cut off, gives that object.
    pub fn take_cut_off(&mut self, next: &str) -> Option<(usize, String)> {
        let is_cut = self.lines == 1 && !self.is_in_array && !self.element.ends_with(['[', '{']);
        let goes_on = next.starts_with([' ', '\t', '"', ']', '}', ',']);
        if is_cut && !goes_on || self.element.len() > LONGEST_VALUE { self.finish() } else { None }
    }

    /// Calls `take` with each element that ends in the line, and with no text at an array's end.
    pub fn line(&mut self, number: usize, text: &str, take: &mut dyn FnMut(usize, &str)) {
        if !self.opening.is_empty() {
            let opening = std::mem::take(&mut self.opening);
            self.line(number, &opening, take);
        }
        let mut rest = text.trim_ascii();
        while !rest.is_empty() {
            if self.depth == 0 {
                self.first_line = number;
                if let Some(after) = self.skip_punctuation(rest, take) {
                    rest = after;
                    continue;
                }
            }
            let Some(end) = self.find_end(rest) else {
                self.element.push_str(rest);
                self.lines += 1;
                return;
            };
            if self.element.is_empty() {
                take(number, &rest[..end]);
            } else {
                self.element.push_str(&rest[..end]);
                take(self.first_line, &self.element);
                self.element.clear();
                self.lines = 0;
            }
            rest = &rest[end..];
        }
    }

    /// Passes over one mark between elements.
    fn skip_punctuation<'t>(
        &mut self,
        text: &'t str,
        take: &mut dyn FnMut(usize, &str),
    ) -> Option<&'t str> {
        match text.as_bytes()[0] {
            b'[' if !self.is_in_array => self.is_in_array = true,
            b']' => {
                self.is_in_array = false;
                take(self.first_line, "");
            }
            b',' | b' ' | b'\t' => {}
            _ => return None,
        }
        Some(&text[1..])
    }

    /// Where the element ends, if that is in this text. A string ends with its line.
    fn find_end(&mut self, text: &str) -> Option<usize> {
        let mut bytes = text.bytes().enumerate();
        while let Some((offset, byte)) = bytes.next() {
            match byte {
                b'"' | b'\'' => skip_string(&mut bytes, byte),
                b'[' | b'{' | b'(' => self.depth += 1,
                b']' | b'}' | b')' if self.depth > 0 => {
                    self.depth -= 1;
                    if self.depth == 0 {
                        return Some(offset + 1);
                    }
                }
                b',' | b']' if self.depth == 0 => return Some(offset),
                _ => {}
            }
        }
        (self.depth == 0).then_some(text.len())
    }

    /// What was never closed, with its line.
    pub fn finish(&mut self) -> Option<(usize, String)> {
        let Self { is_in_array, element, first_line, depth, .. } = std::mem::take(self);
        (is_in_array || depth > 0).then_some((first_line, element))
    }
}

/// Passes over the rest of a string, with its closing quote.
#[inline]
fn skip_string(bytes: &mut impl Iterator<Item = (usize, u8)>, quote: u8) {
    while let Some((_, byte)) = bytes.next()
        && byte != quote
    {
        if byte == b'\\' {
            bytes.next();
        }
    }
}
