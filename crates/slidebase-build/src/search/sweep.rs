//! One single-tile level of the search: a board that is not yet reached joins when a neighbour is.
//!
//! Every move changes the chessboard colour of the blank's cell, so a level writes the cells of
//! one colour and reads only the other, and threads need no locks.

use slidebase_cpu::vectorised;

use super::bitmap::*;
use super::distances::{Distances, Edge, colour};

/// What one thread may write during a level.
struct Task<'a> {
    cell: usize,
    first_chunk: usize,
    reached: &'a mut [Chunk],
    counts: &'a mut [usize],
    /// The planes whose bit is set in this level's distance.
    planes: Vec<&'a mut [Chunk]>,
}

impl Distances<'_> {
    /// Reaches the boards of the next level. `counts` says how many each chunk has reached.
    pub(super) fn sweep(&mut self, reached: &mut [Chunk], counts: &mut [usize]) {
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
        let full = boards_per_chunk(self.id.shape());
        self.work.threads.for_each(tasks.into_iter(), |task| {
            let edges = &self.edges[task.cell];
            vectorised(
                self.work.portable,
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
            let found = keep_unreached(&mut new, reached);
            if found > 0 {
                *count += found;
                add(reached, &new);
                self.planes.iter_mut().for_each(|plane| add(&mut plane[chunk], &new));
            }
        }
    }
}
