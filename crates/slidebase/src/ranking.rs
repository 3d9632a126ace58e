use crate::{Board, Cursor, LookupError, Move, Shape, TableId};

/// Numbers the boards that can reach one goal, as the table that serves the goal does.
///
/// Mirroring the goal and renaming its tiles turns it into a table's own goal. A board's rank is
/// the index of the board that the same change makes of it. No table has to be open.
///
/// ```
/// use slidebase::{Board, Ranking};
///
/// let ranking = Ranking::new("123456780".parse()?);
/// let board: Board = "867254301".parse()?;
/// let rank = ranking.rank(&board)?.expect("it is solvable");
/// assert_eq!(ranking.unrank(rank), Some(board));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ranking {
    goal: Board,
    table: TableId,
    mirror: Mirror,
    /// For each cell, the unit of its nibble in the board that a [`Cursor`] ranks.
    units: [u64; Shape::MAX_CELLS],
    /// For each tile its name in the table, and the other way round.
    names: [u8; 16],
    originals: [u8; 16],
}

/// Flips of the rows and columns, and after them a transposition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Mirror {
    flip_rows: bool,
    flip_columns: bool,
    transpose: bool,
}

impl Mirror {
    /// Takes the goal's blank as far down and right as it goes, on the narrow shape.
    fn for_goal(goal: Board) -> Self {
        let (rows, columns) = (goal.shape().rows(), goal.shape().columns());
        let (row, column) = (goal.blank() / columns, goal.blank() % columns);
        let (other_row, other_column) = (rows - 1 - row, columns - 1 - column);
        let above_diagonal = row.max(other_row) < column.max(other_column);
        Self {
            flip_rows: row < other_row,
            flip_columns: column < other_column,
            transpose: rows < columns || rows == columns && above_diagonal,
        }
    }

    fn cell(self, shape: Shape, cell: usize) -> usize {
        let (rows, columns) = (shape.rows(), shape.columns());
        let (row, column) = (cell / columns, cell % columns);
        let row = if self.flip_rows { rows - 1 - row } else { row };
        let column = if self.flip_columns { columns - 1 - column } else { column };
        if self.transpose { column * rows + row } else { row * columns + column }
    }
}

impl Ranking {
    /// The numbering for `goal`.
    pub fn new(goal: Board) -> Self {
        let (shape, mirror) = (goal.shape(), Mirror::for_goal(goal));
        let table =
            TableId { shape: shape.narrow(), blank: mirror.cell(shape, goal.blank()) as u8 };
        let (units, names, originals) = Default::default();
        let mut ranking = Self { goal, table, mirror, units, names, originals };
        let own_goal = table.goal();
        for (cell, &tile) in goal.tiles().iter().enumerate() {
            let image = mirror.cell(shape, cell);
            let name = own_goal.tiles()[image];
            ranking.units[cell] = 1 << (4 * (shape.cells() - 1 - image));
            ranking.names[usize::from(tile)] = name;
            ranking.originals[usize::from(name)] = tile;
        }
        ranking
    }

    /// The goal that the numbered boards can reach.
    pub const fn goal(&self) -> Board {
        self.goal
    }

    /// The table whose indices these are.
    pub const fn table(&self) -> TableId {
        self.table
    }

    /// The board's index, below [`Shape::boards`], or `None` if it cannot reach the goal.
    #[inline]
    pub fn rank(&self, board: &Board) -> Result<Option<usize>, LookupError> {
        self.with_cursor(board, Cursor::index)
    }

    /// The board at an index, or `None` past the end.
    pub fn unrank(&self, index: usize) -> Option<Board> {
        let cells = Cursor::at(self.table, index)?.cells();
        let name_in = |cell: usize| cells >> self.units[cell].trailing_zeros() & 15;
        Some(Board::from_fn(self.goal.shape(), |cell| self.originals[name_in(cell) as usize]))
    }

    /// What `then` makes of the board's cursor, or `None` if the board cannot reach the goal.
    #[inline(always)]
    pub(crate) fn with_cursor<T>(
        &self,
        board: &Board,
        then: impl FnOnce(Cursor) -> T,
    ) -> Result<Option<T>, LookupError> {
        if board.shape() != self.goal.shape() {
            return Err(LookupError::OtherShape { board: board.shape(), goal: self.goal.shape() });
        }
        // The same work twice, so that the 3x3's is compiled with its sizes as constants.
        Ok(match self.table.shape {
            Shape::EIGHT_PUZZLE => {
                let table = TableId { shape: Shape::EIGHT_PUZZLE, ..self.table };
                Cursor::of(table, self.renamed(board, table)).map(then)
            }
            _ => Cursor::of(self.table, self.renamed(board, self.table)).map(then),
        })
    }

    #[inline(always)]
    fn renamed(&self, board: &Board, table: TableId) -> u64 {
        let name = |tile: u8| u64::from(self.names[usize::from(tile % 16)]);
        let cells = board.tiles.iter().zip(&self.units).take(table.shape.cells());
        cells.map(|(&tile, unit)| name(tile) * unit).sum()
    }

    /// What a move on the goal's shape is on the table's.
    pub(crate) fn table_move(&self, step: Move) -> Move {
        let Mirror { flip_rows, flip_columns, transpose } = self.mirror;
        let flip = if matches!(step, Move::Up | Move::Down) { flip_rows } else { flip_columns };
        Move::ALL[step as usize ^ usize::from(flip) ^ (2 * usize::from(transpose))]
    }
}
