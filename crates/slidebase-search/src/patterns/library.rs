//! Which patterns a goal gets tables for.
//!
//! Tiles hinder each other most when their homes are neighbours, so the best partitions part the
//! fewest neighbours. Which of those is best depends on the board, so a file serves many.

use std::collections::BTreeMap;

use slidebase_board::Size;

use super::catalogue::{exact_covers, serves};
use super::cells::{CellGrid, members};
use super::layout::{MOST_PATTERNS, MOST_SMALL_CELLS, most_tiles};
use super::symmetry::Symmetry;
use super::{GoalKind, Layout};

/// A partition may part up to this many more pairs of neighbours than the best one.
const MOST_PARTED: u32 = 4;
/// How many times as much a partition is worth if it parts one pair fewer.
const WORTH_OF_A_PAIR: u64 = 4;

/// What all the partitions for one cell's blank are worth together.
const WORTH_OF_A_CELL: u64 = 1 << 24;

/// The partitions for the goals of one kind.
struct Demand {
    /// How often such a goal is searched for.
    weight: u64,
    partitions: Vec<PossiblePartition>,
}

/// A partition, as the tables that it needs.
struct PossiblePartition {
    worth: u64,
    tables: Vec<u32>,
}

/// The patterns of a file. Those of a 5x5 also serve searches backwards, whose goal is any board.
#[cfg(feature = "files")]
pub fn file_layout(kind: GoalKind) -> Layout {
    let cells = kind.size.cells();
    if cells < 25 {
        return large_layout(kind);
    }
    // Half of the searches go forwards, and the others to a blank in any cell.
    let mut weights = BTreeMap::from([(kind.blank, cells as u64)]);
    for blank in 0..cells {
        *weights.entry(GoalKind::mirrored(kind.size, blank).blank).or_default() += 1;
    }
    let demand = |(blank, weight)| Demand {
        weight,
        partitions: candidates(kind, GoalKind { blank, ..kind }, most_tiles(kind.size)),
    };
    library(kind, weights.into_iter().map(demand).collect(), MOST_PATTERNS, u64::MAX)
}

/// Patterns whose tables build in under half a minute.
///
/// A placement takes from one to five bits, as the blank has more regions on a narrow board. Small
/// boards are solved so soon that checking a larger file would take longer than it saves.
pub fn large_layout(kind: GoalKind) -> Layout {
    let most_placements =
        if kind.size.cells() <= MOST_SMALL_CELLS { 1_400_000_000 } else { 4_100_000_000 };
    library(kind, own_demand(kind, most_tiles(kind.size)), MOST_PATTERNS, most_placements)
}

/// Patterns for a 4x4, whose tables build in a second.
pub fn medium_layout(kind: GoalKind) -> Layout {
    fifteen(kind, "aabb/aabb/aabb/acb.")
}

/// Patterns whose tables build in a moment.
pub fn small_layout(kind: GoalKind) -> Layout {
    match kind.size.cells() {
        _ if kind.size == Size::FIFTEEN_PUZZLE => fifteen(kind, "aaab/aaab/cbbb/ccb."),
        ..=12 => in_reading_order(kind, 6),
        13..=MOST_SMALL_CELLS => in_reading_order(kind, 7),
        _ => library(kind, own_demand(kind, 5), 16, u64::MAX),
    }
}

/// The `picture` has its blank in the last cell. For a blank elsewhere, those two cells trade places.
fn fifteen(kind: GoalKind, picture: &str) -> Layout {
    let blank = 1 << kind.blank;
    let last = 1 << 15;
    let swap = |&homes: &u32| if homes & blank == 0 { homes } else { homes ^ blank ^ last };
    let drawn = Layout::from_picture(picture).expect("it is a picture");
    let patterns: Vec<u32> = drawn.patterns().iter().map(swap).collect();
    Layout::new(kind, &patterns).expect("it is a partition")
}

/// The first `tiles` tiles, then the next as many, and so on.
fn in_reading_order(kind: GoalKind, tiles: usize) -> Layout {
    let mut patterns = vec![0; (kind.size.cells() - 1).div_ceil(tiles)];
    for (tile, cell) in members(kind.homes()).enumerate() {
        patterns[tile / tiles] |= 1 << cell;
    }
    Layout::new(kind, &patterns).expect("it is a partition")
}

fn own_demand(kind: GoalKind, most_tiles: usize) -> Vec<Demand> {
    vec![Demand { weight: 1, partitions: candidates(kind, kind, most_tiles) }]
}

/// The tables of the best partitions that there is room for.
///
/// It starts with them all, and drops the table that does least for its size until the rest fit.
fn library(
    kind: GoalKind,
    mut demands: Vec<Demand>,
    most_tables: usize,
    most_placements: u64,
) -> Layout {
    let size_of = |homes: u32| placements(kind.size.cells(), homes);
    loop {
        let worths = worths_of_tables(&demands);
        let tables: Vec<u32> = worths.keys().copied().collect();
        let size: u64 = tables.iter().map(|&table| size_of(table)).sum();
        if size <= most_placements && tables.len() <= most_tables {
            return Layout::new(kind, &tables).expect("any one partition fits");
        }
        let waste = |table: &u32| size_of(*table) * WORTH_OF_A_CELL / worths[table];
        let dropped = tables.into_iter().max_by_key(waste);
        for demand in &mut demands {
            demand
                .partitions
                .retain(|kept| dropped.is_none_or(|table| !kept.tables.contains(&table)));
        }
    }
}

/// The fewer partitions a goal has left, the more each of them is worth.
fn worths_of_tables(demands: &[Demand]) -> BTreeMap<u32, u64> {
    let mut worths = BTreeMap::new();
    for Demand { weight, partitions } in demands {
        let total: u64 = partitions.iter().map(|partition| partition.worth).sum();
        for PossiblePartition { worth, tables } in partitions {
            for &table in tables {
                *worths.entry(table).or_default() += worth * weight * (WORTH_OF_A_CELL / total);
            }
        }
    }
    worths
}

/// The ways to put a pattern's tiles on that many cells.
fn placements(cells: usize, homes: u32) -> u64 {
    (0..homes.count_ones()).map(|placed| cells as u64 - u64::from(placed)).product()
}

/// The partitions of a `goal` into as few connected patterns as can be, of about equal size, that tables
/// of `kind` can serve.
fn candidates(kind: GoalKind, goal: GoalKind, most_tiles: usize) -> Vec<PossiblePartition> {
    let grid = CellGrid::of(kind.size);
    let tiles = kind.size.cells() - 1;
    let parts = tiles.div_ceil(most_tiles);
    let is_pattern = |&homes: &u32| {
        let is_connected = grid.region(!homes, homes.trailing_zeros() as u8) == homes;
        homes & !goal.homes() == 0 && is_connected
    };
    let lengths = tiles / parts..=tiles.div_ceil(parts);
    let symmetries = Symmetry::all(kind.size);
    let sets = lengths.flat_map(|len| grid.sets(len)).filter(is_pattern);
    let (patterns, tables): (Vec<u32>, Vec<u32>) =
        sets.filter_map(|homes| Some((homes, table_for(kind, goal, &symmetries, homes)?))).unzip();
    let pairs: Vec<u32> = patterns.iter().map(|&homes| neighbour_pairs(grid, homes)).collect();
    let covers = exact_covers(&patterns, goal.homes(), usize::MAX);
    let pairs_of = |cover: &[usize]| -> u32 { cover.iter().map(|&pattern| pairs[pattern]).sum() };
    let most_pairs = covers.iter().map(|cover| pairs_of(cover)).max().unwrap_or(0);
    let mut candidates = Vec::new();
    for cover in covers {
        let Some(merit) = MOST_PARTED.checked_sub(most_pairs - pairs_of(&cover)) else { continue };
        let tables = cover.iter().map(|&pattern| tables[pattern]).collect();
        candidates.push(PossiblePartition { worth: WORTH_OF_A_PAIR.pow(merit), tables });
    }
    candidates
}

/// The pattern of the table that serves one of a goal's. Its images all name the same table.
fn table_for(kind: GoalKind, goal: GoalKind, symmetries: &[Symmetry], homes: u32) -> Option<u32> {
    let serving_image = |symmetry: &Symmetry| {
        let image: u32 = members(homes).map(|cell| 1 << symmetry.image(cell)).sum();
        let is_pattern = image & !kind.homes() == 0;
        (is_pattern && serves(kind, image, symmetry.image(goal.blank as u8))).then_some(image)
    };
    symmetries.iter().filter_map(serving_image).min()
}

fn neighbour_pairs(grid: CellGrid, cells: u32) -> u32 {
    members(cells).map(|cell| (grid.around(1 << cell) & cells).count_ones()).sum::<u32>() / 2
}
