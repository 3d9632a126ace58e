use alloc::{boxed::Box, vec, vec::Vec};
use core::{fmt, str::FromStr};

use crate::{BoardError, Classes, Position, Scoring, Size, spelling, tiles};

/// A goal: a named pattern that fits any size, one board, or a part of one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// `ordered`: tiles in reading order, then the blank, as in `123456780`.
    #[default]
    Ordered,
    /// `snail`: tiles in a clockwise spiral that ends at the blank, as in `123804765`.
    Snail,
    /// `blank-first`: the blank, then tiles in reading order, as in `012345678`.
    BlankFirst,
    /// `rows`: each tile anywhere in the row that `ordered` gives it, and the blank last.
    Rows,
    /// `fringe`: each tile anywhere in its fringe, and the blank last. The first fringe is the top row
    /// with the left column, and each later one is that of the board inside the one before.
    Fringe,
    /// Exactly this board, which may have alike tiles or several blanks.
    Board(Position),
    /// Some cells of a board, as in `1 2 3/? ? ?/? ? ?`.
    Part(Box<PartialBoard>),
}

/// A board with two or more cells that take any tile, or the blank.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PartialBoard {
    /// The tiles that are left out fill those cells in order, and then the blank.
    example: Position,
    takes_any: Vec<bool>,
}

impl Goal {
    /// The named goals that are one board at each size, with their names.
    pub const NAMED: &[(&str, Self)] =
        &[("ordered", Self::Ordered), ("snail", Self::Snail), ("blank-first", Self::BlankFirst)];
    const NAMED_GROUPINGS: &[(&str, Self)] = &[("rows", Self::Rows), ("fringe", Self::Fringe)];

    /// The goal that has this name, in any case.
    pub fn named(text: &str) -> Option<Self> {
        let name = text.trim();
        let (_, goal) = Self::names().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(goal.clone())
    }

    fn names() -> impl Iterator<Item = &'static (&'static str, Self)> {
        Self::NAMED.iter().chain(Self::NAMED_GROUPINGS)
    }

    /// Reads a name, or a board as [`Position::parse_with_blank`] does. Here a tile or the blank may be
    /// repeated, or else `?` may stand for any tile.
    pub fn parse(text: &str, size: Option<Size>, blank: Option<&str>) -> Result<Self, BoardError> {
        if let Some(goal) = Self::named(text) {
            return Ok(goal);
        }
        let with_repeats = spelling::read_with_repeats(text, size, blank);
        if let Ok((size, cells)) = &with_repeats
            && cells.contains(&None)
        {
            return Self::part(*size, cells);
        }
        match Position::parse_with_blank(text, size, blank) {
            Ok(board) => Ok(Self::Board(board)),
            Err(
                BoardError::Repeated { missing: 1.., .. }
                | BoardError::SeveralBlanks { .. }
                | BoardError::TwoBoards,
            ) => {
                let (size, cells) = with_repeats?;
                Position::with_repeats(size, cells.into_iter().flatten().collect()).map(Self::Board)
            }
            Err(cause) => Err(cause),
        }
    }

    fn part(size: Size, cells: &[Option<u32>]) -> Result<Self, BoardError> {
        let count = cells.len();
        let mut is_named = vec![false; count];
        for &tile in cells.iter().flatten() {
            let too_high = BoardError::HighTile { tile, cells: count };
            if core::mem::replace(is_named.get_mut(tile as usize).ok_or(too_high)?, true) {
                let other = if tile == 0 { "several blanks" } else { "alike tiles" };
                return Err(BoardError::Unsupported { one: "a part of a board (`?`)", other });
            }
        }
        let mut left_out = (1..=count).map(|tile| tile % count).filter(|&tile| !is_named[tile]);
        let fill = |cell: &Option<u32>| cell.or_else(|| left_out.next().map(|tile| tile as u32));
        let example = Position::new(cells.iter().filter_map(fill).collect(), Some(size))?;
        let takes_any: Vec<bool> = cells.iter().map(Option::is_none).collect();
        if takes_any.iter().filter(|&&takes_any| takes_any).count() == 1 {
            return Ok(Self::Board(example));
        }
        Ok(Self::Part(Box::new(PartialBoard { example, takes_any })))
    }

    /// The size, if this goal has only one.
    pub fn size(&self) -> Option<Size> {
        match self {
            Self::Board(board) => Some(board.size()),
            Self::Part(part) => Some(part.example.size()),
            _ => None,
        }
    }

    /// Whether it is the usual kind of goal: one board, of different tiles and one blank.
    pub fn is_usual(&self) -> bool {
        !matches!(self, Self::Rows | Self::Fringe | Self::Part(_))
            && self.board_with_repeats().is_none()
    }

    /// Whether it [is usual](Self::is_usual), and every tile's move counts 1 in that scoring.
    pub fn is_usual_with(&self, scoring: &Scoring) -> bool {
        self.is_usual() && *scoring == Scoring::default()
    }

    /// Its board, if that has alike tiles or several blanks. Any board for it must have the same.
    pub fn board_with_repeats(&self) -> Option<&Position> {
        match self {
            Self::Board(board) if board.has_repeats() => Some(board),
            _ => None,
        }
    }

    /// The board that meets the goal at `size`, or one of those that do. A goal that has a size of its
    /// own keeps that.
    pub fn at(&self, size: Size) -> Position {
        let after = |place: usize| ((place + 1) % size.cells()) as u32;
        match self {
            Self::Ordered | Self::Rows | Self::Fringe => Position::from_fn(size, after),
            Self::Snail => Position::from_fn(size, |cell| after(along_spiral(size, cell))),
            Self::BlankFirst => Position::from_fn(size, |cell| cell as u32),
            Self::Board(board) => board.clone(),
            Self::Part(part) => part.example.clone(),
        }
    }

    /// The same goal for boards of `size`, with a board in place of any name that stands for one.
    #[must_use]
    pub fn written_out(&self, size: Size) -> Self {
        if self.is_usual() { Self::Board(self.at(size)) } else { self.clone() }
    }

    /// The goal at `size`, as classes of interchangeable tiles.
    pub fn classes(&self, size: Size) -> Classes {
        let example = self.at(size);
        let cells = example.size().cells();
        Classes::new(example.clone(), |cell| match self {
            Self::Rows | Self::Fringe if cell == cells - 1 => cells,
            Self::Rows => size.place(cell).0,
            Self::Fringe => size.place(cell).0.min(size.place(cell).1),
            Self::Part(part) if part.takes_any[cell] => cells,
            _ => example.tile(cell) as usize,
        })
    }

    /// Whether a board is at the goal.
    pub fn is_met_by(&self, board: &Position) -> bool {
        match self {
            Self::Board(goal) => board == goal,
            _ if self.is_usual() => *board == self.at(board.size()),
            _ => self.classes(board.size()).is_met_by(board),
        }
    }

    /// Whether any moves lead from a board to the goal. It takes linear time.
    pub fn is_reached_from(&self, board: &Position) -> bool {
        match self {
            Self::Board(goal) => board.reaches(goal),
            _ if self.is_usual() => board.reaches(&self.at(board.size())),
            _ => self.classes(board.size()).is_reached_from(board),
        }
    }
}

/// How many cells come before this one on a clockwise spiral from the first.
fn along_spiral(size: Size, cell: usize) -> usize {
    let (row, column) = size.place(cell);
    let ring = row.min(column).min(size.rows() - 1 - row).min(size.columns() - 1 - column);
    let height = size.rows() - 2 * ring;
    let width = size.columns() - 2 * ring;
    let in_outer_rings = size.cells() - height * width;
    // The ring goes from its top left corner to the bottom right one, and then back.
    let from_corner = (row - ring) + (column - ring);
    let is_top_or_right = row == ring || column == ring + width - 1;
    let ring_len = 2 * (height + width - 2);
    in_outer_rings + if is_top_or_right { from_corner } else { ring_len - from_corner }
}

impl From<Position> for Goal {
    fn from(board: Position) -> Self {
        Self::Board(board)
    }
}

impl FromStr for Goal {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        Self::parse(text, None, None)
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board(board) => board.fmt(f),
            Self::Part(part) => {
                let cells = part.example.tiles().zip(&part.takes_any).map(|(tile, &takes_any)| {
                    fmt::from_fn(move |f| if takes_any { f.write_str("?") } else { tile.fmt(f) })
                });
                tiles::write(f, part.example.size(), cells)
            }
            _ => Self::names().find(|(_, goal)| goal == self).ok_or(fmt::Error)?.0.fmt(f),
        }
    }
}
