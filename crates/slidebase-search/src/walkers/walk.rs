use std::ops::ControlFlow::{self, Break, Continue};

use slidebase_board::Move;

/// About a millisecond's work.
const NODES_PER_REPORT: u64 = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    First,
    All,
}

/// The paths from one board, with an estimate that never exceeds the moves that remain.
pub trait Walker: Sync {
    /// The estimate for the board itself.
    fn estimate(&self) -> u32;

    /// A walker of the same board, for another thread.
    fn fork(&self) -> Self;

    /// Gets ready for an iteration, given the size of the one before and the threads that share it.
    fn prepare(&mut self, _earlier_nodes: u64, _threads: usize) {}

    /// Offers `walk` its solutions, in order. There is none shorter than its bound.
    fn walk(&mut self, walk: &mut Walk) -> ControlFlow<()>;
}

/// One walk's terms, and what it finds.
pub struct Walk<'a> {
    /// Only paths that begin so are walked.
    pub prefix: &'a [Move],
    pub bound: u32,
    pub wanted: Wanted,
    report: &'a dyn Fn(u64) -> ControlFlow<()>,
    unreported: u64,
    found: Vec<Vec<Move>>,
}

impl<'a> Walk<'a> {
    pub fn new(
        prefix: &'a [Move],
        bound: u32,
        wanted: Wanted,
        report: &'a dyn Fn(u64) -> ControlFlow<()>,
    ) -> Self {
        Self { prefix, bound, wanted, report, unreported: 0, found: Vec::new() }
    }

    #[inline]
    pub fn count(&mut self, nodes: usize) -> ControlFlow<()> {
        self.unreported += nodes as u64;
        if self.unreported < NODES_PER_REPORT {
            return Continue(());
        }
        (self.report)(std::mem::take(&mut self.unreported))
    }

    pub fn offer(&mut self, solution: Vec<Move>) -> ControlFlow<()> {
        self.found.push(solution);
        if self.wanted == Wanted::First { Break(()) } else { Continue(()) }
    }

    /// The solutions, and the nodes that are not yet reported.
    pub fn finish(self) -> (Vec<Vec<Move>>, u64) {
        (self.found, self.unreported)
    }
}
