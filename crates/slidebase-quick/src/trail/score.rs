//! The trail's weights, spread out so that a move's effect is one load for each cell in view.

use slidebase_board::Move;

use super::features::TrailFeatures;
use super::marks::{Mark, MarkedGrid, SIGHT, VIEW_SIDE};
use crate::place::Place;
use crate::score::Features;

/// A mask can then stand in for the check of an index.
const MARKS_LEN: usize = Mark::COUNT.next_power_of_two();

/// What one slide adds to the score, by a cell of its view and the mark there.
type ViewChanges = [[[i16; MARKS_LEN]; VIEW_SIDE]; VIEW_SIDE];

pub struct TrailScore {
    weights: Vec<i8>,
    /// By [`slide_number`].
    changes: Vec<ViewChanges>,
}

impl TrailScore {
    /// There is a weight for each feature.
    pub fn new(weights: Vec<i8>) -> Self {
        let changes = vec![[[[0; _]; _]; _]; 2 * Move::ALL.len() * Mark::COUNT];
        let mut score = Self { weights, changes };
        for step in Move::ALL {
            for before in Mark::all() {
                let Some(offset) = before.offset() else { continue };
                // A tile that is far from home keeps its mark.
                for after in [Mark::of(offset.after(step)), before] {
                    score.changes[slide_number(step, before, after)] =
                        score.view_changes(step, before, after);
                }
            }
        }
        score
    }

    /// The weights are learnt from games that were won, so they do not know what a lost one costs. An even
    /// cycle that is left behind is the dearest thing to mend.
    #[must_use]
    pub fn wary_of_even_cycles(mut self) -> Self {
        const PENALTY: i8 = 50;

        for feature in TrailFeatures::of_even_cycles() {
            self.weights[feature] = self.weights[feature].saturating_add(PENALTY);
        }
        self
    }

    fn view_changes(&self, step: Move, before: Mark, after: Mark) -> ViewChanges {
        let features = TrailFeatures::shared();
        let pair = |one: Place, first: Mark, other: Place, second: Mark| {
            i16::from(self.weights[features.of_pair(first, other.relative_to(one), second)])
        };
        // These are counted from the view's corner.
        let blank = Place::new(SIGHT, SIGHT).relative_to(first_cell(Place::default(), step));
        let tile = blank.after(step);
        let change = |place: Place, mark: Mark| match place {
            _ if place == tile || mark.index() >= Mark::COUNT => 0,
            _ if place == blank => {
                pair(blank, after, tile, Mark::BLANK) - pair(blank, Mark::BLANK, tile, before)
            }
            _ => {
                let gained = pair(blank, after, place, mark) + pair(tile, Mark::BLANK, place, mark);
                gained - pair(blank, Mark::BLANK, place, mark) - pair(tile, before, place, mark)
            }
        };
        std::array::from_fn(|row| {
            std::array::from_fn(|column| {
                let place = Place::new(row as i16, column as i16);
                std::array::from_fn(|mark| change(place, Mark(mark as u8)))
            })
        })
    }

    /// What a legal move would add to the score.
    #[inline(always)]
    pub fn change(&self, board: &MarkedGrid, step: Move) -> i32 {
        let blank = board.grid.blank();
        let tile = blank.after(step);
        let before = board.grid[tile].relative_to(tile);
        let after = before.after(step);
        let changes = &self.changes[slide_number(step, board.mark(tile), Mark::of(after))];
        let mut sum = self.of_tile(after) - self.of_tile(before);
        let (cycle, times) = TrailFeatures::of_cycle(&board.grid, step);
        sum += times * i32::from(self.weights[cycle]);
        for (marks, changes) in board.view(first_cell(blank, step)).into_iter().zip(changes) {
            for (mark, changes) in marks.iter().zip(changes) {
                sum += i32::from(changes[mark.index() % MARKS_LEN]);
            }
        }
        sum
    }

    #[inline(always)]
    fn of_tile(&self, offset: Place) -> i32 {
        let manhattan = offset.distance(Place::default()) as i32;
        let own = i32::from(self.weights[TrailFeatures::of_offset(offset)]);
        own + manhattan * i32::from(self.weights[Features::MANHATTAN])
    }
}

/// Of the two cells of a move, the one that is read first.
#[inline(always)]
fn first_cell(blank: Place, step: Move) -> Place {
    let tile = blank.after(step);
    Place::new(blank.row.min(tile.row), blank.column.min(tile.column))
}

#[inline(always)]
fn slide_number(step: Move, before: Mark, after: Mark) -> usize {
    2 * (step as usize * Mark::COUNT + before.index()) + usize::from(before == after)
}
