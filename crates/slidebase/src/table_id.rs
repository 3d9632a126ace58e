use core::fmt;

use slidebase_board::{Board, Metric, Mirror, Size};

pub const FORMAT_VERSION: u32 = 1;
pub const HEADER_LEN: usize = 64;

/// Which table: a shape with no more columns than rows, the cell of its goal's blank, and a metric.
///
/// It displays as the stem of the table's file name, such as `3x3-blank8` or `3x3-blank8-mtm`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TableId {
    pub(crate) shape: Size,
    pub(crate) blank: u8,
    metric: Metric,
}

impl TableId {
    /// The one single-tile table that serves `goal`.
    pub fn serving(goal: Board) -> Self {
        Self::serving_blank(goal.shape(), goal.blank())
    }

    fn serving_blank(shape: Size, blank: usize) -> Self {
        let blank = Mirror::canonical(shape, blank).cell(blank) as u8;
        Self { shape: shape.narrow(), blank, metric: Metric::SingleTile }
    }

    /// The single-tile tables that between them serve every goal of `shape` and of its transpose.
    /// Past 12 cells there are none.
    pub fn all(shape: Size) -> impl Iterator<Item = Self> {
        let cells = if shape.cells() <= Board::MAX_CELLS { shape.cells() } else { 0 };
        (0..cells).rev().filter_map(move |cell| {
            let id = Self::serving_blank(shape.narrow(), cell);
            let is_own_image = usize::from(id.blank) == cell;
            is_own_image.then_some(id)
        })
    }

    /// The table of the same boards in another metric.
    #[must_use]
    pub const fn with_metric(self, metric: Metric) -> Self {
        Self { metric, ..self }
    }

    /// The shape of the boards as the table stores them.
    pub const fn shape(self) -> Size {
        self.shape
    }

    /// How many boards it holds: half of all arrangements, which is as many as can reach a goal.
    #[inline]
    pub const fn boards(self) -> usize {
        const HALF_FACTORIAL: [usize; Board::MAX_CELLS + 1] =
            [0, 0, 1, 3, 12, 60, 360, 2520, 20_160, 181_440, 1_814_400, 19_958_400, 239_500_800];
        HALF_FACTORIAL[self.shape.cells()]
    }

    /// What the table counts as one move.
    pub const fn metric(self) -> Metric {
        self.metric
    }

    /// The goal that the table was searched from: tiles in order, around the blank.
    pub fn goal(self) -> Board {
        let tile =
            |cell: u8| if cell == self.blank { 0 } else { cell + u8::from(cell < self.blank) };
        let tiles: [u8; Board::MAX_CELLS] = core::array::from_fn(|cell| tile(cell as u8));
        Board::new(self.shape, &tiles[..self.shape.cells()]).expect("each tile is there once")
    }

    /// The goal's index. Its tiles are in order, so it is the first board of its blank's cell.
    pub const fn goal_index(self) -> usize {
        self.blank as usize * (self.boards() / self.shape.cells())
    }

    /// The table's size in bytes.
    pub const fn file_len(self) -> usize {
        HEADER_LEN + self.boards() + self.boards() / 4
    }

    /// Whether this is a 12-cell table, too large to checksum on opening or to build on demand.
    pub const fn is_large(self) -> bool {
        self.shape.cells() > 10
    }

    /// The same id, in a form whose shape the compiler knows.
    pub(crate) const fn with_constant_shape(self, shape: Size) -> Self {
        Self { shape, ..self }
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-blank{}", self.shape, self.blank)?;
        if self.metric == Metric::SingleTile { Ok(()) } else { write!(f, "-{}", self.metric) }
    }
}
