//! The order of a pattern's tiles as they are read, by its Cantor rank.
//!
//! A tile's *place* is its number in that order. Its *digit* counts the smaller tiles after it.

/// A pattern has at most this many tiles.
pub const MOST_TILES: usize = 8;

/// Seven tiles on five columns need the most. A mask can stand in for the check of an index.
const MOST_CHANGES: usize = 1 << 14;

/// What each slide does to each order.
///
/// A tile that goes up or down passes a few others, and only their digits and its own change. So the
/// change of rank is listed for each value of those digits, which is little enough to stay in the cache.
#[derive(Debug)]
pub struct Reorderings {
    /// The number of orders.
    pub orders: usize,
    /// By a tile's old place and then its new one.
    windows: [DigitWindow; MOST_TILES * MOST_TILES],
    /// Each is added to a rank modulo 2^16. The first changes nothing.
    changes: [u16; MOST_CHANGES],
}

/// The digits of some neighbouring places, read as one number.
#[derive(Clone, Copy, Debug, Default)]
struct DigitWindow {
    /// 2^32 over the number of orders of the tiles from its first place on, rounded up.
    reciprocal: u32,
    /// How many values the digits can have. It is 0 for a slide that changes nothing.
    value_count: u16,
    /// Where its changes start in [`Reorderings::changes`].
    first_change: u16,
}

impl DigitWindow {
    /// Divides by multiplying. The first product overflows by the earlier digits, which leaves the
    /// rest as a fraction of 2^32. The second moves the window's digits above the point.
    #[inline(always)]
    fn value(self, rank: u16) -> usize {
        let fraction = u32::from(rank).wrapping_mul(self.reciprocal);
        ((u64::from(fraction) * u64::from(self.value_count)) >> 32) as usize
    }
}

impl Reorderings {
    /// A tile passes fewer others than the board's `width`.
    pub fn new(tiles: usize, width: usize) -> Self {
        let mut windows = [DigitWindow::default(); _];
        let mut changes = vec![0];
        for old_place in 0..tiles {
            for new_place in 0..tiles {
                if (1..width).contains(&old_place.abs_diff(new_place)) {
                    windows[old_place * MOST_TILES + new_place] =
                        add_window(&mut changes, tiles, old_place, new_place);
                }
            }
        }
        let mut reorderings = Self { orders: factorial(tiles), windows, changes: [0; _] };
        reorderings.changes[..changes.len()].copy_from_slice(&changes);
        reorderings
    }

    /// The new rank for each old one, when the tile at one place goes to another. It is empty if no
    /// slide does that, or if it changes nothing.
    pub fn new_ranks(&self, old_place: usize, new_place: usize) -> Vec<u16> {
        if self.windows[old_place * MOST_TILES + new_place].value_count == 0 {
            return Vec::new();
        }
        let ranks = 0..self.orders as u16;
        ranks.map(|rank| self.new_rank(rank, old_place as u32, new_place as u32)).collect()
    }

    #[inline(always)]
    pub fn new_rank(&self, rank: u16, old_place: u32, new_place: u32) -> u16 {
        let slide = old_place as usize * MOST_TILES + new_place as usize;
        let window = self.windows[slide % self.windows.len()];
        let change = usize::from(window.first_change) + window.value(rank);
        rank.wrapping_add(self.changes[change % MOST_CHANGES])
    }
}

/// The window of the slide between two places, whose changes it adds to the list.
fn add_window(
    changes: &mut Vec<u16>,
    tiles: usize,
    old_place: usize,
    new_place: usize,
) -> DigitWindow {
    // The window's digits go up by one every `unit` ranks, and start again every `period`.
    let period = factorial(tiles - old_place.min(new_place));
    let unit = factorial(tiles - old_place.max(new_place) - 1);
    let first_change = changes.len() as u16;
    for old_rank in (0..period).step_by(unit) {
        let mut names = unrank(tiles, old_rank);
        let name = names.remove(old_place);
        names.insert(new_place, name);
        changes.push(rank(&names).wrapping_sub(old_rank as u16));
    }
    DigitWindow {
        reciprocal: (1_u64 << 32).div_ceil(period as u64) as u32,
        value_count: (period / unit) as u16,
        first_change,
    }
}

/// The rank of an order of different names.
pub fn rank(names: &[u8]) -> u16 {
    let mut rank = 0;
    for (place, name) in names.iter().enumerate() {
        let digit = names[place..].iter().filter(|later| *later < name).count();
        rank = rank * (names.len() - place) + digit;
    }
    rank as u16
}

/// The names from 0 on, in the order that has this rank.
fn unrank(tiles: usize, mut rank: usize) -> Vec<u8> {
    let mut unused: Vec<u8> = (0..tiles as u8).collect();
    let mut names = Vec::with_capacity(tiles);
    while !unused.is_empty() {
        let unit = factorial(unused.len() - 1);
        names.push(unused.remove(rank / unit));
        rank %= unit;
    }
    names
}

fn factorial(n: usize) -> usize {
    (1..=n).product()
}
