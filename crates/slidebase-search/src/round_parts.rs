//! One round of a search in parts, for machines that share nothing but the question.

use slidebase_board::{Move, Position};

use crate::branches::{Branch, RoundSplitter};
use crate::iteration::Iteration;
use crate::quick::worth_of_quick_solution;
use crate::searcher::Heuristic;
use crate::walkers::{Frontier, Walker, Wanted};
use crate::{Search, SearchError};

/// With more branches the parts are more even, and fewer duplicates escape between them.
const BRANCHES_PER_PART: usize = 16;
/// To find this many takes some seconds.
const MANY_BRANCHES: usize = 32_000;

/// The solutions of one length that have one of some beginnings.
#[doc(hidden)]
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
/// a length whose every part had no solution. With no pattern tables, a call is [`Unfinished`].
///
/// [`Unfinished`]: crate::Unfinished
#[doc(hidden)]
impl<'s> Search<'s> {
    /// About that many parts, in order. The first that has a solution has the first of all.
    pub fn split_round(
        &self,
        board: &Position,
        length: u32,
        parts: usize,
        expected_nodes: u64,
    ) -> Result<Vec<RoundPart>, SearchError> {
        let mut walker = self.frontier(board, length)?;
        walker.plan(length, expected_nodes);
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
    ) -> Result<Option<Vec<Move>>, SearchError> {
        let mut walker = self.frontier(board, length)?;
        walker.choose(&part.partitions);
        let searcher = self.searcher;
        let iteration = Iteration {
            bound: length,
            best: None,
            wanted: Wanted::First,
            order: searcher.order,
            expected_nodes: part.expected_nodes,
            meter: &self.meter,
            give_up_at: None,
            tables: searcher.supply,
        };
        let share = 1.0 / part.prefixes.len() as f64;
        let branches: Vec<_> =
            part.prefixes.into_iter().map(|prefix| Branch { prefix, share }).collect();
        let solutions =
            iteration.run_branches(&mut walker, &branches, &|| searcher.share_of_threads());
        Ok(solutions.ok_or(self.unfinished(length))?.pop())
    }

    /// A solution that is worth finding before a round of `expected_nodes`. It `can_settle` the
    /// question if any shortest solution will do.
    pub fn solution_before_round(
        &self,
        board: &Position,
        expected_nodes: u64,
        can_settle: bool,
    ) -> Option<Vec<Move>> {
        self.quick_solution(board, worth_of_quick_solution(expected_nodes, can_settle))
    }

    fn frontier(&self, board: &Position, length: u32) -> Result<Frontier<'s>, SearchError> {
        let patterns = match self.searcher.heuristic {
            Heuristic::Conflicts => None,
            Heuristic::Stored(slot) => slot.load(self.searcher.work(), &self.meter)?,
            Heuristic::Given(patterns) => Some(patterns),
        };
        self.searcher.frontier(patterns.ok_or(self.unfinished(length))?, board)
    }
}
