/// Where one pattern's tiles are, and how far that is from their homes.
///
/// Bits 0 to 15 are the occupied cells. From bit 16 come the tiles in reading order, three bits
/// each, named 0, 1, 2 and so on by the order of their homes. From bit 40 comes the distance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placement(u64);

const ORDER_SHIFT: u32 = 16;
const DISTANCE_SHIFT: u32 = 40;
const DISTANCE_BITS: u64 = u64::MAX << DISTANCE_SHIFT;

impl Placement {
    /// The tiles whose homes are `pattern`, given the home of the tile in each cell.
    pub fn of(pattern: u16, homes: &[usize]) -> Self {
        let mut bits = 0;
        let mut place = 0;
        for (cell, &home) in homes.iter().enumerate() {
            if pattern & (1 << home) != 0 {
                let name = u64::from(count_before(pattern, home as u8));
                bits |= (1 << cell) | (name << (ORDER_SHIFT + 3 * place));
                place += 1;
            }
        }
        Self(bits)
    }

    #[inline(always)]
    pub fn cells(self) -> u16 {
        self.0 as u16
    }

    #[inline(always)]
    pub fn order(self) -> u32 {
        (self.0 >> ORDER_SHIFT) as u32 & 0xFF_FFFF
    }

    #[inline(always)]
    pub fn distance(self) -> u8 {
        (self.0 >> DISTANCE_SHIFT) as u8
    }

    pub fn at_distance(self, distance: u8) -> Self {
        Self((self.0 & !DISTANCE_BITS) | (u64::from(distance) << DISTANCE_SHIFT))
    }

    /// After the tile in one cell goes to a free one. The distance is still the old one.
    #[inline(always)]
    pub fn slide(self, from: u8, to: u8) -> Self {
        let CellSlide { occupied, old_place, new_place } = CellSlide::new(self.cells(), from, to);
        let order = reorder(self.order(), old_place, new_place);
        Self((self.0 & DISTANCE_BITS) | (u64::from(order) << ORDER_SHIFT) | u64::from(occupied))
    }

    /// Whether a neighbour whose entry holds `bit` is further than this.
    ///
    /// An entry is bit 1 of the distance. From 9, say, the neighbours are at 8 = 0b1000 and
    /// 10 = 0b1010, and that bit tells them apart.
    #[inline(always)]
    pub fn rises_to(self, bit: bool) -> bool {
        (self.distance().wrapping_add(1) & 2 != 0) == bit
    }

    /// With a distance that is one more if it has risen, and otherwise one less.
    #[inline(always)]
    pub fn stepped(self, has_risen: bool) -> Self {
        let change = (2 * u64::from(has_risen)).wrapping_sub(1);
        Self(self.0.wrapping_add(change << DISTANCE_SHIFT))
    }
}

/// What a slide does to a pattern's cells.
pub struct CellSlide {
    /// The occupied cells afterwards.
    pub occupied: u16,
    /// The tile's place among the pattern's, in reading order.
    pub old_place: u32,
    pub new_place: u32,
}

impl CellSlide {
    #[inline(always)]
    pub fn new(before: u16, from: u8, to: u8) -> Self {
        let occupied = before ^ (1 << from) ^ (1 << to);
        Self {
            occupied,
            old_place: count_before(before, from),
            new_place: count_before(occupied, to),
        }
    }
}

/// Takes the tile at one place of an order out, and puts it back in at another.
#[inline(always)]
pub fn reorder(order: u32, from: u32, to: u32) -> u32 {
    let tile = (order >> (3 * from)) & 7;
    let below_from = (1 << (3 * from)) - 1;
    let below_to = (1 << (3 * to)) - 1;
    let others = (order & below_from) | ((order >> 3) & !below_from);
    (others & below_to) | (tile << (3 * to)) | ((others & !below_to) << 3)
}

#[inline(always)]
fn count_before(cells: u16, cell: u8) -> u32 {
    (u32::from(cells) & ((1 << cell) - 1)).count_ones()
}
