use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use slidebase_cpu::Threads;

use crate::Error;

/// Hears how much of the work is done, from 0 to 1.
pub type Progress<'a> = &'a (dyn Fn(f64) + Sync);

/// How a [`Builder`](crate::Builder) runs, for crates that build other kinds of table.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Work<'a> {
    /// How many threads it may use.
    pub threads: Threads,
    /// Whether it keeps to the instructions that every processor has.
    pub portable: bool,
    /// Who hears of its progress.
    pub progress: Progress<'a>,
    pub(crate) cancel: Option<&'a AtomicBool>,
}

impl Work<'_> {
    /// Fails once the work is cancelled.
    pub fn go_on(&self) -> Result<(), Error> {
        if self.cancel.is_some_and(|flag| flag.load(Relaxed)) {
            Err(Error::Cancelled)
        } else {
            Ok(())
        }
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
