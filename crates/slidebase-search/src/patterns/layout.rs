use slidebase_board::{Mirror, Position, Size};

pub const MOST_PATTERNS: usize = 3;
pub const MOST_TILES: usize = 8;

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
        let (cells, rows) = (picture.replace('/', ""), picture.split('/').count());
        let size = Size::new(rows, cells.len() / rows).ok().filter(|size| size.cells() <= 16)?;
        let bits =
            |letter| cells.bytes().zip(0..16).map(|(c, at)| u16::from(c == letter) << at).sum();
        Self::checked(size, cells.find('.')?, (*b"abc").map(bits))
    }

    pub(super) fn checked(size: Size, blank: usize, homes: [u16; MOST_PATTERNS]) -> Option<Self> {
        let layout = Self { size, blank, homes };
        let tiles = homes.map(|homes| homes.count_ones() as usize);
        let is_whole = size.cells() <= 16
            && blank < size.cells()
            && tiles.iter().sum::<usize>() + 1 == size.cells()
            && homes.iter().fold(1 << blank, |all, &homes| all | u32::from(homes)) + 1
                == 1 << size.cells();
        let are_in_use = tiles.is_sorted_by_key(|&tiles| tiles == 0);
        let fits = is_whole && are_in_use && tiles.iter().all(|&tiles| tiles <= MOST_TILES);
        (fits && layout.serves(&layout.goal())).then_some(layout)
    }

    /// The layouts that build in a moment, one for each kind of goal.
    pub(crate) fn all_small(size: Size) -> impl Iterator<Item = Self> {
        (0..size.cells()).filter_map(move |blank| match size {
            Self::LARGE => Self::with_blank("aaab/aaab/cbbb/ccb.", blank),
            _ => Self::in_reading_order(size, blank, if size.cells() > 12 { 7 } else { 6 }),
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
        Self::checked(size, blank, homes)
    }

    /// The picture, with its blank and the tile in that cell swapped.
    fn with_blank(picture: &str, blank: usize) -> Option<Self> {
        let drawn = Self::from_picture(picture)?;
        let swap = |homes: u16| homes ^ ((homes >> blank & 1) * (1 << blank | 1 << drawn.blank));
        Self::checked(drawn.size, blank, drawn.homes.map(swap))
    }

    /// Whether tables of this layout can guide a search towards `goal`.
    pub fn serves(&self, goal: &Position) -> bool {
        goal.size().narrow() == self.size
            && Mirror::settling(goal.size(), goal.blank()).cell(goal.blank()) == self.blank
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
        self.patterns().position(|homes| homes >> home & 1 == 1)
    }
}
