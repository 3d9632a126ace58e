use slidebase_board::{Mirror, Position, Size};

pub const MOST_PATTERNS: usize = 3;
const MOST_TILES: usize = 8;
const MOST_CELLS: usize = 16;

/// How the tiles of a goal are divided into patterns.
///
/// Like a full table, a layout has a size with no more columns than rows, and a blank in its lower
/// right quarter. It serves every goal that a mirror and a renaming turn into that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub(super) size: Size,
    pub(super) blank: usize,
    /// For each pattern, a bit for each cell where one of its tiles belongs. Unused ones are 0.
    pub(super) homes: [u16; MOST_PATTERNS],
}

impl Layout {
    /// The size that has large tables.
    pub const LARGE: Size = Size::FIFTEEN_PUZZLE;

    /// Reads a picture such as `aab/abb/ab.`: a letter from `a` to `c` for each cell's pattern, and
    /// a dot for the blank. `None` past 16 cells or 8 tiles a pattern, or if no goal mirrors to it.
    pub fn from_picture(picture: &str) -> Option<Self> {
        let letters = picture.replace('/', "");
        let rows = picture.split('/').count();
        let size = Size::new(rows, letters.len() / rows).ok()?;
        let cells_with = |letter: u8| {
            let cells = letters.bytes().zip(0..MOST_CELLS);
            cells.map(|(found, cell)| u16::from(found == letter) << cell).sum()
        };
        Self::new(size, letters.find('.')?, (*b"abc").map(cells_with))
    }

    /// `None` unless the patterns divide the tiles among them, and some goal mirrors to this one.
    pub(super) fn new(size: Size, blank: usize, homes: [u16; MOST_PATTERNS]) -> Option<Self> {
        if size.cells() > MOST_CELLS || blank >= size.cells() {
            return None;
        }
        let tiles = homes.map(|homes| homes.count_ones() as usize);
        let covered = homes.iter().fold(1 << blank, |cells, &homes| cells | u32::from(homes));
        let covers_each_cell_once =
            covered == (1 << size.cells()) - 1 && tiles.iter().sum::<usize>() == size.cells() - 1;
        let are_unused_last = tiles.is_sorted_by_key(|&tiles| tiles == 0);
        let are_small = tiles.iter().all(|&tiles| tiles <= MOST_TILES);
        if !(covers_each_cell_once && are_unused_last && are_small) {
            return None;
        }
        let layout = Self { size, blank, homes };
        layout.serves(&layout.goal()).then_some(layout)
    }

    /// The layouts that build in a moment, one for each kind of goal.
    pub(crate) fn all_small(size: Size) -> impl Iterator<Item = Self> {
        let tiles_per_pattern = if size.cells() > 12 { 7 } else { 6 };
        (0..size.cells()).filter_map(move |blank| match size {
            Self::LARGE => Self::with_blank("aaab/aaab/cbbb/ccb.", blank),
            _ => Self::in_reading_order(size, blank, tiles_per_pattern),
        })
    }

    /// The 7 and 8 tiles of the 4x4's large tables.
    #[cfg(feature = "files")]
    pub(super) fn large(blank: usize) -> Option<Self> {
        Self::in_reading_order(Self::LARGE, blank, MOST_TILES)
    }

    fn in_reading_order(size: Size, blank: usize, tiles: usize) -> Option<Self> {
        let mut homes = [0; MOST_PATTERNS];
        for (tile, cell) in (0..size.cells()).filter(|&cell| cell != blank).enumerate() {
            homes[tile / tiles] |= 1 << cell;
        }
        Self::new(size, blank, homes)
    }

    /// The picture, with its blank and the tile in that cell swapped.
    fn with_blank(picture: &str, blank: usize) -> Option<Self> {
        let drawn = Self::from_picture(picture)?;
        let both_cells = (1 << blank) | (1 << drawn.blank);
        let swap = |homes: u16| if homes & (1 << blank) == 0 { homes } else { homes ^ both_cells };
        Self::new(drawn.size, blank, drawn.homes.map(swap))
    }

    /// Whether tables of this layout can guide a search towards `goal`.
    pub fn serves(&self, goal: &Position) -> bool {
        goal.size().narrow() == self.size
            && Mirror::canonical(goal.size(), goal.blank()).cell(goal.blank()) == self.blank
    }

    /// The goal that the tables are searched from: tiles in order, around the blank.
    pub fn goal(&self) -> Position {
        let mut tiles: Vec<u32> = (1..self.size.cells() as u32).collect();
        tiles.insert(self.blank, 0);
        Position::new(tiles, Some(self.size)).expect("each tile is there once")
    }

    pub(crate) fn patterns(&self) -> impl Iterator<Item = u16> + use<> {
        self.homes.into_iter().filter(|&homes| homes != 0)
    }

    pub(crate) fn pattern_of(&self, home: usize) -> Option<usize> {
        self.patterns().position(|homes| homes & (1 << home) != 0)
    }
}
