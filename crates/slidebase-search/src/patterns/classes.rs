//! A *class* is a set of occupied cells, and one region of the free cells for the blank to roam.

use slidebase_cpu::prefetch;

use super::cells::{CellGrid, MOST_CELLS, members};

/// A set of cells is ranked in two lookups: one for this many low bits, and one for the rest.
const LOW_BITS: usize = 13;
const LOW_SETS: usize = 1 << LOW_BITS;
const HIGH_SETS: usize = 1 << (MOST_CELLS - LOW_BITS);
/// No pattern is large enough to part the free cells into more than eight regions.
const REGION_BITS: u8 = 3;
const FIRST_CLASS_SHIFT: u32 = 40;

/// Numbers the classes that have one number of occupied cells, from 0.
#[derive(Debug)]
pub struct RegionClasses {
    pub count: usize,
    /// By a set's high bits, the rank of the first set that has them.
    high_ranks: [u32; HIGH_SETS],
    /// By its low bits, how many sets with the same high bits come before it.
    low_ranks: [u16; LOW_SETS],
    /// By its rank, in numerical order.
    sets: Vec<SetClasses>,
}

/// For one set of cells, the region of each domino, and above those its first class. Two neighbours
/// that are both free share their region, so a region for each cell would only take more room.
#[derive(Clone, Copy, Debug)]
pub struct SetClasses(u64);

/// Where the blank is, as [`RegionClasses`] need to know it.
#[derive(Clone, Copy, Debug, Default)]
pub struct BlankDomino(u8);

impl BlankDomino {
    pub fn at(grid: CellGrid, cell: u8) -> Self {
        Self(REGION_BITS * grid.domino(cell))
    }
}

impl RegionClasses {
    pub fn new(grid: CellGrid, tiles: usize) -> Self {
        let mut classes =
            Self { count: 0, high_ranks: [0; _], low_ranks: [0; _], sets: Vec::new() };
        let mut last_high = 0;
        for (set, rank) in grid.sets(tiles).zip(0..) {
            let high = set as usize / LOW_SETS;
            if high != last_high {
                classes.high_ranks[high] = rank;
                last_high = high;
            }
            classes.low_ranks[set as usize % LOW_SETS] = (rank - classes.high_ranks[high]) as u16;
            classes.add(grid, set);
        }
        classes
    }

    fn add(&mut self, grid: CellGrid, occupied: u32) {
        let mut entry = (self.count as u64) << FIRST_CLASS_SHIFT;
        self.count += 1;
        // The first region's number is 0.
        for (region, number) in grid.regions(occupied).zip(0_u64..).skip(1) {
            for cell in members(region) {
                entry |= number << BlankDomino::at(grid, cell).0;
            }
            self.count += 1;
        }
        self.sets.push(SetClasses(entry));
    }

    /// The classes of a set of cells. It starts to bring them into the cache.
    #[inline(always)]
    pub fn of(&self, occupied: u32) -> &SetClasses {
        let high_rank = self.high_ranks[(occupied as usize / LOW_SETS) % HIGH_SETS];
        let low_rank = self.low_ranks[occupied as usize % LOW_SETS];
        let rank = high_rank as usize + usize::from(low_rank);
        prefetch(&self.sets, rank);
        &self.sets[rank]
    }
}

impl SetClasses {
    pub const NONE: Self = Self(0);

    #[inline(always)]
    pub fn number(self, blank: BlankDomino) -> usize {
        let first_class = self.0 >> FIRST_CLASS_SHIFT;
        let region = (self.0 >> blank.0) % (1 << REGION_BITS);
        (first_class + region) as usize
    }
}

#[test]
fn every_region_of_every_pattern_has_a_number() {
    use super::{GoalKind, layout::most_tiles};

    let mut sizes: Vec<_> = GoalKind::all().iter().map(|kind| kind.size).collect();
    sizes.dedup();
    for size in sizes {
        let grid = CellGrid::of(size);
        let sets = (1..=most_tiles(size).min(size.cells())).flat_map(|tiles| grid.sets(tiles));
        let most_regions = sets.map(|set| grid.regions(set).count()).max();
        assert!(most_regions <= Some(1 << REGION_BITS), "{size}");
    }
}
