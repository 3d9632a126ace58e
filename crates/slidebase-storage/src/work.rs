use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use slidebase_cpu::Threads;

use crate::StorageError;

/// Hears how much of the work is done, from 0 to 1.
pub type Progress<'a> = &'a (dyn Fn(f64) + Sync);

/// How a table of any kind is built or checked. No setting changes its bytes.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Work<'a> {
    /// How many threads it may use.
    pub threads: Threads,
    /// Whether it keeps to the instructions that every processor has.
    pub portable: bool,
    /// Who hears of its progress.
    pub progress: Progress<'a>,
    /// The work ends soon after another thread sets this.
    pub cancel: Option<&'a AtomicBool>,
}

impl Work<'_> {
    /// Fails once the work is cancelled.
    pub fn check_cancelled(&self) -> Result<(), StorageError> {
        if self.is_cancelled() { Err(StorageError::Cancelled) } else { Ok(()) }
    }

    /// Whether the flag is set.
    pub fn is_cancelled(&self) -> bool {
        self.cancel.is_some_and(|flag| flag.load(Relaxed))
    }
}

impl Default for Work<'_> {
    fn default() -> Self {
        Self { threads: Threads::default(), portable: false, progress: &|_| {}, cancel: None }
    }
}

impl fmt::Debug for Work<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Work");
        fields.field("threads", &self.threads).field("portable", &self.portable);
        fields.finish_non_exhaustive()
    }
}
