use core::fmt;

use crate::table::Body;
use crate::{Board, Cursor, LookupError, Move, Order, Ranking, Solution};

/// Lookups towards one goal, from [`Table::solver`](crate::Table::solver).
///
/// Each answers `None` for a board that cannot reach the goal.
#[derive(Clone, Copy)]
pub struct Solver<'t> {
    ranking: Ranking,
    body: Body<'t>,
    order: Order,
    goal_index: usize,
    /// For each of the table's moves, the move on the goal's shape.
    board_moves: [Move; 4],
    /// For each parent, the table's moves to try before it, most preferred first. A parent is the
    /// first shortest move in the table's order, so it rules out only the moves before it there.
    rivals: [[Option<Move>; 3]; 4],
}

impl<'t> Solver<'t> {
    pub(crate) fn new(ranking: Ranking, body: Body<'t>) -> Self {
        let mut board_moves = Move::ALL;
        board_moves.sort_unstable_by_key(|&step| ranking.table_move(step));
        let goal_index = ranking.table().goal().blank()
            * (body.distances.len() / ranking.table().shape().cells());
        let (order, rivals) = Default::default();
        Self { ranking, body, order, goal_index, board_moves, rivals }.with_order(order)
    }

    /// Makes [`solve`](Self::solve) pick the first shortest solution in another order.
    #[must_use]
    pub fn with_order(self, order: Order) -> Self {
        let preferred = order.moves().map(|step| self.ranking.table_move(step));
        let rivals = Move::ALL.map(|parent| {
            let earlier = preferred.into_iter().take_while(|&step| step != parent);
            let mut rivals = earlier.filter(|&step| step > parent);
            core::array::from_fn(|_| rivals.next())
        });
        Self { order, rivals, ..self }
    }

    /// The order that picks among shortest solutions.
    pub const fn order(&self) -> Order {
        self.order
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
    pub fn distance(&self, board: &Board) -> Result<Option<u8>, LookupError> {
        if !self.body.is_checked() {
            return Ok(self.solve(board)?.map(|solution| solution.len));
        }
        Ok(self.ranking.cursor(board)?.map(|cursor| self.stored_distance(cursor)))
    }

    /// The first of the shortest solutions, in time proportional to its length.
    pub fn solve(&self, board: &Board) -> Result<Option<Solution>, LookupError> {
        let Some(start) = self.ranking.cursor(board)? else { return Ok(None) };
        self.walk(start).map(Some).ok_or(LookupError::Damaged)
    }

    /// Every board's distance, by [rank](Ranking::rank), after checking the table's checksum.
    pub fn distances(&self) -> Result<&'t [u8], LookupError> {
        self.body.check().map_err(|_| LookupError::Damaged)?;
        Ok(self.body.distances)
    }

    /// `None` unless the walk first meets the goal after exactly the stored number of moves.
    #[inline]
    fn walk(&self, mut cursor: Cursor) -> Option<Solution> {
        let len = self.stored_distance(cursor);
        if !self.body.is_checked() && !self.agrees_with_neighbours(cursor) {
            return None;
        }
        let mut moves = [Move::Up; Solution::MAX_LEN];
        for (slot, remaining) in moves.get_mut(..len.into())?.iter_mut().zip((0..len).rev()) {
            if cursor.index() == self.goal_index {
                return None;
            }
            let parent = self.body.parent(cursor.index());
            let mut rivals = self.rivals[parent as usize].into_iter().map_while(|rival| rival);
            let leads_closer = |&step: &Move| {
                cursor.after(step).is_some_and(|next| self.stored_distance(next) == remaining)
            };
            let step = rivals.find(leads_closer).unwrap_or(parent);
            *slot = self.board_moves[step as usize];
            cursor = cursor.after(step)?;
        }
        (cursor.index() == self.goal_index).then_some(Solution { moves, len })
    }

    /// A distance that is too high could be walked out by a detour, but not unnoticed by this.
    fn agrees_with_neighbours(&self, cursor: Cursor) -> bool {
        let distance = self.stored_distance(cursor);
        let mut neighbours = Move::ALL.into_iter().filter_map(|step| cursor.after(step));
        neighbours.all(|next| self.stored_distance(next).abs_diff(distance) == 1)
    }

    #[inline]
    fn stored_distance(&self, cursor: Cursor) -> u8 {
        self.body.distances[cursor.index()]
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("goal", &self.ranking.goal()).finish_non_exhaustive()
    }
}
