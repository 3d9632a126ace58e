//! The textbook heuristics, for any goal and any scoring. None of them counts the blank.

use alloc::vec;
use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use crate::{BoardError, Classes, Position, Scoring, Size};

/// Up to this many cells, what each tile's way home costs from each cell is worked out ahead.
const MOST_CELLS_WORKED_OUT: usize = 36;

/// An estimate of a board's distance. Each is admissible and consistent, and is at least the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Heuristic {
    /// `zero`: it knows nothing.
    Zero,
    /// `misplaced`: each tile that is not at home must move once.
    Misplaced,
    /// `manhattan`: each tile must go its rows and columns from home.
    #[default]
    Manhattan,
    /// `linear-conflicts`: Manhattan distance, and two more moves for each tile that must leave its
    /// own row or column and come back.
    LinearConflicts,
}

/// The parts of the heuristics for one board, in single-tile moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Estimates {
    /// The tiles that are not at home.
    pub misplaced: u32,
    /// The sum of each tile's rows and columns from home.
    pub manhattan: u32,
    /// The fewest tiles that must leave their own row or column, so that the others there can pass.
    pub linear_conflicts: u32,
    lower_bound: u32,
}

/// The heuristics, made ready for one goal and one scoring.
///
/// A tile that has several homes counts the nearest, and is in no conflict. With costs, each step is
/// weighed by its tile. With pushes, the sum is divided by the longest push.
///
/// Its calls take boards that have the goal's tiles, and may panic on any other.
#[derive(Clone, Debug)]
pub struct Estimator {
    classes: Classes,
    size: Size,
    scoring: Scoring,
    /// By tile, the row and column of its home if it has just one. The blank has none.
    only_homes: Vec<Option<(usize, usize)>>,
    /// By class. They are left out if each tile has one home.
    homes: Vec<Vec<usize>>,
    lowest_cost: u32,
    longest_push: u32,
    /// By tile and then by cell, what its way home costs. A large board has none of these.
    ways_home: Vec<u32>,
}

impl Estimates {
    /// No solution is shorter, in the scoring that was asked for.
    pub fn lower_bound(self) -> u32 {
        self.lower_bound
    }
}

impl Estimator {
    /// The scoring must [fit](Scoring::check_fits) the goal's tiles.
    pub fn new(classes: Classes, scoring: Scoring) -> Self {
        let size = classes.size();
        let tiles = classes.example().tiles().filter(|&tile| tile != 0);
        let homes = if classes.count() < size.cells() { classes.homes() } else { Vec::new() };
        let mut only_homes = vec![None; size.cells()];
        for (cell, tile) in classes.example().tiles().enumerate().filter(|&(_, tile)| tile != 0) {
            let has_several = homes.get(classes.of_tile(tile)).is_some_and(|homes| homes.len() > 1);
            only_homes[tile as usize] = (!has_several).then(|| size.place(cell));
        }
        let mut estimator = Self {
            only_homes,
            homes,
            lowest_cost: tiles.map(|tile| scoring.cost(tile)).min().unwrap_or(1),
            longest_push: scoring.metric().longest_push(size) as u32,
            ways_home: Vec::new(),
            classes,
            size,
            scoring,
        };
        if size.cells() <= MOST_CELLS_WORKED_OUT {
            let mut ways_home = Vec::with_capacity(size.cells().pow(2));
            for tile in 0..size.cells() as u32 {
                ways_home.extend((0..size.cells()).map(|cell| estimator.way_home(tile, cell)));
            }
            estimator.ways_home = ways_home;
        }
        estimator
    }

    /// The goal.
    pub fn classes(&self) -> &Classes {
        &self.classes
    }

    /// A heuristic's value for a board.
    pub fn value(&self, heuristic: Heuristic, board: &Position) -> u64 {
        self.value_by(heuristic, |cell| board.tile(cell))
    }

    /// The same for a board in any form, where `tile_in` gives each cell's tile.
    #[inline]
    pub fn value_by(&self, heuristic: Heuristic, tile_in: impl Fn(usize) -> u32) -> u64 {
        let cells = 0..self.size.cells();
        let way_home = |cell: usize| u64::from(self.way_home(tile_in(cell), cell));
        match heuristic {
            Heuristic::Zero => 0,
            Heuristic::Misplaced => {
                let cost_of = |cell: usize| u64::from(self.scoring.cost(tile_in(cell)));
                self.length(cells.map(|cell| way_home(cell).min(cost_of(cell))).sum(), 0)
            }
            Heuristic::Manhattan => self.length(cells.map(way_home).sum(), 0),
            Heuristic::LinearConflicts => {
                self.length(cells.map(way_home).sum(), self.linear_conflicts(&tile_in))
            }
        }
    }

    /// The strongest heuristic's value, with its parts.
    pub fn estimates(&self, board: &Position) -> Estimates {
        let mut misplaced = 0;
        let mut manhattan = 0;
        let mut cost = 0;
        for (cell, tile) in board.tiles().enumerate() {
            let steps = self.steps_home(tile, cell);
            misplaced += u32::from(steps > 0);
            manhattan += steps;
            cost += u64::from(steps) * u64::from(self.scoring.cost(tile));
        }
        let linear_conflicts = self.linear_conflicts(|cell| board.tile(cell));
        // A bound that is too large to hold is still one when it is lowered.
        let lower_bound = self.length(cost, linear_conflicts).try_into().unwrap_or(u32::MAX);
        Estimates { misplaced, manhattan, linear_conflicts, lower_bound }
    }

    /// What it costs to take a tile from a cell to its nearest home, if nothing is in the way.
    #[inline]
    pub fn way_home(&self, tile: u32, cell: usize) -> u32 {
        match self.ways_home.get(tile as usize * self.size.cells() + cell) {
            Some(&cost) => cost,
            None => self.steps_home(tile, cell) * self.scoring.cost(tile),
        }
    }

    /// The least length of a solution whose tiles' steps cost so much, besides the detours of its conflicts.
    #[inline]
    fn length(&self, cost: u64, conflicts: u32) -> u64 {
        let cost = cost + 2 * u64::from(conflicts) * u64::from(self.lowest_cost);
        cost.div_ceil(self.longest_push.into())
    }

    fn steps_home(&self, tile: u32, cell: usize) -> u32 {
        if let Some((home_row, home_column)) = self.only_homes[tile as usize] {
            let (row, column) = self.size.place(cell);
            return (row.abs_diff(home_row) + column.abs_diff(home_column)) as u32;
        }
        let class = self.classes.of_tile(tile);
        if tile == 0 || self.classes.of_cell(cell) == class {
            return 0;
        }
        let steps = self.homes[class].iter().map(|&home| self.size.steps_between(cell, home));
        steps.min().unwrap_or(0) as u32
    }

    fn linear_conflicts(&self, tile_in: impl Fn(usize) -> u32) -> u32 {
        let size = self.size;
        let home_of =
            |row, column| self.only_homes[tile_in(row * size.columns() + column) as usize];
        let mut ends = Vec::new();
        let mut leavers = 0;
        for row in 0..size.rows() {
            let homes = (0..size.columns()).filter_map(|column| home_of(row, column));
            let in_own_row = homes.filter(|&(home_row, _)| home_row == row);
            leavers += out_of_order(in_own_row.map(|(_, column)| column), &mut ends);
        }
        for column in 0..size.columns() {
            let homes = (0..size.rows()).filter_map(|row| home_of(row, column));
            let in_own_column = homes.filter(|&(_, home_column)| home_column == column);
            leavers += out_of_order(in_own_column.map(|(row, _)| row), &mut ends);
        }
        leavers
    }
}

/// The fewest numbers that must go, so that the rest increase.
///
/// This is patience sorting: `ends` keeps the least end of an increasing run of each length. A number
/// that replaces one of those ends does not lengthen the longest run.
fn out_of_order(numbers: impl Iterator<Item = usize>, ends: &mut Vec<usize>) -> u32 {
    ends.clear();
    let mut count = 0;
    for number in numbers {
        let least_larger = ends.partition_point(|&end| end < number);
        if let Some(end) = ends.get_mut(least_larger) {
            *end = number;
            count += 1;
        } else {
            ends.push(number);
        }
    }
    count
}

impl Heuristic {
    /// All of them, the weakest first.
    pub const ALL: [Self; 4] =
        [Self::Zero, Self::Misplaced, Self::Manhattan, Self::LinearConflicts];

    const fn name(self) -> &'static str {
        match self {
            Self::Zero => "zero",
            Self::Misplaced => "misplaced",
            Self::Manhattan => "manhattan",
            Self::LinearConflicts => "linear-conflicts",
        }
    }
}

impl FromStr for Heuristic {
    type Err = BoardError;

    fn from_str(name: &str) -> Result<Self, BoardError> {
        let mut all = Self::ALL.into_iter();
        all.find(|heuristic| heuristic.name().eq_ignore_ascii_case(name))
            .ok_or(BoardError::NotAHeuristic)
    }
}

impl fmt::Display for Heuristic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
