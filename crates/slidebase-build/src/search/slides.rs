//! One multi-tile level of the search: a board joins when any board along its row or column has.
//!
//! The boards that a slide leads to are carried back along the line a step at a time, by the same
//! shuffles as a single-tile level uses. Neighbours can be equally far, so what a level finds is
//! kept apart until the level ends.

use slidebase::{Move, Shape};
use slidebase_cpu::vectorised;

use super::bitmap::*;
use super::distances::{Distances, Edge, PLANES};

pub struct Scratch {
    /// The reached boards, with those that this level has found so far.
    found: Bitmap,
    /// For the cell before and the cell at hand: the boards from which a slide, even of no
    /// length, ends on a reached one.
    carries: [Bitmap; 2],
}

impl Scratch {
    pub fn new(shape: Shape) -> Option<Self> {
        let carry = || Bitmap::of_chunks(chunks_per_cell(shape));
        Some(Self { found: Bitmap::empty(shape)?, carries: [carry()?, carry()?] })
    }
}

/// What one thread may write while a cell pulls from its neighbour.
struct Task<'a> {
    first_chunk: usize,
    found: &'a mut [Chunk],
    counts: &'a mut [usize],
    /// `None` at the end of a line.
    carry: Option<&'a mut [Chunk]>,
    /// The planes whose bit is set in this level's distance and this direction's code.
    planes: Vec<&'a mut [Chunk]>,
}

impl Distances<'_> {
    /// Reaches the boards of the next level. `counts` says how many each chunk has reached.
    pub(super) fn slide(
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
        self.work.threads.for_each(parts, |(reached, found)| reached.copy_from_slice(found));
    }

    fn pull(
        &mut self,
        cell: usize,
        step: Move,
        reached: &[Chunk],
        counts: &mut [usize],
        scratch: &mut Scratch,
    ) {
        let (shape, per_cell) = (self.id.shape(), chunks_per_cell(self.id.shape()));
        let of = |cell: usize| cell * per_cell..(cell + 1) * per_cell;
        let edge =
            self.edges[cell].iter().find(|edge| edge.step == step).expect("it is on the line");
        let [before, carry] = &mut scratch.carries;
        let is_first = shape.neighbour(edge.target, step).is_none();
        let source = if is_first { &reached[of(edge.target)] } else { &before[..] };
        let is_last = shape.neighbour(cell, step.opposite()).is_none();

        let bits = usize::from(self.largest) | (step as usize) << PLANES;
        let planes = self.planes.iter_mut().enumerate().filter(|(k, _)| bits >> k & 1 == 1);
        let mut planes: Vec<_> =
            planes.map(|(_, plane)| plane[of(cell)].chunks_mut(CHUNKS_PER_TASK)).collect();
        let mut carries = carry.chunks_mut(CHUNKS_PER_TASK).filter(|_| !is_last);
        let found = scratch.found[of(cell)].chunks_mut(CHUNKS_PER_TASK);
        let parts = found.zip(counts[of(cell)].chunks_mut(CHUNKS_PER_TASK)).enumerate();
        let tasks = parts.map(|(part, (found, counts))| {
            let planes = planes.iter_mut().flat_map(Iterator::next).collect();
            Task {
                first_chunk: part * CHUNKS_PER_TASK,
                found,
                counts,
                carry: carries.next(),
                planes,
            }
        });
        let (full, portable) = (boards_per_chunk(shape), self.work.portable);
        self.work.threads.for_each(tasks, |task| {
            vectorised(
                portable,
                #[inline(always)]
                || task.run(edge, source, &reached[of(cell)], full),
            );
        });
    }
}

impl Task<'_> {
    #[inline(always)]
    fn run(mut self, edge: &Edge, source: &[Chunk], reached: &[Chunk], full: usize) {
        for (chunk, (found, count)) in self.found.iter_mut().zip(self.counts).enumerate() {
            if *count == full && self.carry.is_none() {
                continue;
            }
            let mut new = EMPTY;
            edge.shuffle.fetch(source, self.first_chunk + chunk, &mut new);
            if let Some(carry) = &mut self.carry {
                let ends = new.iter().zip(&reached[self.first_chunk + chunk]);
                carry[chunk]
                    .iter_mut()
                    .zip(ends)
                    .for_each(|(word, (far, here))| *word = far | here);
            }
            let joined = keep_unreached(&mut new, found);
            if joined > 0 {
                *count += joined;
                add(found, &new);
                self.planes.iter_mut().for_each(|plane| add(&mut plane[chunk], &new));
            }
        }
    }
}
