use core::fmt;

use crate::body::Body;
use crate::{Board, Cursor, LookupError, Move, Order, Ranking, Solution, TableId};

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
    /// For each parent, the set of the table's moves to try before it. A parent is the first
    /// shortest move in the table's order, so it rules out only the moves before it there.
    rivals: [u32; 4],
}

impl<'t> Solver<'t> {
    pub(crate) fn new(ranking: Ranking, body: Body<'t>) -> Self {
        let mut board_moves = Move::ALL;
        board_moves.sort_unstable_by_key(|&step| ranking.table_move(step));
        // The table's goal has its tiles in order, so it is the first board of its blank's cell.
        let TableId { shape, blank } = ranking.table();
        let goal_index = usize::from(blank) * (shape.boards() / shape.cells());
        let (order, rivals) = Default::default();
        Self { ranking, body, order, goal_index, board_moves, rivals }.with_order(order)
    }

    /// Makes [`solve`](Self::solve) pick the first shortest solution in another order.
    #[must_use]
    pub fn with_order(self, order: Order) -> Self {
        let preferred = order.moves().map(|step| self.ranking.table_move(step));
        let rivals = Move::ALL.map(|parent| {
            let earlier = preferred.into_iter().take_while(|&step| step != parent);
            earlier.filter(|&step| step > parent).map(Move::bit).sum()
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
            return self.solve_into(board, &mut [Move::Up; _]);
        }
        self.ranking.with_cursor(board, |cursor| self.stored_distance(cursor))
    }

    /// The first of the shortest solutions, in time proportional to its length.
    #[inline]
    pub fn solve(&self, board: &Board) -> Result<Option<Solution>, LookupError> {
        let mut moves = [Move::Up; Solution::MAX_LEN];
        Ok(self.solve_into(board, &mut moves)?.map(|len| Solution { moves, len }))
    }

    fn solve_into(
        &self,
        board: &Board,
        moves: &mut [Move; Solution::MAX_LEN],
    ) -> Result<Option<u8>, LookupError> {
        let walked = self.ranking.with_cursor(
            board,
            #[inline(always)]
            |start| {
                if !self.body.is_checked() && !self.agrees_with_neighbours(start) {
                    None
                } else if self.rivals == [0; 4] && self.body.first_reads.is_none() {
                    // Both tests are made here, so that this copy of the loop needs neither.
                    self.walk::<false>(start, moves)
                } else {
                    self.walk::<true>(start, moves)
                }
            },
        )?;
        walked.map(|len| len.ok_or(LookupError::Damaged)).transpose()
    }

    /// Every board's distance, by [rank](Ranking::rank), after checking the table's checksum.
    pub fn distances(&self) -> Result<&'t [u8], LookupError> {
        self.body.check().map_err(|_| LookupError::Damaged)?;
        Ok(self.body.distances)
    }

    /// `None` unless the walk first meets the goal after exactly the stored number of moves.
    #[inline(always)]
    fn walk<const HAS_RIVALS: bool>(&self, mut cursor: Cursor, moves: &mut [Move]) -> Option<u8> {
        let len = self.stored_distance(cursor);
        let mut way_back = 0;
        for (slot, remaining) in moves.get_mut(..len.into())?.iter_mut().zip((0..len).rev()) {
            if cursor.index() == self.goal_index {
                return None;
            }
            let mut step = self.body.parent(cursor.index());
            let rivals = self.rivals[step as usize] & cursor.exits() & !way_back;
            if HAS_RIVALS && rivals != 0 {
                step = self.best_rival(cursor, rivals, remaining).unwrap_or(step);
            }
            *slot = self.board_moves[step as usize];
            (cursor, way_back) = (cursor.after(step)?, step.opposite().bit());
        }
        (cursor.index() == self.goal_index).then_some(len)
    }

    /// The most preferred of `rivals` that leaves `remaining` moves to go.
    ///
    /// They are tried in the table's order, so one that does is narrowed down just as a parent is.
    #[inline(always)]
    fn best_rival(&self, cursor: Cursor, mut rivals: u32, remaining: u8) -> Option<Move> {
        let mut best = None;
        while rivals != 0 {
            let rival = Move::from_code(rivals.trailing_zeros() as u8);
            rivals &= rivals - 1;
            if self.stored_distance(cursor.after(rival)?) == remaining {
                best = Some(rival);
                rivals &= self.rivals[rival as usize];
            }
        }
        best
    }

    /// A distance that is too high could be walked out by a detour, but not unnoticed by this.
    fn agrees_with_neighbours(&self, cursor: Cursor) -> bool {
        let distance = self.stored_distance(cursor);
        let mut neighbours = Move::ALL.into_iter().filter_map(|step| cursor.after(step));
        neighbours.all(|next| self.stored_distance(next).abs_diff(distance) == 1)
    }

    #[inline]
    fn stored_distance(&self, cursor: Cursor) -> u8 {
        self.body.distance(cursor.index())
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("goal", &self.ranking.goal()).finish_non_exhaustive()
    }
}
