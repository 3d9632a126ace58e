use slidebase_board::{Board, Mirror, Position, Size};

use super::cells::MOST_CELLS;

/// The goals that one set of pattern tables serves.
///
/// Like a full table's, the size has no more columns than rows, and the blank is in its lower right
/// quarter. A mirror and a renaming turn any goal into one of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GoalKind {
    pub size: Size,
    pub blank: usize,
}

impl GoalKind {
    /// `None` if the goal is too large for pattern tables.
    pub fn of(goal: &Position) -> Option<Self> {
        (goal.size().cells() <= MOST_CELLS).then(|| Self::mirrored(goal.size(), goal.blank()))
    }

    /// `None` unless that is a kind as it stands, with no mirror.
    pub fn new(size: Size, blank: usize) -> Option<Self> {
        let kind = Self { size, blank };
        let fits = size.cells() <= MOST_CELLS && blank < size.cells();
        (fits && Self::mirrored(size, blank) == kind).then_some(kind)
    }

    /// Of a goal that is not too large.
    pub fn mirrored(size: Size, blank: usize) -> Self {
        Self { size: size.narrow(), blank: Mirror::canonical(size, blank).cell(blank) }
    }

    pub fn all() -> Vec<Self> {
        let mut kinds = Vec::new();
        for columns in 2..=MOST_CELLS.isqrt() {
            for rows in columns..=MOST_CELLS / columns {
                let size = Size::new(rows, columns).expect("the sides are within the limits");
                kinds.extend((0..size.cells()).filter_map(|blank| Self::new(size, blank)));
            }
        }
        kinds
    }

    /// Whether files are built for it. Smaller sizes have full tables.
    pub fn can_have_file(self) -> bool {
        cfg!(feature = "files") && self.size.cells() > Board::MAX_CELLS
    }

    /// The goal that the tables are searched from: tiles in order, around the blank.
    pub fn goal(self) -> Position {
        let mut tiles: Vec<u32> = (1..self.size.cells() as u32).collect();
        tiles.insert(self.blank, 0);
        Position::new(tiles, Some(self.size)).expect("each tile is there once")
    }

    /// A bit for each cell where a tile belongs.
    pub fn homes(self) -> u32 {
        ((1 << self.size.cells()) - 1) ^ (1 << self.blank)
    }
}
