//! One reverse breadth-first search from the goal, with a bitmap in place of a queue.

mod bitmap;
mod output;
mod shuffle;
mod sweep;
mod vector;

use rayon::prelude::*;
use slidebase::{Move, Shape, TableId};

use crate::{Error, Progress};
use bitmap::{Bitmap, chunks_per_cell};
use shuffle::Shuffle;
use vector::vectorised;

/// Half of any distance fits in this many bits; the blank's colour gives the other bit.
const PLANES: usize = 6;

/// One move from one cell of the blank.
struct Edge {
    step: Move,
    target: usize,
    shuffle: Shuffle,
}

/// A finished search.
pub struct Distances {
    id: TableId,
    portable: bool,
    /// By the blank's cell, in the order u, d, l, r.
    edges: Vec<Vec<Edge>>,
    /// Plane k holds bit k of half of each board's distance.
    planes: Vec<Bitmap>,
    largest: u8,
}

impl Distances {
    /// The bytes that a search needs at most.
    pub const fn memory(id: TableId) -> usize {
        (PLANES + 2) * Bitmap::bytes(id.shape())
    }
}

pub fn search(id: TableId, portable: bool, progress: Progress) -> Result<Distances, Error> {
    let shape = id.shape();
    let bytes = Distances::memory(id);
    if id.is_large() && !memory_is_free(bytes) {
        return Err(Error::Memory { bytes });
    }
    let bitmap = || Bitmap::empty(shape).ok_or(Error::Memory { bytes });
    let mut reached = bitmap()?;
    let planes = (0..PLANES).map(|_| bitmap()).collect::<Result<_, _>>()?;
    let edges = (0..shape.cells()).into_par_iter().map(|cell| edges_from(id, cell)).collect();
    let mut distances = Distances { id, portable, edges, planes, largest: 0 };

    // The goal's tiles are in order, so it is the first board of its cell.
    let goal_chunk = id.goal().blank() * chunks_per_cell(shape);
    reached[goal_chunk][0] = 1;
    let mut counts = vec![0; reached.len()];
    counts[goal_chunk] = 1;
    while counts.iter().sum::<usize>() < shape.boards() {
        distances.sweep(&mut reached, &mut counts);
        progress((f64::from(distances.largest) / likely_levels(shape)).min(1.0));
    }
    Ok(distances)
}

/// A level takes about as long however few boards it finds, so progress counts levels. This is
/// a fit to the known largest distances.
fn likely_levels(shape: Shape) -> f64 {
    shape.cells().pow(2) as f64 * if shape.columns() == 2 { 0.55 } else { 0.37 }
}

fn edges_from(id: TableId, cell: usize) -> Vec<Edge> {
    let edge = |step| {
        let target = id.shape().neighbour(cell, step)?;
        Some(Edge { step, target, shuffle: Shuffle::learn(id, cell, step, target) })
    };
    Move::ALL.into_iter().filter_map(edge).collect()
}

/// 0 if the boards with the blank in `cell` are at even distances, and 1 if at odd ones.
fn colour(id: TableId, cell: usize) -> u8 {
    let (columns, goal) = (id.shape().columns(), id.goal().blank());
    (cell / columns + cell % columns + goal / columns + goal % columns) as u8 % 2
}

/// Systems grant memory that they do not have and kill the process later, so ask first.
fn memory_is_free(bytes: usize) -> bool {
    let Ok(mut system) = sysinfo::System::new() else { return true };
    system.refresh_memory();
    let limit = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
    let free = (system.available_memory() + system.free_swap()).min(limit);
    // Zero means that the system did not say.
    free == 0 || free >= bytes as u64
}
