//! One reverse breadth-first search from the goal, with no queue.
//!
//! A level is a sweep over a bitmap: a board that is not yet reached joins when a neighbour is.
//! Every move changes the chessboard colour of the blank's cell, so a level writes the cells of
//! one colour and reads only the other, and threads need no locks.

mod bitmap;
mod output;
mod shuffle;
mod vector;

use rayon::prelude::*;
use slidebase::{Move, TableId};

use crate::{Error, Progress};
use bitmap::{Bitmap, CHUNK_BITS, Chunk, EMPTY, boards_per_cell, chunks_per_cell};
use shuffle::Shuffle;
use vector::vectorised;

/// Half of any distance fits in this many bits; the blank's colour gives the other bit.
const PLANES: usize = 6;
/// Chunks that read the same blocks go to the same thread.
const CHUNKS_PER_TASK: usize = 45;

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
    reached[id.goal().blank() * chunks_per_cell(shape)][0] = 1;
    let mut counts = vec![0; reached.len()];
    counts[id.goal().blank() * chunks_per_cell(shape)] = 1;
    loop {
        let found: usize = counts.iter().sum();
        progress(found as f64 / shape.boards() as f64);
        if found == shape.boards() {
            return Ok(distances);
        }
        distances.sweep(&mut reached, &mut counts);
    }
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

/// What one thread may write during a level.
struct Task<'a> {
    cell: usize,
    first_chunk: usize,
    reached: &'a mut [Chunk],
    counts: &'a mut [usize],
    /// The planes whose bit is set in this level's distance.
    planes: Vec<&'a mut [Chunk]>,
}

impl Distances {
    /// Reaches the boards of the next level. `counts` says how many each chunk has reached.
    fn sweep(&mut self, reached: &mut [Chunk], counts: &mut [usize]) {
        self.largest += 1;
        let (level, per_cell) = (self.largest, chunks_per_cell(self.id.shape()));
        let set_planes = self.planes.iter_mut().zip(1..).filter(|(_, bit)| level >> bit & 1 == 1);
        let mut planes: Vec<_> = set_planes.map(|(plane, _)| plane.chunks_mut(per_cell)).collect();
        let mut sources: Vec<&[Chunk]> = vec![&[]; self.edges.len()];
        let mut tasks = Vec::new();
        let cells = reached.chunks_mut(per_cell).zip(counts.chunks_mut(per_cell));
        for (cell, (reached, counts)) in cells.enumerate() {
            let planes = planes.iter_mut().flat_map(Iterator::next);
            let mut planes: Vec<_> = planes.map(|cell| cell.chunks_mut(CHUNKS_PER_TASK)).collect();
            if colour(self.id, cell) != level % 2 {
                sources[cell] = reached;
                continue;
            }
            let parts = reached.chunks_mut(CHUNKS_PER_TASK).zip(counts.chunks_mut(CHUNKS_PER_TASK));
            for ((reached, counts), first_chunk) in parts.zip((0..).step_by(CHUNKS_PER_TASK)) {
                let planes = planes.iter_mut().flat_map(Iterator::next).collect();
                tasks.push(Task { cell, first_chunk, reached, counts, planes });
            }
        }
        let full = boards_per_cell(self.id.shape()).min(CHUNK_BITS);
        tasks.into_par_iter().for_each(|task| {
            let edges = &self.edges[task.cell];
            vectorised(
                self.portable,
                #[inline(always)]
                || task.run(edges, &sources, full),
            );
        });
    }
}

impl Task<'_> {
    #[inline(always)]
    fn run(mut self, edges: &[Edge], sources: &[&[Chunk]], full: usize) {
        for (chunk, (reached, count)) in self.reached.iter_mut().zip(self.counts).enumerate() {
            if *count == full {
                continue;
            }
            let mut new = EMPTY;
            for edge in edges {
                edge.shuffle.fetch(sources[edge.target], self.first_chunk + chunk, &mut new);
            }
            let mut found = 0;
            for (new, reached) in new.iter_mut().zip(&*reached) {
                *new &= !reached;
                found += new.count_ones() as usize;
            }
            if found > 0 {
                *count += found;
                add(reached, &new);
                self.planes.iter_mut().for_each(|plane| add(&mut plane[chunk], &new));
            }
        }
    }
}

#[inline(always)]
fn add(set: &mut Chunk, new: &Chunk) {
    set.iter_mut().zip(new).for_each(|(word, new)| *word |= new);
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
