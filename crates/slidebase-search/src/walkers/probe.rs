use std::ops::ControlFlow::{self, Break, Continue};

use slidebase_board::Move;

/// About a millisecond's work, at the usual cost.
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

    /// How many times the usual a node may cost.
    fn node_cost(&self) -> u64 {
        1
    }

    /// A walker of the same board, for another thread.
    fn fork(&self) -> Self;

    /// Gets ready for an iteration, given the size of the one before and the threads that share it.
    fn prepare(&mut self, _earlier_nodes: u64, _threads: usize) {}

    /// Offers `probe` its solutions, in order. There is none shorter than its bound.
    fn walk(&mut self, probe: &mut Probe) -> ControlFlow<()>;
}

/// What one depth-first walk looks for, and what it finds.
pub struct Probe<'a> {
    /// Only paths that begin so are walked.
    pub prefix: &'a [Move],
    pub bound: u32,
    pub wanted: Wanted,
    pub solutions: Vec<Vec<Move>>,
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
        node_cost: u64,
        report: &'a dyn Fn(u64) -> ControlFlow<()>,
    ) -> Self {
        Self {
            prefix,
            bound,
            wanted,
            solutions: Vec::new(),
            unreported_nodes: 0,
            nodes_per_report: NODES_PER_REPORT / node_cost,
            report,
        }
    }

    #[inline]
    pub fn count(&mut self, nodes: usize) -> ControlFlow<()> {
        self.unreported_nodes += nodes as u64;
        if self.unreported_nodes < self.nodes_per_report {
            return Continue(());
        }
        (self.report)(std::mem::take(&mut self.unreported_nodes))
    }

    pub fn offer(&mut self, solution: Vec<Move>) -> ControlFlow<()> {
        self.solutions.push(solution);
        if self.wanted == Wanted::First { Break(()) } else { Continue(()) }
    }
}
