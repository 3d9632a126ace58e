use slidebase_board::Size;

/// What is known about a file beforehand.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The size that every board has.
    pub size: Option<Size>,
    /// Each board is followed by its goal.
    pub pairs: bool,
    /// The first line is a heading, whatever it looks like.
    pub heading: bool,
    /// The column or JSON key of the boards: a name, or a number from 1.
    pub column: Option<String>,
    /// Whether moves follow each board.
    pub moves: Moves,
    /// Entries carry their [`Row`](crate::Row), to be written back.
    pub keep_rows: bool,
}

/// Whether moves follow each board. The reader finds them, and does not read them.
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
