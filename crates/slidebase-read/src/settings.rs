use slidebase_board::{BoardError, Position, Size};

use crate::record::Parsed;

/// What is known about a file beforehand. The last two fields never change how it is read.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadSettings {
    /// The size that every board has.
    pub size: Option<Size>,
    /// The number, letter or mark that is the blank.
    pub blank: Option<String>,
    /// A board with alike tiles or several blanks, if every board must have the same.
    pub repeats: Option<Position>,
    /// Each board is followed by its goal.
    pub pairs: bool,
    /// The first line is a heading, whatever it looks like.
    pub heading: bool,
    /// The field of the boards: a name, or a number from 1.
    pub column: Option<String>,
    /// The one board that all of the file's moves are for.
    pub board: Option<Position>,
    /// Whether moves come with each board.
    pub moves: Moves,
    /// The fields of the moves. A record gives an item for each.
    pub moves_columns: Vec<String>,
    /// Any moves are named in a note, though they are not read.
    pub note_moves: bool,
    /// Entries carry their [`Row`](crate::Row), to be written back.
    pub keep_rows: bool,
    /// Entries carry the other members of their JSON object.
    pub keep_members: bool,
}

/// Whether moves come with each board. The reader finds them, and does not play them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Moves {
    /// There are none.
    #[default]
    Absent,
    /// They are letters, words or arrows.
    Directions,
    /// They may be numbers, and so look like a row of tiles.
    MaybeNumbers,
}

/// Who may be waiting for an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Writer {
    /// It is answered after a board on one line, or a grid whose size is known.
    Program,
    /// A person at a terminal is answered after any square grid too.
    Person,
}

impl ReadSettings {
    pub(crate) fn has_moves(&self) -> bool {
        self.moves != Moves::Absent
    }

    #[inline]
    pub(crate) fn parse(&self, text: &str) -> Result<Position, BoardError> {
        match &self.repeats {
            Some(goal) => goal.parse_rearranged(text, self.blank.as_deref()),
            None => Position::parse_with_blank(text, self.size, self.blank.as_deref()),
        }
    }

    /// Like [`parse`](Self::parse), for a board that will be used. `size` is for one with no rows.
    #[inline]
    pub(crate) fn read(&self, text: &str, size: Option<Size>) -> Parsed {
        if self.repeats.is_some() {
            return Ok((self.parse(text)?, None));
        }
        Ok(Position::parse_with_assumption(text, self.size.or(size), self.blank.as_deref())?)
    }

    /// A plain board that could be nothing else. Four cells could be a row, and so could an open list.
    #[inline(always)]
    pub(crate) fn parse_plain_line(&self, line: &str) -> Option<Position> {
        let text = line.strip_suffix('\r').unwrap_or(line);
        if text.len() < 9 || text.ends_with(',') {
            return None;
        }
        let board = Position::parse_plain(text, self.size)?;
        (self.blank.is_none() && self.repeats.is_none() && board.size().cells() > 4)
            .then_some(board)
    }
}
