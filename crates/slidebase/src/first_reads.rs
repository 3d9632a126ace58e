//! Serves a large map's first few lookups by system calls.
//!
//! A page fault costs more than such a call, and can add megabytes to the process. Only a program
//! that goes on asking gains from the map.

#![cfg_attr(not(any(unix, windows)), allow(unused))]

use std::fs::File;
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Enough for a dozen solutions.
const LIMIT: usize = 2048;

pub struct FirstReads {
    file: File,
    done: AtomicUsize,
}

impl FirstReads {
    pub fn new(file: File) -> Self {
        Self { file, done: AtomicUsize::new(0) }
    }

    /// The file's byte at `offset`, or `None` to use the map.
    #[inline]
    pub fn byte(&self, offset: usize) -> Option<u8> {
        if self.done.load(Relaxed) < LIMIT { self.read(offset as u64) } else { None }
    }

    #[cold]
    fn read(&self, offset: u64) -> Option<u8> {
        self.done.fetch_add(1, Relaxed);
        let mut byte = [0];
        let read: io::Result<usize> = cfg_select! {
            unix => std::os::unix::fs::FileExt::read_at(&self.file, &mut byte, offset),
            windows => std::os::windows::fs::FileExt::seek_read(&self.file, &mut byte, offset),
            _ => Ok(0),
        };
        (read.ok()? == 1).then_some(byte[0])
    }
}
