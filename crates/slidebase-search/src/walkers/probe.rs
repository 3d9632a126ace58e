use std::ops::ControlFlow::{self, Break, Continue};

use slidebase_board::Move;

use crate::patterns::Homes;

/// About a millisecond's work, at the usual cost.
const NODES_PER_REPORT: u64 = 1 << 16;

/// Which of the shortest solutions a search looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// Any one solution, which is enough for a distance.
    Any,
    /// The first in the order of moves.
    First,
    /// Every one.
    All,
}

/// The paths from one board, with an estimate that never exceeds the moves that remain.
pub trait Walker: Sync {
    /// The estimate for the board itself.
    fn estimate(&self) -> u32;

    /// The estimate after some moves, of which none undoes the one before. `None` if they leave the
    /// board.
    fn estimate_after(&mut self, prefix: &[Move]) -> Option<u32>;

    /// The board after moves that stay on it, if it is small enough to compare quickly.
    fn board_after(&self, _prefix: &[Move]) -> Option<Homes> {
        None
    }

    /// Whether it fills a probe's `samples`.
    fn takes_samples(&self) -> bool {
        false
    }

    /// How many times the usual a node may cost.
    fn node_cost(&self) -> u64 {
        1
    }

    /// A walker of the same board, for another thread.
    fn fork(&self) -> Self;

    /// Gets ready for one thread's walks in an iteration.
    fn prepare(&mut self, _expected_nodes: u64) {}

    /// Offers `probe` its solutions, in order. There is none shorter than its bound.
    fn walk(&mut self, probe: &mut Probe) -> ControlFlow<()>;
}

/// The way to a board that a walk met, which stands for some nodes near it.
pub struct PathSample {
    pub path: Vec<Move>,
    pub nodes: u64,
}

/// What one depth-first walk looks for, and what it finds.
pub struct Probe<'a> {
    /// Only paths that begin so are walked.
    pub prefix: &'a [Move],
    pub bound: u32,
    pub wanted: Wanted,
    pub expected_nodes: u64,
    pub solutions: Vec<Vec<Move>>,
    /// `None` unless they are wanted. Their paths leave out the prefix.
    pub samples: Option<Vec<PathSample>>,
    pub unreported_nodes: u64,
    nodes_per_report: u64,
    /// Hears of new nodes, and says whether to go on.
    report: &'a dyn Fn(u64) -> ControlFlow<()>,
}

impl<'a> Probe<'a> {
    pub fn new(
        prefix: &'a [Move],
        bound: u32,
        wanted: Wanted,
        expected_nodes: u64,
        node_cost: u64,
        report: &'a dyn Fn(u64) -> ControlFlow<()>,
    ) -> Self {
        Self {
            prefix,
            bound,
            wanted,
            expected_nodes,
            solutions: Vec::new(),
            samples: None,
            unreported_nodes: 0,
            nodes_per_report: NODES_PER_REPORT / node_cost,
            report,
        }
    }

    #[inline]
    pub fn moves_after_prefix(&self) -> u32 {
        self.bound - self.prefix.len() as u32
    }

    #[inline]
    pub fn count(&mut self, nodes: usize) -> ControlFlow<()> {
        self.unreported_nodes += nodes as u64;
        if self.unreported_nodes < self.nodes_per_report {
            return Continue(());
        }
        (self.report)(std::mem::take(&mut self.unreported_nodes))
    }

    pub fn offer_after_prefix(&mut self, steps: impl IntoIterator<Item = Move>) -> ControlFlow<()> {
        self.offer(self.prefix.iter().copied().chain(steps).collect())
    }

    pub fn offer(&mut self, solution: Vec<Move>) -> ControlFlow<()> {
        self.solutions.push(solution);
        if self.wanted == Wanted::All { Continue(()) } else { Break(()) }
    }
}
