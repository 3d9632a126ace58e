//! One single-tile level of the search: a board that is not yet reached joins when a neighbour is.
//!
//! Every move changes the chessboard colour of the blank's cell, so a level writes the cells of
//! one colour and reads only the other, and threads need no locks.

use slidebase_cpu::vectorised;

use super::bitmap::{
    CHUNKS_PER_TASK, Chunk, EMPTY, add, boards_per_chunk, chunks_per_cell, keep_unreached,
    next_of_each,
};
use super::state::{Edge, SearchState, colour};

/// What one thread may write during a level.
struct SweepTask<'a> {
    cell: usize,
    first_chunk: usize,
    reached: &'a mut [Chunk],
    counts: &'a mut [usize],
    /// The planes whose bit is set in this level's distance.
    planes: Vec<&'a mut [Chunk]>,
}

impl SearchState<'_> {
    /// Reaches the boards of the next level. `counts` says how many each chunk has reached.
    pub(super) fn single_tile_level(&mut self, reached: &mut [Chunk], counts: &mut [usize]) {
        self.largest += 1;
        let level = self.largest;
        let per_cell = chunks_per_cell(self.id);
        let mut planes_by_cell = Vec::new();
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            if (level / 2) & (1 << bit) != 0 {
                planes_by_cell.push(plane.chunks_mut(per_cell));
            }
        }

        let mut sources: Vec<&[Chunk]> = vec![&[]; self.edges.len()];
        let mut tasks = Vec::new();
        let cells = reached.chunks_mut(per_cell).zip(counts.chunks_mut(per_cell));
        for (cell, (reached, counts)) in cells.enumerate() {
            let planes = next_of_each(&mut planes_by_cell);
            if colour(self.id, cell) != level % 2 {
                sources[cell] = reached;
                continue;
            }
            let mut planes_by_task: Vec<_> =
                planes.into_iter().map(|plane| plane.chunks_mut(CHUNKS_PER_TASK)).collect();
            let parts = reached.chunks_mut(CHUNKS_PER_TASK).zip(counts.chunks_mut(CHUNKS_PER_TASK));
            for (part, (reached, counts)) in parts.enumerate() {
                let first_chunk = part * CHUNKS_PER_TASK;
                let planes = next_of_each(&mut planes_by_task);
                tasks.push(SweepTask { cell, first_chunk, reached, counts, planes });
            }
        }

        let boards_per_chunk = boards_per_chunk(self.id);
        self.threads.for_each(tasks.into_iter(), |task| {
            let edges = &self.edges[task.cell];
            vectorised(
                self.meter.is_portable(),
                #[inline(always)]
                || task.run(edges, &sources, boards_per_chunk),
            );
        });
    }
}

impl SweepTask<'_> {
    #[inline(always)]
    fn run(mut self, edges: &[Edge], sources: &[&[Chunk]], boards_per_chunk: usize) {
        for (chunk, (reached, count)) in self.reached.iter_mut().zip(self.counts).enumerate() {
            if *count == boards_per_chunk {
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
                for plane in &mut self.planes {
                    add(&mut plane[chunk], &new);
                }
            }
        }
    }
}
