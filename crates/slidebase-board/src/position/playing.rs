//! Making moves.

use alloc::vec::Vec;

use super::{Position, Repeats, TileList, Tiles};
use crate::{Metric, Move, Order, Push, Size, StepSlice, Steps};

impl Position {
    /// Moves the blank and returns the tile that slid, or `None` if the blank would leave. Of several
    /// blanks it moves none, since a step alone does not say which.
    pub fn slide(&mut self, step: Move) -> Option<u32> {
        let blank = self.blank();
        self.play(&[step]).ok()?;
        Some(self.tile(blank))
    }

    /// The board after a move, or `None` if the blank would leave it.
    #[must_use]
    pub fn after(&self, step: Move) -> Option<Self> {
        let mut next = self.clone();
        next.slide(step)?;
        Some(next)
    }

    /// The board after one of its [`pushes`](Self::pushes).
    #[must_use]
    pub fn after_push(&self, push: Push) -> Self {
        let mut next = self.clone();
        next.make_push(push);
        next
    }

    /// Makes one of its [`pushes`](Self::pushes).
    pub fn make_push(&mut self, push: Push) {
        if self.has_several_blanks() {
            let _ = self.play(&self.steps_of([push]));
            return;
        }
        // With one blank no list of steps is needed, which saves an allocation for each move.
        for _ in 0..push.tiles {
            let _ = self.play(&[push.step]);
        }
    }

    /// Makes moves up to the first that is illegal, whose index is then the error.
    pub fn play<'a>(&mut self, steps: impl Into<StepSlice<'a>>) -> Result<(), usize> {
        let steps = steps.into();
        let played = match &mut self.0 {
            Tiles::Small(board) => {
                let size = board.shape();
                let mut blank = board.blank();
                play(&mut board.tiles, size, &mut blank, &steps)
            }
            Tiles::Listed(list) if list.repeats == Repeats::Blanks => {
                steps.each().take_while(|&step| list.move_one_blank(step).is_some()).count()
            }
            Tiles::Listed(list) => play(&mut list.tiles, list.size, &mut list.blank, &steps),
        };
        if played == steps.len() { Ok(()) } else { Err(played) }
    }

    /// Makes the first of some steps, and returns the cell that its tile slid into.
    pub fn play_first(&mut self, steps: StepSlice) -> Option<usize> {
        let blank = steps.blank(0).filter(|_| self.has_several_blanks()).unwrap_or(self.blank());
        self.play(steps.each().next()?).ok()?;
        Some(blank)
    }

    /// The tile that each step slides, up to the first that is illegal.
    pub fn slid_tiles(&self, steps: StepSlice) -> impl Iterator<Item = u32> {
        let mut board = self.clone();
        steps.each().map_while(move |step| board.play_first(step).map(|cell| board.tile(cell)))
    }

    /// Every legal move: by its direction in `order`, then by its blank's cell, then the shortest first.
    pub fn pushes(&self, metric: Metric, order: Order) -> Vec<Push> {
        let mut pushes = Vec::with_capacity(4);
        for step in order.moves() {
            for blank in self.blanks() {
                let longest = self.tiles_beyond(blank, step).take(metric.reach()).count();
                pushes.extend((1..=longest).map(|tiles| Push { blank, step, tiles }));
            }
        }
        pushes
    }

    /// How many numbers its single-tile moves have: four for each blank.
    pub fn move_numbers(&self) -> usize {
        Move::ALL.len() * self.blanks().count()
    }

    /// The cells of the blank and the tile that a move swaps, or `None` if it is illegal. The moves of
    /// the first blank are 0 to 3 for u, d, l and r, and those of each further blank follow.
    #[inline]
    pub fn numbered_move(&self, number: usize) -> Option<(usize, usize)> {
        let blank = self.blanks().nth(number / Move::ALL.len())?;
        let tile = self.size().neighbour(blank, Move::ALL[number % Move::ALL.len()])?;
        (self.tile(tile) != 0).then_some((blank, tile))
    }

    /// The tiles that a blank could push by going one way, the nearest first.
    pub fn tiles_beyond(&self, blank: usize, step: Move) -> impl Iterator<Item = u32> {
        let cells = self.size().cells_beyond(blank, step);
        cells.map(|cell| self.tile(cell)).take_while(|&tile| tile != 0)
    }

    /// The cells that hold a blank.
    pub fn blanks(&self) -> impl Iterator<Item = usize> {
        let first = self.blank();
        let end = if self.has_several_blanks() { self.size().cells() } else { first + 1 };
        (first..end).filter(|&cell| self.tile(cell) == 0)
    }

    /// Some moves of a board with these tiles, as steps.
    pub fn steps_of(&self, pushes: impl IntoIterator<Item = Push>) -> Steps {
        let mut steps = Steps::default();
        for Push { blank, step, tiles } in pushes {
            steps.ways.extend(core::iter::repeat_n(step, tiles));
            if self.has_several_blanks() {
                let next = |&cell: &usize| self.size().neighbour(cell, step);
                let cells = core::iter::successors(Some(blank), next).take(tiles);
                steps.blanks.extend(cells.map(|cell| cell as u32));
            }
        }
        steps
    }
}

impl TileList {
    /// `None` unless the step names a blank, and slides a tile into it.
    fn move_one_blank(&mut self, step: StepSlice) -> Option<()> {
        let from = step.blank(0)?;
        let to = self.size.neighbour(from, step[0])?;
        if self.tiles[from] != 0 || self.tiles[to] == 0 {
            return None;
        }
        self.tiles.swap(from, to);
        self.blank = (self.blank.min(to)..self.tiles.len()).find(|&cell| self.tiles[cell] == 0)?;
        Some(())
    }
}

/// Moves the `blank`, and returns the number of legal steps.
#[inline]
fn play<T: Copy + Default>(
    tiles: &mut [T],
    size: Size,
    blank: &mut usize,
    steps: &[Move],
) -> usize {
    // A `match` on each move would be a branch that no processor can predict.
    const ROW_CHANGE: [isize; 4] = [-1, 1, 0, 0];
    const COLUMN_CHANGE: [isize; 4] = [0, 0, -1, 1];

    let (mut row, mut column) = size.place(*blank);
    let mut played = 0;
    for &step in steps {
        row = row.wrapping_add_signed(ROW_CHANGE[step as usize]);
        column = column.wrapping_add_signed(COLUMN_CHANGE[step as usize]);
        if row >= size.rows() || column >= size.columns() {
            break;
        }
        let next = row * size.columns() + column;
        tiles[*blank] = tiles[next];
        *blank = next;
        played += 1;
    }
    tiles[*blank] = T::default();
    played
}
