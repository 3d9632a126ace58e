//! One multi-tile level of the search: a board joins when any board along its row or column has.
//!
//! The boards that a slide leads to are carried back along the line a step at a time, by the same
//! shuffles as a single-tile level uses. Neighbours can be equally far, so what a level finds is
//! kept apart until the level ends.

use slidebase::{Move, TableId};
use slidebase_cpu::vectorised;

use super::bitmap::{
    Bitmap, CHUNKS_PER_TASK, Chunk, EMPTY, add, boards_per_chunk, chunks_per_cell, keep_unreached,
    next_of_each,
};
use super::state::{Edge, PLANES, SearchState};

pub struct Scratch {
    /// The reached boards, with those that this level has found so far.
    found: Bitmap,
    /// For the cell before and the cell at hand: the boards from which a slide, even of no
    /// length, ends on a reached one.
    carries: [Bitmap; 2],
}

impl Scratch {
    pub fn new(id: TableId) -> Option<Self> {
        let carry = || Bitmap::of_chunks(chunks_per_cell(id));
        Some(Self { found: Bitmap::empty(id)?, carries: [carry()?, carry()?] })
    }
}

/// What one thread may write while a cell pulls from its neighbour.
struct PullTask<'a> {
    first_chunk: usize,
    found: &'a mut [Chunk],
    counts: &'a mut [usize],
    /// `None` at the end of a line.
    carry: Option<&'a mut [Chunk]>,
    /// The planes whose bit is set in this level's distance and this direction's code.
    planes: Vec<&'a mut [Chunk]>,
}

impl SearchState<'_> {
    /// Reaches the boards of the next level. `counts` says how many each chunk has reached.
    pub(super) fn multi_tile_level(
        &mut self,
        reached: &mut [Chunk],
        counts: &mut [usize],
        scratch: &mut Scratch,
    ) {
        if self.largest == 0 {
            scratch.found.copy_from_slice(reached);
        }
        self.largest += 1;
        let shape = self.id.shape();
        // The first direction to find a board is its parent.
        for step in Move::ALL {
            for end in (0..shape.cells()).filter(|&cell| shape.neighbour(cell, step).is_none()) {
                let back = |&cell: &usize| shape.neighbour(cell, step.opposite());
                for cell in std::iter::successors(back(&end), back) {
                    self.pull(cell, step, reached, counts, scratch);
                    scratch.carries.swap(0, 1);
                }
            }
        }
        let parts = reached.chunks_mut(CHUNKS_PER_TASK).zip(scratch.found.chunks(CHUNKS_PER_TASK));
        self.threads.for_each(parts, |(reached, found)| reached.copy_from_slice(found));
    }

    /// Adds the boards with the blank in `cell` from which a slide by `step` ends on a reached one.
    fn pull(
        &mut self,
        cell: usize,
        step: Move,
        reached: &[Chunk],
        counts: &mut [usize],
        scratch: &mut Scratch,
    ) {
        let shape = self.id.shape();
        let per_cell = chunks_per_cell(self.id);
        let chunks_of = |cell: usize| cell * per_cell..(cell + 1) * per_cell;
        let edge =
            self.edges[cell].iter().find(|edge| edge.step == step).expect("it is on the line");
        let [before, carry] = &mut scratch.carries;
        let is_first = shape.neighbour(edge.target, step).is_none();
        let source = if is_first { &reached[chunks_of(edge.target)] } else { &before[..] };
        let is_last = shape.neighbour(cell, step.opposite()).is_none();

        let distance_and_parent = usize::from(self.largest) | ((step as usize) << PLANES);
        let mut planes = Vec::new();
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            if distance_and_parent & (1 << bit) != 0 {
                planes.push(plane[chunks_of(cell)].chunks_mut(CHUNKS_PER_TASK));
            }
        }
        let mut carries = carry.chunks_mut(CHUNKS_PER_TASK);
        let found = scratch.found[chunks_of(cell)].chunks_mut(CHUNKS_PER_TASK);
        let parts = found.zip(counts[chunks_of(cell)].chunks_mut(CHUNKS_PER_TASK));
        let tasks = parts.enumerate().map(|(part, (found, counts))| PullTask {
            first_chunk: part * CHUNKS_PER_TASK,
            found,
            counts,
            carry: if is_last { None } else { carries.next() },
            planes: next_of_each(&mut planes),
        });
        let boards_per_chunk = boards_per_chunk(self.id);
        let portable = self.meter.is_portable();
        self.threads.for_each(tasks, |task| {
            vectorised(
                portable,
                #[inline(always)]
                || task.run(edge, source, &reached[chunks_of(cell)], boards_per_chunk),
            );
        });
    }
}

impl PullTask<'_> {
    #[inline(always)]
    fn run(mut self, edge: &Edge, source: &[Chunk], reached: &[Chunk], boards_per_chunk: usize) {
        for (chunk, (found, count)) in self.found.iter_mut().zip(self.counts).enumerate() {
            if *count == boards_per_chunk && self.carry.is_none() {
                continue;
            }
            let mut new = EMPTY;
            edge.shuffle.fetch(source, self.first_chunk + chunk, &mut new);
            if let Some(carry) = &mut self.carry {
                carry[chunk] = reached[self.first_chunk + chunk];
                add(&mut carry[chunk], &new);
            }
            let joined = keep_unreached(&mut new, found);
            if joined > 0 {
                *count += joined;
                add(found, &new);
                for plane in &mut self.planes {
                    add(&mut plane[chunk], &new);
                }
            }
        }
    }
}
