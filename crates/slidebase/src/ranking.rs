use crate::{Board, Cursor, Mirror, Size, TableError, TableId};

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
    units: [u64; Board::MAX_CELLS],
    /// For each tile, its name in the table.
    names: [u8; 16],
    /// For each name in the table, the tile.
    originals: [u8; 16],
}

impl Ranking {
    /// The numbering for `goal`.
    pub fn new(goal: Board) -> Self {
        let shape = goal.shape();
        let table = TableId::serving(goal);
        let mirror = Mirror::canonical(shape, goal.blank());
        let mut ranking =
            Self { goal, table, mirror, units: [0; _], names: [0; _], originals: [0; _] };
        let own_goal = table.goal();
        for (cell, &tile) in goal.tiles().iter().enumerate() {
            let image = mirror.cell(cell);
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

    /// What takes the goal's cells and moves to the table's.
    pub const fn mirror(&self) -> Mirror {
        self.mirror
    }

    /// What the table calls one of the goal's tiles.
    #[inline(always)]
    pub const fn name(&self, tile: u8) -> u8 {
        self.names[tile as usize % 16]
    }

    /// The single-tile table whose indices these are. The multi-tile one has the same.
    pub const fn table(&self) -> TableId {
        self.table
    }

    /// The board's index, below [`TableId::boards`], or `None` if it cannot reach the goal.
    #[inline]
    pub fn rank(&self, board: &Board) -> Result<Option<usize>, TableError> {
        self.with_cursor(board, Cursor::index)
    }

    /// The board at an index, or `None` past the end.
    pub fn unrank(&self, index: usize) -> Option<Board> {
        let cells = Cursor::at(self.table, index)?.cells();
        let name_in = |unit: u64| cells.wrapping_shr(unit.trailing_zeros()) as usize % 16;
        let shape = self.goal.shape();
        let tiles = self.units.map(|unit| self.originals[name_in(unit)]);
        Board::new(shape, &tiles[..shape.cells()]).ok()
    }

    /// What `answer` makes of the board's cursor, or `None` if the board cannot reach the goal.
    #[inline(always)]
    pub(crate) fn with_cursor<T>(
        &self,
        board: &Board,
        answer: impl FnOnce(Cursor) -> T,
    ) -> Result<Option<T>, TableError> {
        if board.shape() != self.goal.shape() {
            return Err(TableError::OtherSize { board: board.shape(), goal: self.goal.shape() });
        }
        // The same work twice, so that the 3x3's is compiled with its sizes as constants.
        Ok(match self.table.shape {
            Size::EIGHT_PUZZLE => {
                let table = self.table.with_constant_shape(Size::EIGHT_PUZZLE);
                Cursor::of(table, self.renamed(board, table)).map(answer)
            }
            _ => Cursor::of(self.table, self.renamed(board, self.table)).map(answer),
        })
    }

    #[inline(always)]
    fn renamed(&self, board: &Board, table: TableId) -> u64 {
        let cells = board.padded().iter().zip(&self.units).take(table.shape.cells());
        cells.map(|(&tile, unit)| u64::from(self.name(tile)) * unit).sum()
    }
}
