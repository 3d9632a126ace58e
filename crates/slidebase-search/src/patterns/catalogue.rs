//! All that a set of tables can say about a board.
//!
//! A *view* is a table seen through a symmetry, which makes it the table of another pattern. A
//! *partition* is some views that hold each tile once, so that their distances add up.

use super::GoalKind;
use super::cells::{CellGrid, members};
use super::symmetry::Symmetry;

/// More would cost more time to choose among than they would save.
const MOST_PARTITIONS: usize = 1024;
/// Many tiny patterns could fit together in more ways than there is time to try.
const MOST_TRIES: usize = 1 << 20;

#[derive(Debug)]
pub struct Catalogue {
    pub symmetries: Vec<Symmetry>,
    /// Each is in some partition.
    pub views: Vec<View>,
    /// Each lists indices of `views`.
    pub partitions: Vec<Vec<usize>>,
}

#[derive(Clone, Copy, Debug)]
pub struct View {
    pub table: usize,
    pub symmetry: usize,
    /// The homes of its tiles, before the symmetry turns them into the table's.
    pub homes: u32,
}

impl Catalogue {
    /// `tables` has each table's homes.
    pub fn new(kind: GoalKind, tables: &[u32]) -> Self {
        let symmetries = Symmetry::all(kind.size);
        let mut views: Vec<View> = Vec::new();
        for (table, &table_homes) in tables.iter().enumerate() {
            for (symmetry, homes) in served_patterns(kind, &symmetries, table_homes) {
                if views.iter().all(|view| view.homes != homes) {
                    views.push(View { table, symmetry, homes });
                }
            }
        }
        let patterns: Vec<u32> = views.iter().map(|view| view.homes).collect();
        let mut partitions = exact_covers(&patterns, kind.homes(), MOST_PARTITIONS);

        let mut used: Vec<View> = Vec::new();
        for index in partitions.iter_mut().flatten() {
            let view = views[*index];
            *index = used.iter().position(|other| other.homes == view.homes).unwrap_or(used.len());
            if *index == used.len() {
                used.push(view);
            }
        }
        Self { symmetries, views: used, partitions }
    }
}

/// The patterns that one table serves, each with the index of the symmetry that turns it into the
/// table's own. A table knows the blank's home only by its region, so any cell of that will do.
pub fn served_patterns(
    kind: GoalKind,
    symmetries: &[Symmetry],
    table_homes: u32,
) -> Vec<(usize, u32)> {
    let grid = CellGrid::of(kind.size);
    let blank_region = grid.region(table_homes, kind.blank as u8);
    let mut served = Vec::new();
    for (index, symmetry) in symmetries.iter().enumerate() {
        if blank_region & (1 << symmetry.image(kind.blank as u8)) != 0 {
            served.push((index, symmetry.originals(grid, table_homes)));
        }
    }
    served
}

/// Up to `most` ways to hold each of the `cells` once, as lists of indices of `patterns`.
pub fn exact_covers(patterns: &[u32], cells: u32, most: usize) -> Vec<Vec<usize>> {
    let mut by_first_cell = vec![Vec::new(); u32::BITS as usize];
    for (index, pattern) in patterns.iter().enumerate() {
        by_first_cell[pattern.trailing_zeros() as usize].push(index);
    }
    let mut covers = Vec::new();
    let mut unfinished = vec![(cells, Vec::new())];
    for _ in 0..MOST_TRIES {
        let Some((uncovered, chosen)) = unfinished.pop() else { break };
        let Some(first_cell) = members(uncovered).next() else {
            covers.push(chosen);
            if covers.len() == most {
                break;
            }
            continue;
        };
        for &index in by_first_cell[usize::from(first_cell)].iter().rev() {
            if patterns[index] & !uncovered == 0 {
                unfinished.push((uncovered ^ patterns[index], [&chosen[..], &[index]].concat()));
            }
        }
    }
    covers
}
