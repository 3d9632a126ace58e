//! A search of a few milliseconds, which knows the distance of an easy board and gives up on others.

use slidebase_board::{Metric, Order, Position};
use slidebase_explore::{Oracle, Outcome, Replay};
use slidebase_search::{Bounds, Budget, Search, SearchError, Searcher};

/// A node costs time in proportion to the board's longer side.
const NODES_TIMES_SIDE: usize = 1_000_000;
/// Each board along an answer's way costs time for each cell, however few its nodes.
const MOST_MOVES_TIMES_CELLS: usize = 1_000_000;

pub struct Glance<'a> {
    search: Search<'a>,
    goal: &'a Position,
}

impl<'a> Glance<'a> {
    pub fn new(searcher: &'a Searcher, goal: &'a Position) -> Self {
        let nodes = NODES_TIMES_SIDE / goal.size().narrow().rows();
        Self { search: searcher.start(&Budget::new().nodes(Some(nodes as u64))), goal }
    }

    /// Whether it has time for the distance after each of these moves.
    pub fn can_follow(replay: &Replay) -> bool {
        replay.steps.len() <= MOST_MOVES_TIMES_CELLS / replay.end.size().cells()
    }

    /// `None` if the board is unsolvable.
    pub fn bounds(&self, board: &Position) -> Result<Option<Bounds>, SearchError> {
        self.search.bounds(board, u32::MAX)
    }

    /// The outcome of an answer that ends on this board.
    pub fn off_goal(&self, end: &Position) -> Result<Outcome, SearchError> {
        let Some(bounds) = self.bounds(end)? else { return Ok(Outcome::Unsolvable) };
        Ok(match bounds.distance() {
            Some(remaining) => Outcome::OffGoal { remaining },
            None => Outcome::FarOffGoal { at_least: bounds.lower() },
        })
    }
}

impl Oracle for Glance<'_> {
    type Error = SearchError;

    fn goal(&self) -> Position {
        self.goal.clone()
    }

    fn rules(&self) -> (Metric, Order) {
        (Metric::SingleTile, Order::default())
    }

    fn moves_left(&self, board: &Position) -> Result<Option<u32>, SearchError> {
        Ok(self.search.first(board)?.map(|steps| steps.len() as u32))
    }

    fn moves_left_beside(&self, board: &Position, distance: u32) -> Result<u32, SearchError> {
        self.search.distance_beside(board, distance)
    }
}
