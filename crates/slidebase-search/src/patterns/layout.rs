use slidebase_board::{Position, Size};

use super::GoalKind;
use super::catalogue::Catalogue;
use super::orders::MOST_TILES;

pub const MOST_PATTERNS: usize = 48;
pub const FORMAT_1_PATTERNS: usize = 3;
/// Up to here, small tables are a good guide to any board, and a pattern may have eight tiles.
pub const MOST_SMALL_CELLS: usize = 16;

/// The patterns that have a table each, for one kind of goal.
///
/// A table also serves its pattern's mirror images. Among them, the patterns and their images divide
/// the goal's tiles in at least one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub(crate) kind: GoalKind,
    /// For each pattern, a bit for each cell where one of its tiles belongs. Unused ones are 0.
    homes: [u32; MOST_PATTERNS],
}

impl Layout {
    /// Reads a picture such as `aab/abb/ab.`: a letter from `a` on for each cell's pattern, and a
    /// dot for the blank. Several pictures, with spaces between them, give all of their patterns.
    ///
    /// The picture has no more columns than rows, and its blank in the lower right quarter. It is
    /// `None` otherwise, and past 25 cells, 48 patterns or 7 tiles a pattern. Up to 16 cells, a
    /// pattern may have 8.
    pub fn from_picture(picture: &str) -> Option<Self> {
        let mut pictures = picture.split(' ').map(read_picture);
        let (kind, mut patterns) = pictures.next()??;
        for picture in pictures {
            let (_, more) = picture.filter(|&(other_kind, _)| other_kind == kind)?;
            for homes in more {
                if !patterns.contains(&homes) {
                    patterns.push(homes);
                }
            }
        }
        Self::new(kind, &patterns)
    }

    /// `None` unless the patterns are within the limits, and can divide the tiles.
    pub(super) fn new(kind: GoalKind, patterns: &[u32]) -> Option<Self> {
        let is_pattern = |&homes: &u32| {
            let tiles = homes.count_ones() as usize;
            (1..=most_tiles(kind.size)).contains(&tiles) && homes & !kind.homes() == 0
        };
        if patterns.len() > MOST_PATTERNS || !patterns.iter().all(is_pattern) {
            return None;
        }
        let mut homes = [0; MOST_PATTERNS];
        homes[..patterns.len()].copy_from_slice(patterns);
        let divides_tiles = !Catalogue::new(kind, patterns, kind).partitions.is_empty();
        divides_tiles.then_some(Self { kind, homes })
    }

    /// The goal that the tables are searched from: tiles in order, around the blank.
    pub fn goal(&self) -> Position {
        self.kind.goal()
    }

    /// Whether it is one partition of up to 16 cells, into no more than three patterns.
    pub(super) fn fits_format_1(&self) -> bool {
        let patterns = self.patterns();
        let tiles: u32 = patterns.iter().map(|homes| homes.count_ones()).sum();
        let covered = patterns.iter().fold(0, |cells, homes| cells | homes);
        let is_one_partition = covered == self.kind.homes() && tiles == covered.count_ones();
        is_one_partition && patterns.len() <= FORMAT_1_PATTERNS && self.kind.size.cells() <= 16
    }

    pub(super) fn patterns(&self) -> &[u32] {
        let used = self.homes.iter().take_while(|&&homes| homes != 0).count();
        &self.homes[..used]
    }
}

/// A table of more tiles would take gigabytes.
pub fn most_tiles(size: Size) -> usize {
    if size.cells() <= MOST_SMALL_CELLS { MOST_TILES } else { MOST_TILES - 1 }
}

/// `None` unless the letters, with none left out, cover every cell but the blank's.
fn read_picture(picture: &str) -> Option<(GoalKind, Vec<u32>)> {
    let letters = picture.replace('/', "");
    let rows = picture.split('/').count();
    let size = Size::new(rows, letters.len() / rows).ok()?;
    let kind = GoalKind::new(size, letters.find('.')?)?;
    let cells_with = |letter: u8| -> u32 {
        let cells = letters.bytes().zip(0..size.cells());
        cells.map(|(found, cell)| u32::from(found == letter) << cell).sum()
    };
    let patterns: Vec<u32> =
        (b'a'..=b'z').map(cells_with).take_while(|&homes| homes != 0).collect();
    (patterns.iter().sum::<u32>() == kind.homes()).then_some((kind, patterns))
}
