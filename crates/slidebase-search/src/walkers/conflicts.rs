//! A walk by Manhattan distance and linear conflicts, for any size and with no tables.
//!
//! Tiles that are in their goal's row, but out of order, cannot pass each other there. All but a
//! longest increasing run of them must leave the row and come back, at two more moves each. The
//! same holds for columns. A *line* is a row or a column, and those tiles are its *leavers*.

use std::ops::ControlFlow::{self, Continue};

use slidebase_board::{Move, Order, Position};

use super::{Probe, Walker};

/// A cell's line on each axis.
type Place = [u16; 2];

/// The axis that up and down change.
const ROW: usize = 0;
const COLUMN: usize = 1;

/// The blank is at home in no line.
const NOWHERE: Place = [u16::MAX; 2];

#[derive(Clone)]
pub struct Conflicts {
    /// The number of rows and of columns.
    sides: Place,
    /// For each cell, the goal's place for its tile.
    homes: Vec<Place>,
    blank: Place,
    /// By axis and then by line.
    leavers: [Vec<u16>; 2],
    estimate: u32,
    order: [Move; 4],
}

/// A move on the path, with what it takes to undo it.
struct PathStep {
    /// The move's place in the order.
    choice: usize,
    estimate_before: u32,
    recounted: Option<Recounted>,
}

/// A line whose conflicts a move may have changed.
#[derive(Clone, Copy)]
struct Recounted {
    line: u16,
    leavers_before: u16,
}

impl Conflicts {
    pub fn new(board: &Position, goal: &Position, order: Order) -> Self {
        let size = board.size();
        let homes = board.homes(goal).zip(board.tiles());
        let place = |cell: usize| {
            let (row, column) = size.place(cell);
            [row as u16, column as u16]
        };
        let mut walker = Self {
            sides: [size.rows() as u16, size.columns() as u16],
            homes: homes
                .map(|(home, tile)| if tile == 0 { NOWHERE } else { place(home) })
                .collect(),
            blank: place(board.blank()),
            leavers: Default::default(),
            estimate: 0,
            order: order.moves(),
        };
        for (cell, home) in walker.homes.iter().enumerate() {
            if *home != NOWHERE {
                let [row, column] = place(cell);
                walker.estimate +=
                    u32::from(row.abs_diff(home[ROW]) + column.abs_diff(home[COLUMN]));
            }
        }
        for axis in [ROW, COLUMN] {
            for line in 0..walker.sides[axis] {
                let leavers = walker.count_leavers(axis, line);
                walker.leavers[axis].push(leavers);
                walker.estimate += 2 * u32::from(leavers);
            }
        }
        walker
    }

    #[inline]
    fn cell(&self, [row, column]: Place) -> usize {
        usize::from(row) * usize::from(self.sides[COLUMN]) + usize::from(column)
    }

    /// Patience sorting: it keeps the least end of an increasing run of each length. A tile that
    /// replaces one of those ends does not lengthen the longest run, so it counts as a leaver.
    #[inline]
    fn count_leavers(&self, axis: usize, line: u16) -> u16 {
        let along = 1 - axis;
        let len = usize::from(self.sides[along]);
        let columns = usize::from(self.sides[COLUMN]);
        let first_cell = usize::from(line) * if axis == ROW { columns } else { 1 };
        let stride = if axis == ROW { 1 } else { columns };
        let homes = (0..len).map(|index| self.homes[first_cell + index * stride]);
        let mut leavers = 0;
        if len <= 64 {
            // The ends are the bits of a word. A tile from another line is no bit, and does nothing.
            let mut ends = 0_u64;
            for home in homes {
                let bit = u64::from(home[axis] == line) << (home[along] % 64);
                let larger = ends & bit.wrapping_neg();
                let least_larger = larger & larger.wrapping_neg();
                leavers += u16::from(larger != 0);
                ends = (ends ^ least_larger) | bit;
            }
            return leavers;
        }
        let mut ends = Vec::with_capacity(len);
        for home in homes.filter(|home| home[axis] == line) {
            if ends.last().is_none_or(|&last| last < home[along]) {
                ends.push(home[along]);
            } else {
                let least_larger = ends.partition_point(|&end| end < home[along]);
                ends[least_larger] = home[along];
                leavers += 1;
            }
        }
        leavers
    }

    /// Swaps the blank with its neighbour. Returns `false` if it has none that way.
    #[inline]
    fn move_blank(&mut self, step: Move) -> bool {
        let axis = axis_of(step);
        // Up and left have even codes, and subtract one.
        let line = self.blank[axis].wrapping_add_signed(2 * (step as i16 % 2) - 1);
        if line >= self.sides[axis] {
            return false;
        }
        let from = self.cell(self.blank);
        self.blank[axis] = line;
        let to = self.cell(self.blank);
        self.homes.swap(from, to);
        true
    }

    /// Makes a move and updates the estimate. `None` if the blank would leave the board.
    #[inline]
    fn make(&mut self, choice: usize) -> Option<PathStep> {
        let step = self.order[choice];
        let tile_place = self.blank;
        if !self.move_blank(step) {
            return None;
        }
        let axis = axis_of(step);
        let home = self.homes[self.cell(tile_place)][axis];
        let old_line = self.blank[axis];
        let new_line = tile_place[axis];
        let mut made = PathStep { choice, estimate_before: self.estimate, recounted: None };
        self.estimate += u32::from(home.abs_diff(new_line));
        self.estimate -= u32::from(home.abs_diff(old_line));
        // A tile conflicts only in its own line.
        if home == old_line || home == new_line {
            let leavers = self.count_leavers(axis, home);
            let leavers_before =
                std::mem::replace(&mut self.leavers[axis][usize::from(home)], leavers);
            self.estimate += 2 * u32::from(leavers);
            self.estimate -= 2 * u32::from(leavers_before);
            made.recounted = Some(Recounted { line: home, leavers_before });
        }
        Some(made)
    }

    #[inline]
    fn undo(&mut self, made: &PathStep) {
        let step = self.order[made.choice];
        self.move_blank(step.opposite());
        self.estimate = made.estimate_before;
        if let Some(Recounted { line, leavers_before }) = made.recounted {
            self.leavers[axis_of(step)][usize::from(line)] = leavers_before;
        }
    }

    fn undo_all(&mut self, path: &[PathStep]) {
        for made in path.iter().rev() {
            self.undo(made);
        }
    }

    /// The path is a list and not a recursion, as a large board's can be of any length.
    fn descend(&mut self, path: &mut Vec<PathStep>, probe: &mut Probe) -> ControlFlow<()> {
        // How many of the four moves have been tried from the end of the path.
        let mut tried = 0;
        loop {
            if self.estimate == 0 && tried == 0 {
                probe.offer(path.iter().map(|made| self.order[made.choice]).collect())?;
                tried = 4;
            }
            if tried == 4 {
                let Some(made) = path.pop() else { return Continue(()) };
                self.undo(&made);
                tried = made.choice + 1;
                continue;
            }
            let choice = tried;
            tried += 1;
            let step = self.order[choice];
            let goes_back =
                path.last().is_some_and(|last| self.order[last.choice] == step.opposite());
            if goes_back || probe.prefix.get(path.len()).is_some_and(|&only| only != step) {
                continue;
            }
            let Some(made) = self.make(choice) else { continue };
            if path.len() as u32 + self.estimate < probe.bound {
                path.push(made);
                tried = 0;
            } else {
                self.undo(&made);
            }
            probe.count(1)?;
        }
    }
}

#[inline]
fn axis_of(step: Move) -> usize {
    step as usize / 2
}

impl Walker for Conflicts {
    fn estimate(&self) -> u32 {
        self.estimate
    }

    fn estimate_after(&mut self, prefix: &[Move]) -> Option<u32> {
        let mut path = Vec::new();
        for step in prefix {
            let choice = self.order.iter().position(|chosen| chosen == step);
            let Some(made) = choice.and_then(|choice| self.make(choice)) else { break };
            path.push(made);
        }
        let estimate = self.estimate;
        self.undo_all(&path);
        (path.len() == prefix.len()).then_some(estimate)
    }

    /// A move may recount a whole line.
    fn node_cost(&self) -> u64 {
        u64::from(self.sides[ROW].max(self.sides[COLUMN])).div_ceil(8)
    }

    fn fork(&self) -> Self {
        self.clone()
    }

    fn walk(&mut self, probe: &mut Probe) -> ControlFlow<()> {
        let mut path = Vec::new();
        let ended = self.descend(&mut path, probe);
        self.undo_all(&path);
        ended
    }
}
