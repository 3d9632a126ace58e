//! Which patterns a goal gets tables for.
//!
//! Tiles hinder each other most when their homes are neighbours, so the best partitions part the
//! fewest neighbours. Which of those is best depends on the board, so a file serves many.

use std::collections::BTreeMap;

use slidebase_board::Size;

use super::catalogue::{exact_covers, served_patterns};
use super::cells::{CellGrid, members};
use super::layout::{MOST_PATTERNS, MOST_SMALL_CELLS, most_tiles};
use super::symmetry::Symmetry;
use super::{GoalKind, Layout};

/// A partition may part up to this many more pairs of neighbours than the best one.
const MOST_PARTED: u32 = 4;
/// How many times as much a partition is worth if it parts one pair fewer.
const WORTH_OF_A_PAIR: u64 = 4;

/// A partition, as the tables that it needs.
struct PossiblePartition {
    worth: u64,
    tables: Vec<u32>,
}

/// The patterns of a file.
pub fn large_layout(kind: GoalKind) -> Layout {
    library(kind, most_tiles(kind.size), MOST_PATTERNS)
}

/// Patterns whose tables build in a moment.
pub fn small_layout(kind: GoalKind) -> Layout {
    match kind.size.cells() {
        _ if kind.size == Size::FIFTEEN_PUZZLE => small_fifteen(kind),
        ..=12 => in_reading_order(kind, 6),
        13..=MOST_SMALL_CELLS => in_reading_order(kind, 7),
        _ => library(kind, 5, 16),
    }
}

/// `aaab/aaab/cbbb/ccb.`, where the last cell takes the place of the blank's in its pattern.
fn small_fifteen(kind: GoalKind) -> Layout {
    let blank = 1 << kind.blank;
    let last = 1 << 15;
    let swap = |homes: u32| if homes & blank == 0 { homes } else { homes ^ blank ^ last };
    Layout::new(kind, &[0x0077, 0x4E88, 0x3100].map(swap)).expect("it is a partition")
}

/// The first `tiles` tiles, then the next as many, and so on.
fn in_reading_order(kind: GoalKind, tiles: usize) -> Layout {
    let mut patterns = vec![0; (kind.size.cells() - 1).div_ceil(tiles)];
    for (tile, cell) in members(kind.homes()).enumerate() {
        patterns[tile / tiles] |= 1 << cell;
    }
    Layout::new(kind, &patterns).expect("it is a partition")
}

/// The tables of the best partitions that there is room for.
///
/// It starts with them all, and drops the table that does least for its size until the rest fit.
fn library(kind: GoalKind, most_tiles: usize, most_tables: usize) -> Layout {
    let size_of = |homes: u32| placements(kind.size.cells(), homes);
    let mut candidates = candidates(kind, most_tiles);
    loop {
        let mut worths: BTreeMap<u32, u64> = BTreeMap::new();
        for candidate in &candidates {
            for &table in &candidate.tables {
                *worths.entry(table).or_default() += candidate.worth;
            }
        }
        let tables: Vec<u32> = worths.keys().copied().collect();
        let size: u64 = tables.iter().map(|&table| size_of(table)).sum();
        if size <= most_placements(kind) && tables.len() <= most_tables {
            return Layout::new(kind, &tables).expect("any one partition fits");
        }
        let dropped = tables.into_iter().max_by_key(|table| size_of(*table) / worths[table]);
        candidates
            .retain(|candidate| dropped.is_none_or(|table| !candidate.tables.contains(&table)));
    }
}

/// A placement takes from one to five bits, as the blank has more regions on a narrow board. Small
/// boards are solved so soon that checking a larger file would take longer than it saves.
fn most_placements(kind: GoalKind) -> u64 {
    if kind.size.cells() <= MOST_SMALL_CELLS { 1_400_000_000 } else { 4_100_000_000 }
}

/// The ways to put a pattern's tiles on that many cells.
fn placements(cells: usize, homes: u32) -> u64 {
    (0..homes.count_ones()).map(|placed| cells as u64 - u64::from(placed)).product()
}

/// The partitions into as few connected patterns as can be, of about equal size.
fn candidates(kind: GoalKind, most_tiles: usize) -> Vec<PossiblePartition> {
    let grid = CellGrid::of(kind.size);
    let tiles = kind.size.cells() - 1;
    let parts = tiles.div_ceil(most_tiles);
    let is_pattern = |&homes: &u32| {
        let is_connected = grid.region(!homes, homes.trailing_zeros() as u8) == homes;
        homes & !kind.homes() == 0 && is_connected
    };
    let lengths = tiles / parts..=tiles.div_ceil(parts);
    let patterns: Vec<u32> = lengths.flat_map(|len| grid.sets(len)).filter(is_pattern).collect();

    let symmetries = Symmetry::all(kind.size);
    // A pattern and its images all name the same table.
    let table_for = |homes: u32| {
        let served = served_patterns(kind, &symmetries, homes);
        served.into_iter().map(|(_, image)| image).min().unwrap_or(homes)
    };
    let tables: Vec<u32> = patterns.iter().map(|&homes| table_for(homes)).collect();
    let pairs: Vec<u32> = patterns.iter().map(|&homes| neighbour_pairs(grid, homes)).collect();
    let covers = exact_covers(&patterns, kind.homes(), usize::MAX);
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

fn neighbour_pairs(grid: CellGrid, cells: u32) -> u32 {
    members(cells).map(|cell| (grid.around(1 << cell) & cells).count_ones()).sum::<u32>() / 2
}
