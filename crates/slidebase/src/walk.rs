//! From a board to the goal, one step of the blank at a time. `None` means that the table is damaged.

use core::hint::select_unpredictable as select;

use slidebase_board::{Metric, Move, Order, Solution};

use crate::body::Body;
use crate::{Cursor, Ranking};

#[derive(Clone, Copy)]
pub struct Walk<'t> {
    pub body: Body<'t>,
    pub metric: Metric,
    goal_index: usize,
    /// The table's moves, most preferred first.
    preferred: [Move; 4],
    /// For each of the table's moves, the move on the goal's shape.
    board_moves: [Move; 4],
    /// For each parent, the set of the table's moves to try before it. A parent is the first
    /// shortest move in the table's order, so it rules out only the moves before it there.
    rivals: [u32; 4],
}

impl<'t> Walk<'t> {
    pub fn new(body: Body<'t>, metric: Metric, ranking: &Ranking, order: Order) -> Self {
        let mut board_moves = Move::ALL;
        board_moves.sort_unstable_by_key(|&step| ranking.mirror().step(step));
        let preferred = order.moves().map(|step| ranking.mirror().step(step));
        let rivals = Move::ALL.map(|parent| {
            let earlier = preferred.into_iter().take_while(|&step| step != parent);
            earlier.filter(|&step| step > parent).map(Move::bit).sum()
        });
        let goal_index = ranking.table().goal_index();
        Self { body, metric, goal_index, preferred, board_moves, rivals }
    }

    /// The choices are made here, so that each copy of the loop holds only what it needs.
    #[inline(always)]
    pub fn solution(&self, start: Cursor) -> Option<Solution> {
        Solution::write(
            #[inline(always)]
            |steps| match (self.metric, self.rivals) {
                _ if !self.body.is_checked() => self.confirm(start, steps),
                (Metric::SingleTile, [0, 0, 0, 0]) => self.follow::<false, false>(start, steps),
                (Metric::SingleTile, _) => self.follow::<false, true>(start, steps),
                (Metric::MultiTile, [0, 0, 0, 0]) => self.follow::<true, false>(start, steps),
                (Metric::MultiTile, _) => self.follow::<true, true>(start, steps),
            },
        )
    }

    /// Follows the parents. A multi-tile move goes on until the distance drops.
    #[inline(always)]
    fn follow<const MULTI: bool, const RIVALS: bool>(
        &self,
        mut cursor: Cursor,
        steps: &mut [Move],
    ) -> Option<u8> {
        let distance = |cursor: Cursor| self.body.distances[cursor.index()];
        let (mut remaining, mut step, mut has_dropped) = (distance(cursor), Move::Up, true);
        // No shortest move undoes the one before, nor goes on with a multi-tile one.
        let mut useless = 0;
        for (len, slot) in steps.iter_mut().enumerate() {
            if remaining == 0 || cursor.index() == self.goal_index {
                return (remaining == 0 && cursor.index() == self.goal_index).then_some(len as u8);
            }
            step = select(has_dropped, self.body.parent(cursor.index()), step);
            let mut rivals = self.rivals[step as usize] & cursor.exits() & !useless;
            // They are tried in the table's order, so one that wins is narrowed as a parent is.
            while RIVALS && has_dropped && rivals != 0 {
                let rival = Move::from_code(rivals.trailing_zeros() as u8);
                rivals &= rivals - 1;
                let metric = if MULTI { Metric::MultiTile } else { Metric::SingleTile };
                if cursor.slides(rival, metric).any(|next| distance(next) < remaining) {
                    (step, rivals) = (rival, rivals & self.rivals[rival as usize]);
                }
            }
            *slot = self.board_moves[step as usize];
            cursor = cursor.after(step)?;
            has_dropped = !MULTI || distance(cursor) < remaining;
            remaining -= u8::from(has_dropped);
            useless = step.opposite().bit() | if MULTI { step.bit() } else { 0 };
        }
        None
    }

    /// Walks a table whose checksum is unread. It trusts no parent, and no distance alone.
    ///
    /// A distance that is too low leaves the walk short of the goal. One that is too high, at the
    /// start or on a move that is passed over, is more than one above some neighbour's.
    #[inline(never)]
    fn confirm(&self, mut cursor: Cursor, steps: &mut [Move]) -> Option<u8> {
        let distance = |cursor: Cursor| self.body.lone_distance(cursor.index());
        let is_tight = |cursor: Cursor, stored: u8| {
            let mut near = Move::ALL.into_iter().flat_map(|step| cursor.slides(step, self.metric));
            (cursor.index() != self.goal_index || stored == 0)
                && near.all(|next| distance(next).abs_diff(stored) <= 1)
        };
        let (moves, mut len, mut way_back) = (distance(cursor), 0, None);
        is_tight(cursor, moves).then_some(())?;
        'moves: for remaining in (0..moves).rev() {
            for step in self.preferred.into_iter().filter(move |&step| Some(step) != way_back) {
                for (next, end) in cursor.slides(step, self.metric).zip(len + 1..) {
                    match distance(next) {
                        stored if stored == remaining => {
                            steps.get_mut(len..end)?.fill(self.board_moves[step as usize]);
                            (cursor, len, way_back) = (next, end, Some(step.opposite()));
                            continue 'moves;
                        }
                        stored => is_tight(next, stored).then_some(())?,
                    }
                }
            }
            return None;
        }
        (cursor.index() == self.goal_index).then_some(len as u8)
    }
}
