use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use crate::Threads;

/// What one board or one build may use, who can cancel it, and who watches it.
///
/// With no limit on time or nodes, a search goes on to its end up to 12 cells, on the 4x4, and
/// wherever a file of pattern tables has been built. Any other stops after 5 billion nodes over the
/// board's longer side, or as soon as a proof is plainly out of reach.
#[derive(Clone, Default)]
#[must_use]
pub struct Budget {
    time: Option<Duration>,
    nodes: Option<u64>,
    threads: Threads,
    portable: bool,
    cancel: Option<Arc<AtomicBool>>,
    boards_done: Option<Arc<AtomicUsize>>,
    pub(crate) watcher: Option<Arc<dyn Fn(Status) + Send + Sync>>,
}

/// How far the work has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Status {
    /// The length that is being tried. No solution is shorter.
    pub bound: u32,
    /// The length of the best solution so far, if there is one.
    pub best: Option<u32>,
    /// The boards generated so far.
    pub nodes: u64,
    /// The boards generated since the last report.
    pub new_nodes: u64,
    /// About how long it will take to try every solution of `bound` moves, in a long search.
    pub round_time_left: Option<Duration>,
    /// While tables are being built or proved, the part of that which is done, from 0 to 1.
    pub tables_done: Option<f64>,
}

/// Why work ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The budget's time is up.
    Time,
    /// The budget's nodes are used up.
    Nodes,
    /// The boards that a search keeps have filled the memory that it was given.
    Memory,
    /// The budget's flag was set.
    Cancelled,
    /// The first rounds of a search showed that the budget would not be enough.
    OutOfReach,
}

impl Budget {
    /// The default limits, on every core.
    pub fn new() -> Self {
        Self::default()
    }

    /// A time limit from a user's number of seconds, or `None` unless that is above 0.
    pub fn time_from_seconds(seconds: f64) -> Option<Duration> {
        (seconds > 0.0).then(|| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
    }

    /// Limits the time, in place of the default. Getting tables ready counts too, and goes on
    /// from where it stopped when the next board needs them.
    pub fn time(self, time: Option<Duration>) -> Self {
        Self { time, ..self }
    }

    /// Limits the boards generated, in place of the default. Each thread may overshoot a little.
    pub fn nodes(self, nodes: Option<u64>) -> Self {
        Self { nodes, ..self }
    }

    /// Limits the threads; `None` is one for each core. No proved answer or table depends on it.
    pub fn threads(self, threads: Option<NonZeroUsize>) -> Self {
        Self { threads: Threads(threads), ..self }
    }

    /// Keeps to the instructions that every processor of this architecture has.
    pub fn portable(self, portable: bool) -> Self {
        Self { portable, ..self }
    }

    /// Ends all work soon after another thread sets `flag`.
    pub fn cancel_on(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    /// Calls `watcher` about every millisecond of searching, and as tables are built, from any
    /// thread.
    pub fn watch(self, watcher: impl Fn(Status) + Send + Sync + 'static) -> Self {
        Self { watcher: Some(Arc::new(watcher)), ..self }
    }

    /// Has a batch add to `counter` as it finishes its boards, from any thread.
    pub fn count_boards_in(self, counter: Arc<AtomicUsize>) -> Self {
        Self { boards_done: Some(counter), ..self }
    }

    /// Tells any counter that some more boards of a batch are finished.
    pub fn finish_boards(&self, boards: usize) {
        if let Some(counter) = &self.boards_done {
            counter.fetch_add(boards, Relaxed);
        }
    }

    /// The time limit, if there is one.
    pub fn time_limit(&self) -> Option<Duration> {
        self.time
    }

    /// The limit on nodes, if there is one.
    pub fn node_limit(&self) -> Option<u64> {
        self.nodes
    }

    /// Whether the time or the nodes are limited, in place of the default.
    pub fn has_limit(&self) -> bool {
        self.time.is_some() || self.nodes.is_some()
    }

    /// The threads that the work may use.
    pub fn thread_limit(&self) -> Threads {
        self.threads
    }

    /// Whether the work keeps to the instructions that every processor has.
    pub fn is_portable(&self) -> bool {
        self.portable
    }

    /// Whether the flag is set.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(|flag| flag.load(Relaxed))
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Budget");
        fields.field("time", &self.time).field("nodes", &self.nodes);
        fields.field("threads", &self.threads).finish_non_exhaustive()
    }
}

/// It follows a subject, as in "the search ran out of time".
impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Time => "ran out of time",
            Self::Nodes => "used up its budget of nodes",
            Self::Memory => "used up its budget of memory",
            Self::Cancelled => "was cancelled",
            Self::OutOfReach => "stopped, as a proof is out of reach",
        })
    }
}
