use core::fmt;

use slidebase_board::{Board, Metric, Order, Solution};

use crate::body::Body;
use crate::walk::Walk;
use crate::{Ranking, TableError};

/// Lookups towards one goal, from [`Table::solver`](crate::Table::solver).
///
/// Each answers `None` for a board that cannot reach the goal.
#[derive(Clone, Copy)]
pub struct Solver<'t> {
    ranking: Ranking,
    order: Order,
    walk: Walk<'t>,
}

impl<'t> Solver<'t> {
    pub(crate) fn new(ranking: Ranking, body: Body<'t>, metric: Metric, order: Order) -> Self {
        Self { ranking, order, walk: Walk::new(body, metric, &ranking, order) }
    }

    /// Makes [`solve`](Self::solve) pick the first shortest solution in another order.
    #[must_use]
    pub fn with_order(self, order: Order) -> Self {
        Self::new(self.ranking, self.walk.body, self.walk.metric, order)
    }

    /// The order that picks among shortest solutions.
    pub const fn order(&self) -> Order {
        self.order
    }

    /// What counts as one move.
    pub const fn metric(&self) -> Metric {
        self.walk.metric
    }

    /// The goal, and the numbering of the boards that reach it.
    pub const fn ranking(&self) -> &Ranking {
        &self.ranking
    }

    /// The least number of moves to the goal, in constant time.
    ///
    /// In a 12-cell table whose checksum has not been [checked](crate::Table::check), the number
    /// is confirmed by a walk to the goal.
    #[inline]
    pub fn distance(&self, board: &Board) -> Result<Option<u8>, TableError> {
        if !self.walk.body.is_checked() {
            return self.walked_distance(board);
        }
        self.ranking.with_cursor(board, |cursor| self.walk.body.distances[cursor.index()])
    }

    #[inline(never)]
    fn walked_distance(&self, board: &Board) -> Result<Option<u8>, TableError> {
        let solution = self.solve(board)?;
        Ok(solution.map(|steps| self.metric().length(&steps) as u8))
    }

    /// The first of the shortest solutions, in time proportional to its length.
    #[inline]
    pub fn solve(&self, board: &Board) -> Result<Option<Solution>, TableError> {
        let walked = self.ranking.with_cursor(
            board,
            #[inline(always)]
            |start| self.walk.solution(start),
        )?;
        match walked {
            Some(Some(solution)) => Ok(Some(solution)),
            Some(None) => Err(TableError::Damaged),
            None => Ok(None),
        }
    }

    /// Every board's distance, by [rank](Ranking::rank), after checking the table's checksum.
    pub fn distances(&self) -> Result<&'t [u8], TableError> {
        self.walk.body.check().map_err(|_| TableError::Damaged)?;
        Ok(self.walk.body.distances)
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("goal", &self.ranking.goal()).finish_non_exhaustive()
    }
}
