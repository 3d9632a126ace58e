//! All that a set of tables can say about the way to a goal.
//!
//! A *view* is a table seen through a symmetry, which makes it the table of another pattern. A
//! *partition* is some views that hold each tile once, so that their distances add up.

use super::GoalKind;
use super::cells::{CellGrid, MOST_CELLS, members};
use super::symmetry::Symmetry;

/// More would cost more time to choose among than they would save.
const MOST_PARTITIONS: usize = 1024;
/// Many tiny patterns could fit together in more ways than there is time to try.
const MOST_TRIES: usize = 1 << 20;

#[derive(Debug)]
pub struct Catalogue {
    /// Each is in some partition.
    pub views: Vec<View>,
    /// Each lists indices of `views`.
    pub partitions: Vec<Vec<usize>>,
    /// By a tile's home, the views that hold it.
    pub holders: Vec<Vec<usize>>,
    /// By view, the partitions that it is part of.
    pub memberships: Vec<Vec<usize>>,
}

#[derive(Clone, Copy, Debug)]
pub struct View {
    pub table: usize,
    pub symmetry: usize,
    /// The homes of its tiles, before the symmetry turns them into the table's.
    pub homes: u32,
}

impl Catalogue {
    /// `tables` has the homes of each table of `kind`. They may serve a `goal` of another kind too.
    pub fn new(kind: GoalKind, tables: &[u32], goal: GoalKind) -> Self {
        let symmetries = Symmetry::all(kind.size);
        let mut views: Vec<View> = Vec::new();
        for (table, &table_homes) in tables.iter().enumerate() {
            for (index, symmetry) in symmetries.iter().enumerate() {
                let homes = symmetry.originals(CellGrid::of(kind.size), table_homes);
                if serves(kind, table_homes, symmetry.image(goal.blank as u8))
                    && views.iter().all(|view| view.homes != homes)
                {
                    views.push(View { table, symmetry: index, homes });
                }
            }
        }
        let patterns: Vec<u32> = views.iter().map(|view| view.homes).collect();
        let mut partitions = exact_covers(&patterns, goal.homes(), MOST_PARTITIONS);

        let mut used: Vec<View> = Vec::new();
        for index in partitions.iter_mut().flatten() {
            let view = views[*index];
            *index = used.iter().position(|other| other.homes == view.homes).unwrap_or(used.len());
            if *index == used.len() {
                used.push(view);
            }
        }
        Self::cross_referenced(used, partitions)
    }

    fn cross_referenced(views: Vec<View>, partitions: Vec<Vec<usize>>) -> Self {
        let mut holders = vec![Vec::new(); MOST_CELLS];
        for (index, view) in views.iter().enumerate() {
            for home in members(view.homes) {
                holders[usize::from(home)].push(index);
            }
        }
        let mut memberships = vec![Vec::new(); views.len()];
        for (index, partition) in partitions.iter().enumerate() {
            for &view in partition {
                memberships[view].push(index);
            }
        }
        Self { views, partitions, holders, memberships }
    }
}

/// Whether the table of a pattern serves a goal with its `blank` in that cell. A table knows the blank's
/// home only by its region, so any cell of that will do.
pub fn serves(kind: GoalKind, table_homes: u32, blank: u8) -> bool {
    CellGrid::of(kind.size).region(table_homes, kind.blank as u8) & (1 << blank) != 0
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
