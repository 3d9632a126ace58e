//! The searches. As in the books, `g` is the cost from the start to a board, `h` is the heuristic's
//! estimate from there to the goal, and `f` is what a search goes by.

mod best_first;
mod breadth_first;
mod deepening;
mod frontier;
mod nodes;
mod range;

use slidebase_cpu::Limit;

use crate::Algorithm;
use crate::guidance::{SearchHeuristic, Weighting};
use crate::problem::{MoveId, Problem};
use crate::tally::WorkTally;
use crate::tiles::PackedTiles;

/// When a search asks whether a board is a goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GoalTest {
    /// As it takes the board from the frontier. A\* and uniform-cost search need this to be optimal.
    #[default]
    OnExpansion,
    /// As soon as it has made the board, which saves breadth-first search most of a level.
    OnGeneration,
}

/// The moves from the start to a goal, or why the search stopped first.
pub type Path = Result<Vec<MoveId>, Limit>;

/// One search from a board that is solvable.
pub struct PlainSearch<'a, T, H> {
    pub problem: &'a Problem,
    pub start: T,
    /// What stands for the move that led to the start.
    pub no_move: MoveId,
    /// The goal, if only one board meets it.
    pub only_goal: Option<T>,
    pub goal_test: GoalTest,
    pub algorithm: Algorithm,
    pub heuristic: H,
    pub weighting: Weighting,
    pub tally: WorkTally<T>,
}

impl<T: PackedTiles, H: SearchHeuristic<T>> PlainSearch<'_, T, H> {
    pub fn run(&mut self) -> Path {
        match self.algorithm {
            Algorithm::BreadthFirst => self.breadth_first(),
            Algorithm::UniformCost | Algorithm::Greedy | Algorithm::AStar => self.best_first(),
            Algorithm::IterativeDeepening | Algorithm::IdaStar => self.deepen(),
        }
    }

    #[inline]
    fn is_goal(&self, tiles: &T) -> bool {
        match &self.only_goal {
            Some(goal) => tiles == goal,
            None => self.problem.is_goal(tiles),
        }
    }

    /// Whether the search ends as it makes this child.
    #[inline]
    fn ends_on_generating(&self, child: &T) -> bool {
        self.goal_test == GoalTest::OnGeneration && self.is_goal(child)
    }
}
