//! A walk by Manhattan distance and linear conflicts, for any size and with no tables.
//!
//! Tiles that are in their goal's row, but out of order, cannot pass each other there. All but a
//! longest increasing run of them must leave the row and come back, at two more moves each. The
//! same holds for columns.

use std::ops::ControlFlow::{self, Continue};

use slidebase_board::{Move, Order, Position};

use super::{Walk, Walker};

/// A row and a column. Axis 0 is the one that up and down change.
type Place = [u16; 2];

/// The blank is at home in no line.
const NOWHERE: Place = [u16::MAX; 2];

#[derive(Clone)]
pub struct Conflicts {
    /// The number of rows and of columns.
    sides: Place,
    /// For each cell, the goal's place for its tile.
    homes: Vec<Place>,
    blank: Place,
    /// For each row and each column, the tiles that must leave it.
    leavers: [Vec<u16>; 2],
    estimate: u32,
    order: [Move; 4],
}

/// What it takes to undo a move and go on to the next.
struct Made {
    /// The move's place in the order.
    slot: usize,
    estimate: u32,
    /// The line whose conflicts changed, with its number of leavers before.
    line: Option<(u16, u16)>,
}

impl Conflicts {
    pub fn new(board: &Position, goal: &Position, order: Order) -> Self {
        let (size, places) = (board.size(), goal.places());
        let place = |cell: usize| <[usize; 2]>::from(size.place(cell)).map(|part| part as u16);
        let home = |tile: u32| if tile == 0 { NOWHERE } else { place(places[tile as usize]) };
        let mut walker = Self {
            sides: [size.rows() as u16, size.columns() as u16],
            homes: board.tiles().map(home).collect(),
            blank: place(board.blank()),
            leavers: Default::default(),
            estimate: 0,
            order: order.moves(),
        };
        walker.leavers = [0, 1].map(|axis| {
            (0..walker.sides[axis]).map(|line| walker.leavers_of(axis, line)).collect()
        });
        let tiles = walker.homes.iter().enumerate().filter(|(_, home)| **home != NOWHERE);
        let gaps =
            tiles.flat_map(|(cell, home)| [0, 1].map(|at| place(cell)[at].abs_diff(home[at])));
        let detours = walker.leavers.iter().flatten().map(|leavers| 2 * leavers);
        walker.estimate = gaps.chain(detours).map(u32::from).sum();
        walker
    }

    #[inline]
    fn cell(&self, [row, column]: Place) -> usize {
        usize::from(row) * usize::from(self.sides[1]) + usize::from(column)
    }

    /// Patience sorting: a tile that displaces the end of a run does not lengthen the longest.
    #[inline]
    fn leavers_of(&self, axis: usize, line: u16) -> u16 {
        let (len, columns) = (usize::from(self.sides[1 - axis]), usize::from(self.sides[1]));
        let (start, stride) = [(usize::from(line) * columns, 1), (line.into(), columns)][axis];
        let homes = (0..len).map(|at| self.homes[start + at * stride]);
        let mut leavers = 0;
        if len <= 64 {
            // The ends of the runs are the bits of a word.
            let mut ends = 0_u64;
            for home in homes {
                let bit = u64::from(home[axis] == line) << (home[1 - axis] % 64);
                let larger = ends & bit.wrapping_neg();
                leavers += u16::from(larger != 0);
                ends = ends ^ (larger & larger.wrapping_neg()) | bit;
            }
        } else {
            let mut ends = Vec::with_capacity(len);
            for along in homes.filter(|home| home[axis] == line).map(|home| home[1 - axis]) {
                if ends.last().is_none_or(|&last| last < along) {
                    ends.push(along);
                } else {
                    let larger = ends.partition_point(|&end| end < along);
                    (ends[larger], leavers) = (along, leavers + 1);
                }
            }
        }
        leavers
    }

    /// Swaps the blank with its neighbour, and returns the axis of the move.
    #[inline]
    fn swap(&mut self, step: Move) -> Option<usize> {
        let (axis, from) = (step as usize / 2, self.cell(self.blank));
        let line = self.blank[axis].wrapping_add_signed(2 * (step as i16 % 2) - 1);
        self.blank[axis] = Some(line).filter(|&line| line < self.sides[axis])?;
        let to = self.cell(self.blank);
        self.homes.swap(from, to);
        Some(axis)
    }

    #[inline]
    fn make(&mut self, slot: usize) -> Option<Made> {
        let (before, estimate) = (self.blank, self.estimate);
        let axis = self.swap(self.order[slot])?;
        let (home, left, entered) =
            (self.homes[self.cell(before)][axis], self.blank[axis], before[axis]);
        self.estimate =
            estimate + u32::from(home.abs_diff(entered)) - u32::from(home.abs_diff(left));
        let line = (home == left || home == entered).then(|| {
            let now = self.leavers_of(axis, home);
            let was = std::mem::replace(&mut self.leavers[axis][usize::from(home)], now);
            self.estimate = self.estimate + 2 * u32::from(now) - 2 * u32::from(was);
            (home, was)
        });
        Some(Made { slot, estimate, line })
    }

    #[inline]
    fn undo(&mut self, made: &Made) {
        let axis = self.swap(self.order[made.slot].opposite());
        self.estimate = made.estimate;
        if let (Some(axis), Some((line, was))) = (axis, made.line) {
            self.leavers[axis][usize::from(line)] = was;
        }
    }

    /// The path is a list and not a recursion, as a large board's can be of any length.
    fn descend(&mut self, path: &mut Vec<Made>, walk: &mut Walk) -> ControlFlow<()> {
        let mut slot = 0;
        loop {
            if self.estimate == 0 && slot == 0 {
                walk.offer(path.iter().map(|made| self.order[made.slot]).collect())?;
                slot = 4;
            }
            if slot == 4 {
                let Some(made) = path.pop() else { return Continue(()) };
                self.undo(&made);
                slot = made.slot + 1;
                continue;
            }
            let step = self.order[slot];
            let is_allowed =
                path.last().is_none_or(|last| self.order[last.slot] != step.opposite())
                    && walk.prefix.get(path.len()).is_none_or(|&only| only == step);
            slot += 1;
            let Some(made) = is_allowed.then(|| self.make(slot - 1)).flatten() else { continue };
            if path.len() as u32 + self.estimate < walk.bound {
                path.push(made);
                slot = 0;
            } else {
                self.undo(&made);
            }
            walk.count(1)?;
        }
    }
}

impl Walker for Conflicts {
    fn estimate(&self) -> u32 {
        self.estimate
    }

    fn fork(&self) -> Self {
        self.clone()
    }

    fn walk(&mut self, walk: &mut Walk) -> ControlFlow<()> {
        let mut path = Vec::new();
        let ended = self.descend(&mut path, walk);
        path.iter().rev().for_each(|made| self.undo(made));
        ended
    }
}
