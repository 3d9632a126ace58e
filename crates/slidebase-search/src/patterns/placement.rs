/// Where one pattern's tiles are, and how far that is from their homes.
///
/// Bits 0 to 15 are the occupied cells. From bit 16 come the tiles in reading order, three bits
/// each, named 0, 1, 2 and so on by the order of their homes. From bit 40 comes the distance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placement(u64);

const DISTANCE: u32 = 40;

impl Placement {
    /// The tiles whose homes are `pattern`, given the home of the tile in each cell.
    pub fn of(pattern: u16, homes: &[usize]) -> Self {
        let own = homes.iter().enumerate().filter(|&(_, &home)| pattern >> home & 1 == 1);
        let bits = own.zip(0..).map(|((cell, &home), at)| {
            1 << cell | u64::from(before(pattern, home as u8)) << (16 + 3 * at)
        });
        Self(bits.sum())
    }

    #[inline(always)]
    pub fn cells(self) -> u16 {
        self.0 as u16
    }

    #[inline(always)]
    pub fn order(self) -> u32 {
        (self.0 >> 16) as u32 & 0xFF_FFFF
    }

    #[inline(always)]
    pub fn distance(self) -> u8 {
        (self.0 >> DISTANCE) as u8
    }

    pub fn at_distance(self, distance: u8) -> Self {
        Self((self.0 % (1 << DISTANCE)) | (u64::from(distance) << DISTANCE))
    }

    /// After the tile in one cell goes to a free one. The distance is still the old one.
    #[inline(always)]
    pub fn slide(self, from: u8, to: u8) -> Self {
        let (cells, old_place, new_place) = slide_cells(self.cells(), from, to);
        let order = reorder(self.order(), old_place, new_place);
        Self(self.0 >> DISTANCE << DISTANCE | u64::from(order) << 16 | u64::from(cells))
    }

    /// Whether a neighbour whose entry holds `bit` is further than this.
    ///
    /// An entry is bit 1 of the distance. From 9, say, the neighbours are at 8 = 0b1000 and
    /// 10 = 0b1010, and that bit tells them apart.
    #[inline(always)]
    pub fn rises_to(self, bit: bool) -> bool {
        (self.distance().wrapping_add(1) & 2 != 0) == bit
    }

    #[inline(always)]
    pub fn stepped(self, has_risen: bool) -> Self {
        Self(self.0.wrapping_add((2 * u64::from(has_risen)).wrapping_sub(1) << DISTANCE))
    }
}

/// The occupied cells after a slide, and the tile's place in reading order before and after.
#[inline(always)]
pub fn slide_cells(cells: u16, from: u8, to: u8) -> (u16, u32, u32) {
    let after = cells ^ 1 << from ^ 1 << to;
    (after, before(cells, from), before(after, to))
}

/// Takes the tile at one place of an order out, and puts it back in at another.
#[inline(always)]
pub fn reorder(order: u32, from: u32, to: u32) -> u32 {
    let (tile, below_from, below_to) =
        (order >> (3 * from) & 7, (1 << (3 * from)) - 1, (1 << (3 * to)) - 1);
    let others = order & below_from | order >> 3 & !below_from;
    others & below_to | tile << (3 * to) | (others & !below_to) << 3
}

#[inline(always)]
fn before(cells: u16, cell: u8) -> u32 {
    (u32::from(cells) & ((1 << cell) - 1)).count_ones()
}
