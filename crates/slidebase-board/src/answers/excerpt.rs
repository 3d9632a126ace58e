use core::fmt;

const CAPACITY: usize = 30;

/// The start of a user's text, for an error that is `Copy`. It displays in quotes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Excerpt {
    bytes: [u8; CAPACITY],
    /// Of the whole text, up to one more than is kept.
    len: u8,
}

impl Excerpt {
    /// Keeps the first 30 bytes.
    pub fn of(text: &str) -> Self {
        let mut bytes = [0; CAPACITY];
        let kept = text.len().min(CAPACITY);
        bytes[..kept].copy_from_slice(&text.as_bytes()[..kept]);
        Self { bytes, len: text.len().min(CAPACITY + 1) as u8 }
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let len = usize::from(self.len);
        // The last character may have been cut in two.
        let whole = self.bytes[..len.min(CAPACITY)].utf8_chunks().next();
        let text = whole.map_or("", |chunk| chunk.valid());
        write!(f, "{text:?}{}", if len > CAPACITY { "..." } else { "" })
    }
}

impl fmt::Debug for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
