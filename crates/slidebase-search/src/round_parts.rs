//! One round of a search in parts, for machines that share nothing but the question.

use slidebase_board::{Move, Position};
use slidebase_cpu::Limit;
use slidebase_storage::StorageError;

use crate::branches::{Branch, RoundSplitter};
use crate::iteration::Iteration;
use crate::search::Search;
use crate::searcher::Searcher;
use crate::upper_bound::UpperBound;
use crate::walkers::{Frontier, Wanted};

/// With more branches the parts are more even, and fewer duplicates escape between them.
const BRANCHES_PER_PART: usize = 16;
/// To find this many takes some seconds.
const MANY_BRANCHES: usize = 32_000;

/// The solutions of one length that have one of some beginnings.
#[derive(Clone, Debug, Default)]
pub struct RoundPart {
    /// In order.
    pub prefixes: Vec<Vec<Move>>,
    /// The indices of the partitions that suit the round. Any others would only be slower.
    pub partitions: Vec<usize>,
    /// A guess, which also changes only the speed.
    pub expected_nodes: u64,
}

/// The board must be solvable, and `length` a bound that a search has proved for it, or 2 more than
/// a length whose every part had no solution. The goal must have at most 25 cells.
impl<'s> Search<'s> {
    /// About that many parts, in order. The first that has a solution has the first of all.
    pub fn split_round(
        &self,
        board: &Position,
        length: u32,
        parts: usize,
        expected_nodes: u64,
    ) -> Result<Vec<RoundPart>, StorageError> {
        let mut walker = self.frontier(board)?;
        if walker.has_choice() {
            walker.plan(length, expected_nodes, &self.meter);
        }
        let splitter = RoundSplitter {
            bound: length,
            order: self.searcher.order,
            wanted: Wanted::First,
            parts: parts.saturating_mul(BRANCHES_PER_PART).min(MANY_BRANCHES).max(parts),
            meter: &self.meter,
        };
        let mut split = Vec::new();
        let mut branches = splitter.split(&mut walker).into_iter().peekable();
        while let Some(Branch { prefix, mut share }) = branches.next() {
            let mut prefixes = vec![prefix];
            while let Some(next) =
                branches.next_if(|next| (share + next.share) * parts as f64 <= 1.0)
            {
                prefixes.push(next.prefix);
                share += next.share;
            }
            let expected_nodes = (share * expected_nodes as f64) as u64;
            split.push(RoundPart {
                prefixes,
                partitions: walker.chosen().to_vec(),
                expected_nodes,
            });
        }
        Ok(split)
    }

    /// The first solution in a part, if it has any.
    pub fn first_in_part(
        &self,
        board: &Position,
        length: u32,
        part: RoundPart,
    ) -> Result<Option<Vec<Move>>, StorageError> {
        let mut walker = self.frontier(board)?;
        walker.choose(&part.partitions);
        let Self { searcher, meter, .. } = self;
        let iteration = Iteration {
            bound: length,
            wanted: Wanted::First,
            order: searcher.order,
            expected_nodes: part.expected_nodes,
            meter,
            give_up_at: None,
        };
        let share = 1.0 / part.prefixes.len() as f64;
        let branches: Vec<_> =
            part.prefixes.into_iter().map(|prefix| Branch { prefix, share }).collect();
        let threads = || searcher.share_of_threads(meter);
        let solutions = iteration.run_branches(&mut walker, &branches, &threads);
        Ok(solutions.ok_or_else(|| self.stop_error())?.pop())
    }

    /// A solution that is worth finding before a round of `expected_nodes`. It `can_settle` the
    /// question if any shortest solution will do.
    pub fn solution_before_round(
        &self,
        board: &Position,
        expected_nodes: u64,
        can_settle: bool,
    ) -> Option<Vec<Move>> {
        let Self { searcher, meter, .. } = self;
        let threads = searcher.share_of_threads(meter);
        let mut best = UpperBound::new(board, &searcher.goal, meter, threads);
        best.improve_before_round(expected_nodes, can_settle);
        best.steps
    }

    fn frontier(&self, board: &Position) -> Result<Frontier<'s>, StorageError> {
        let (slot, table_size) = self.searcher.usual_tables().ok_or(Limit::OutOfReach)?;
        let patterns = slot.load(table_size, &self.meter)?.ok_or_else(|| self.stop_error())?;
        let Searcher { goal, order, .. } = self.searcher;
        Frontier::new(patterns, board, goal, *order, self.meter.is_portable())
    }

    fn stop_error(&self) -> StorageError {
        self.meter.limit().unwrap_or(Limit::OutOfReach).into()
    }
}
