//! One round of a search in parts, for machines that share nothing but the question.

use slidebase_board::{Move, Position};

use crate::branches::{Branch, split};
use crate::iteration::Iteration;
use crate::quick::worth_of_quick_solution;
use crate::searcher::Heuristic;
use crate::walkers::{Conflicts, Frontier, Wanted};
use crate::{Search, SearchError};

/// The estimates misjudge a branch, but less so the sum of several.
const BRANCHES_PER_PART: usize = 4;

/// The solutions of one length that have one of some beginnings.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct RoundPart {
    /// In order. They are what [`Search::split_round`] gave.
    pub prefixes: Vec<Vec<Move>>,
    /// Its part of the round's nodes, as far as the estimates foretell.
    pub share: f64,
}

/// Evaluates `$body` with the best walker that there is, which is of one of two types.
macro_rules! with_walker {
    ($search:expr, $board:expr, |$walker:ident| $body:expr) => {
        match $search.frontier_if_any($board)? {
            Some(mut $walker) => $body,
            None => {
                let mut $walker =
                    Conflicts::new($board, &$search.searcher.goal, $search.searcher.order);
                $body
            }
        }
    };
}

/// The board must be solvable, and `length` a bound that a search has proved for it, or 2 more than
/// a length whose every part had no solution.
#[doc(hidden)]
impl<'s> Search<'s> {
    /// About that many parts, which hold each solution of `length` moves once, in order.
    pub fn split_round(
        &self,
        board: &Position,
        length: u32,
        parts: usize,
    ) -> Result<Vec<RoundPart>, SearchError> {
        let order = self.searcher.order;
        let pieces = parts.saturating_mul(BRANCHES_PER_PART);
        let branches =
            with_walker!(self, board, |walker| split(&mut walker, length, order, pieces));
        let mut split: Vec<RoundPart> = Vec::new();
        for Branch { prefix, share } in branches {
            match split.last_mut() {
                Some(last) if (last.share + share) * parts as f64 <= 1.0 => {
                    last.prefixes.push(prefix);
                    last.share += share;
                }
                _ => split.push(RoundPart { prefixes: vec![prefix], share }),
            }
        }
        Ok(split)
    }

    /// The first solution in a part, if it has any. `expected_nodes` changes only the speed.
    pub fn first_in_part(
        &self,
        board: &Position,
        length: u32,
        prefixes: Vec<Vec<Move>>,
        expected_nodes: u64,
    ) -> Result<Option<Vec<Move>>, SearchError> {
        let searcher = self.searcher;
        let iteration = Iteration {
            bound: length,
            best: None,
            wanted: Wanted::First,
            order: searcher.order,
            expected_nodes,
            meter: &self.meter,
            give_up_at: None,
            tables: searcher.supply,
        };
        let share = 1.0 / prefixes.len() as f64;
        let branches: Vec<_> =
            prefixes.into_iter().map(|prefix| Branch { prefix, share }).collect();
        let threads = || searcher.share_of_threads();
        let solutions = with_walker!(self, board, |walker| iteration.run_branches(
            &mut walker,
            &branches,
            &threads
        ));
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

    fn frontier_if_any(&self, board: &Position) -> Result<Option<Frontier<'s>>, SearchError> {
        let patterns = match self.searcher.heuristic {
            Heuristic::Conflicts => None,
            Heuristic::Stored(slot) => slot.load(self.searcher.work(), &self.meter)?,
            Heuristic::Given(patterns) => Some(patterns),
        };
        patterns.map(|patterns| self.searcher.frontier(patterns, board)).transpose()
    }
}
