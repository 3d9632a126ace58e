use std::fmt;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use slidebase_board::Size;

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Status {
    /// The board's size.
    pub size: Size,
    /// The length that is being tried. No solution is shorter.
    pub bound: u32,
    /// The boards generated so far for this question.
    pub nodes: u64,
    /// The boards generated since the last report.
    pub new_nodes: u64,
    /// Whether a file of large pattern tables would make this search much faster.
    pub lacks_tables: bool,
    /// Whether the board is so far from its goal that this search will hardly end.
    pub is_out_of_reach: bool,
    /// The length of the best solution so far, if there is one.
    pub best: Option<u32>,
    /// About how long it will take to try every solution of `bound` moves, in a long search.
    pub round_time_left: Option<Duration>,
}

/// What one question may cost, and who watches it.
///
/// With no limit set, a search goes on to its end up to 12 cells, on the 4x4, and wherever a file of
/// pattern tables has been built. Other boards can be out of reach, so they stop after a billion
/// nodes on a 3x5, and fewer as the side grows.
#[derive(Clone, Default)]
#[must_use]
pub struct Budget {
    pub(crate) time: Option<Duration>,
    pub(crate) nodes: Option<u64>,
    pub(crate) cancel: Option<Arc<AtomicBool>>,
    pub(crate) watcher: Option<Arc<dyn Fn(Status) + Send + Sync>>,
}

impl Budget {
    /// The default limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether the default lets every search of this size go on to its end, even with no files.
    pub fn always_suffices(size: Size) -> bool {
        size.cells() <= 12 || size == Size::FIFTEEN_PUZZLE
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

    /// Ends every search soon after another thread sets `flag`.
    pub fn cancel_on(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    /// Calls `watcher` about every millisecond of searching, from any thread.
    pub fn watch(self, watcher: impl Fn(Status) + Send + Sync + 'static) -> Self {
        Self { watcher: Some(Arc::new(watcher)), ..self }
    }

    /// The time limit, if there is one.
    pub fn time_limit(&self) -> Option<Duration> {
        self.time
    }

    /// The flag that cancels searches, if there is one.
    pub fn cancel_flag(&self) -> Option<&AtomicBool> {
        self.cancel.as_deref()
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Budget");
        fields.field("time", &self.time).field("nodes", &self.nodes).finish_non_exhaustive()
    }
}
