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
        if !cfg!(feature = "threads") || self == Self::ONE {
            return 1;
        }
        let wanted = match self.0 {
            Some(limit) => limit.get().min(4 * cores()),
            None => cores(),
        };
        wanted.min(most_that_fit())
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
                for _ in 1..count {
                    try_spawn(scope, &work);
                }
                work();
            }),
        }
    }

    /// Runs `work` on every task. They start in order.
    pub fn for_each<T>(self, tasks: impl Iterator<Item = T> + Send, work: impl Fn(T) + Sync) {
        let threads = self.at_most(tasks.size_hint().1.unwrap_or(usize::MAX));
        let tasks = Mutex::new(tasks);
        let next = || tasks.lock().unwrap_or_else(PoisonError::into_inner).next();
        threads.each(|| {
            while let Some(task) = next() {
                work(task);
            }
        });
    }

    /// Runs `work` on every task, and hands each result to `emit` as soon as the earlier ones are
    /// out. `emit` runs on the calling thread, and its first error ends the job.
    pub fn in_order<T: Sync, R: Send, E>(
        self,
        tasks: &[T],
        work: impl Fn(&T) -> R + Sync,
        mut emit: impl FnMut(R) -> Result<(), E>,
    ) -> Result<(), E> {
        let count = self.at_most(tasks.len()).count();
        let emitted = if count > 1 { share_in_order(count, tasks, &work, &mut emit)? } else { 0 };
        for task in &tasks[emitted..] {
            emit(work(task))?;
        }
        Ok(())
    }
}

/// Returns how many results were emitted, which is 0 if no thread could start.
fn share_in_order<T: Sync, R: Send, E>(
    threads: usize,
    tasks: &[T],
    work: &(impl Fn(&T) -> R + Sync),
    emit: &mut impl FnMut(R) -> Result<(), E>,
) -> Result<usize, E> {
    let taken = AtomicUsize::new(0);
    let work_and_send = |sender: mpsc::Sender<(usize, R)>| {
        loop {
            let index = taken.fetch_add(1, Relaxed);
            let Some(task) = tasks.get(index) else { break };
            if sender.send((index, work(task))).is_err() {
                break;
            }
        }
    };
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in std::iter::repeat_n(sender, threads) {
            try_spawn(scope, move || work_and_send(sender));
        }
        let mut early = BTreeMap::new();
        let mut emitted = 0;
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&emitted) {
                emit(result)?;
                emitted += 1;
            }
        }
        Ok(emitted)
    })
}

fn try_spawn<'s>(scope: &'s Scope<'s, '_>, work: impl FnOnce() + Send + 's) {
    let _ = thread::Builder::new().spawn_scoped(scope, work);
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
    #[cfg(feature = "system")]
    if let Some(limit) = crate::limits::address_limit() {
        const ADDRESSES_PER_THREAD: u64 = 256 << 20;
        return (limit / ADDRESSES_PER_THREAD).max(1) as usize;
    }
    usize::MAX
}
