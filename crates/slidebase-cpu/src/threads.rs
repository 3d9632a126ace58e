//! Sharing work among threads that last as long as one call.
//!
//! There is no pool, so a child of `fork` finds nothing missing. A thread that cannot start leaves
//! its share to the others.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread::{self, Scope};

/// How many threads a job may use. The default is one for each core.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Threads(pub Option<NonZeroUsize>);

impl Threads {
    /// The calling thread alone.
    pub const ONE: Self = Self(Some(NonZeroUsize::MIN));

    /// The number of threads. More than a few for each core would only take memory.
    pub fn count(self) -> usize {
        match self.0.map(NonZeroUsize::get) {
            _ if !cfg!(feature = "threads") => 1,
            Some(1) => 1,
            wanted => wanted.map_or(cores(), |it| it.min(4 * cores())).min(most_that_fit()),
        }
    }

    /// No more threads than `useful`, and at least one.
    #[must_use]
    pub fn at_most(self, useful: usize) -> Self {
        if useful <= 1 { Self::ONE } else { Self(NonZeroUsize::new(self.count().min(useful))) }
    }

    /// Runs `work` once on each thread, the caller's among them.
    pub fn each(self, work: impl Fn() + Sync) {
        match self.count() {
            1 => work(),
            count => thread::scope(|scope| {
                let _ = (1..count).try_for_each(|_| spawn(scope, &work));
                work();
            }),
        }
    }

    /// Runs `work` on every task. They start in order.
    pub fn for_each<T>(self, tasks: impl Iterator<Item = T> + Send, work: impl Fn(T) + Sync) {
        let threads = self.at_most(tasks.size_hint().1.unwrap_or(usize::MAX));
        let tasks = Mutex::new(tasks);
        let next = || tasks.lock().unwrap_or_else(PoisonError::into_inner).next();
        threads.each(|| std::iter::from_fn(next).for_each(&work));
    }

    /// Runs `work` on every task, and hands each result to `emit` as soon as the earlier ones are
    /// out. `emit` runs on the calling thread, and its first error ends the job.
    pub fn in_order<T: Sync, R: Send, E>(
        self,
        tasks: &[T],
        work: impl Fn(&T) -> R + Sync,
        mut emit: impl FnMut(R) -> Result<(), E>,
    ) -> Result<(), E> {
        let (count, taken, work) = (self.at_most(tasks.len()).count(), &AtomicUsize::new(0), &work);
        let mut emitted = 0;
        if count > 1 {
            thread::scope(|scope| {
                let (sender, results) = mpsc::channel();
                for sender in std::iter::repeat_n(sender, count) {
                    let _ = spawn(scope, move || {
                        let numbers = std::iter::repeat_with(|| taken.fetch_add(1, Relaxed));
                        let mut mine = numbers.map_while(|at| Some((at, work(tasks.get(at)?))));
                        let _ = mine.try_for_each(|result| sender.send(result));
                    });
                }
                let mut early = BTreeMap::new();
                for (at, result) in results {
                    early.insert(at, result);
                    while let Some(result) = early.remove(&emitted) {
                        emit(result)?;
                        emitted += 1;
                    }
                }
                Ok(())
            })?;
        }
        tasks[emitted..].iter().try_for_each(|task| emit(work(task)))
    }
}

fn spawn<'s>(scope: &'s Scope<'s, '_>, work: impl FnOnce() + Send + 's) -> std::io::Result<()> {
    thread::Builder::new().spawn_scoped(scope, work).map(drop)
}

/// Asking reads several files, so the answer is kept.
fn cores() -> usize {
    static CORES: AtomicUsize = AtomicUsize::new(0);
    if CORES.load(Relaxed) == 0 {
        CORES.store(thread::available_parallelism().map_or(1, NonZeroUsize::get), Relaxed);
    }
    CORES.load(Relaxed)
}

/// glibc sets aside 64 MiB of addresses for each thread's heap. Under a limit on addresses, too
/// many threads would start, and leave none for the work.
fn most_that_fit() -> usize {
    #[cfg(all(target_os = "linux", feature = "system"))]
    if let Some(limit) = rustix::process::getrlimit(rustix::process::Resource::As).current {
        return (limit >> 28).max(1) as usize;
    }
    usize::MAX
}
