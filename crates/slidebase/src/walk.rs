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
    /// For each of the table's moves, the move on the goal's shape, a byte each. A shift picks one
    /// without a load.
    board_moves: u32,
    /// For each parent, the set of the table's moves to try before it. A parent is the first
    /// shortest move in the table's order, so it rules out only the moves before it there.
    rivals: [u32; 4],
}

/// One move, in either metric.
struct Slide {
    step: Move,
    tiles: usize,
    end: Cursor,
}

impl<'t> Walk<'t> {
    pub fn new(body: Body<'t>, metric: Metric, ranking: &Ranking, order: Order) -> Self {
        let mut board_moves = [0; 4];
        for step in Move::ALL {
            board_moves[ranking.mirror().step(step) as usize] = step as u8;
        }
        let board_moves = u32::from_le_bytes(board_moves);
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
            |steps| {
                if !self.body.is_checked() {
                    return self.confirm(start, steps);
                }
                let has_rivals = self.rivals != [0; 4];
                match (self.metric, has_rivals) {
                    (Metric::SingleTile, false) => self.follow::<false, false>(start, steps),
                    (Metric::SingleTile, true) => self.follow::<false, true>(start, steps),
                    (Metric::MultiTile, false) => self.follow::<true, false>(start, steps),
                    (Metric::MultiTile, true) => self.follow::<true, true>(start, steps),
                }
            },
        )
    }

    /// Follows the parents, and returns the number of steps. A multi-tile move goes on until the
    /// distance drops.
    #[inline(always)]
    fn follow<const IS_MULTI_TILE: bool, const HAS_RIVALS: bool>(
        &self,
        mut cursor: Cursor,
        steps: &mut [Move],
    ) -> Option<u8> {
        let metric = if IS_MULTI_TILE { Metric::MultiTile } else { Metric::SingleTile };
        let distance = |cursor: Cursor| self.body.distances[cursor.index()];
        let mut remaining = distance(cursor);
        let mut step = Move::Up;
        let mut is_new_move = true;
        // No shortest move undoes the one before, nor goes on with a multi-tile one.
        let mut useless = 0;
        for (len, slot) in steps.iter_mut().enumerate() {
            let is_at_goal = cursor.index() == self.goal_index;
            if remaining == 0 || is_at_goal {
                return (remaining == 0 && is_at_goal).then_some(len as u8);
            }
            step = select(is_new_move, self.body.parent(cursor.index()), step);
            let mut rivals = self.rivals[step as usize] & cursor.exits() & !useless;
            // They are tried in the table's order, so one that wins is narrowed as a parent is.
            while HAS_RIVALS && is_new_move && rivals != 0 {
                let rival = Move::from_code(rivals.trailing_zeros() as u8);
                rivals &= rivals - 1;
                if cursor.slides(rival, metric).any(|next| distance(next) < remaining) {
                    step = rival;
                    rivals &= self.rivals[rival as usize];
                }
            }
            *slot = self.board_move(step);
            cursor = cursor.after(step)?;
            is_new_move = !IS_MULTI_TILE || distance(cursor) < remaining;
            remaining -= u8::from(is_new_move);
            useless = step.opposite().bit();
            if IS_MULTI_TILE {
                useless |= step.bit();
            }
        }
        None
    }

    /// One of the table's moves, as a move on the goal's shape.
    #[inline(always)]
    fn board_move(&self, step: Move) -> Move {
        Move::from_code((self.board_moves >> (8 * step as u32)) as u8)
    }

    /// Walks a table whose checksum is unread. It trusts no parent, and no distance alone.
    ///
    /// A distance that is too low leaves the walk short of the goal. One that is too high, at the
    /// start or on a move that is passed over, is more than one above some neighbour's.
    #[inline(never)]
    fn confirm(&self, mut cursor: Cursor, steps: &mut [Move]) -> Option<u8> {
        let distance = self.body.unchecked_distance(cursor.index());
        if !self.fits_neighbours(cursor, distance) {
            return None;
        }
        let mut len = 0;
        let mut way_back = None;
        for remaining in (0..distance).rev() {
            let slide = self.first_slide_to(remaining, cursor, way_back)?;
            steps.get_mut(len..len + slide.tiles)?.fill(self.board_move(slide.step));
            len += slide.tiles;
            cursor = slide.end;
            way_back = Some(slide.step.opposite());
        }
        (cursor.index() == self.goal_index).then_some(len as u8)
    }

    /// The most preferred move that ends at the `wanted` distance.
    fn first_slide_to(&self, wanted: u8, start: Cursor, way_back: Option<Move>) -> Option<Slide> {
        for step in self.preferred {
            if Some(step) == way_back {
                continue;
            }
            for (end, tiles) in start.slides(step, self.metric).zip(1..) {
                let stored = self.body.unchecked_distance(end.index());
                if stored == wanted {
                    return Some(Slide { step, tiles, end });
                }
                if !self.fits_neighbours(end, stored) {
                    return None;
                }
            }
        }
        None
    }

    /// Whether a stored distance is within one of each neighbour's, and 0 at the goal.
    fn fits_neighbours(&self, cursor: Cursor, stored: u8) -> bool {
        if cursor.index() == self.goal_index && stored != 0 {
            return false;
        }
        let mut neighbours =
            Move::ALL.into_iter().flat_map(|step| cursor.slides(step, self.metric));
        neighbours.all(|next| self.body.unchecked_distance(next.index()).abs_diff(stored) <= 1)
    }
}
