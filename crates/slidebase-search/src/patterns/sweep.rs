//! One pattern's reverse breadth-first search, with a bitmap of orders for each class.
//!
//! A level writes the classes of one side and reads only the other's, so threads need no locks.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use slidebase_cpu::{Meter, Words, vectorised};

use super::graph::{ClassEdge, ClassGraph, Seat};
use super::index::Numbering;

/// Threads pay from this many words a task.
const WORDS_PER_TASK: usize = 1 << 13;

/// It sets the bits of the entries whose distance has bit 1 set.
pub struct Sweep {
    pub graph: ClassGraph,
    /// The entries of each class, and the words that they take.
    orders: usize,
    stride: usize,
    sides: [SideBits; 2],
    goal_side: usize,
    /// The distance that is being filled in.
    level: u16,
}

/// For each class of a side, by seat.
struct SideBits {
    reached: Words,
    bits: Words,
    tallies: Vec<Tally>,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    reached: u16,
    /// The level after the latest on which the class gained entries.
    gives_on: u16,
    /// The latest level on which it pulled from its neighbours, which a pause must not repeat.
    pulled_on: u16,
}

/// What a level reads.
#[derive(Clone, Copy)]
struct SweepLevel<'a> {
    number: u16,
    orders: usize,
    stride: usize,
    graph: &'a ClassGraph,
    side: usize,
    sources: &'a [u64],
    source_tallies: &'a [Tally],
}

/// What one thread may write during a level.
struct ClassRun<'a> {
    first_seat: usize,
    reached: &'a mut [u64],
    bits: &'a mut [u64],
    tallies: &'a mut [Tally],
}

impl Sweep {
    /// It serves one pattern after another. `None` if memory is short.
    pub fn new(graph: ClassGraph, numbering: &Numbering) -> Option<Self> {
        let orders = numbering.reorderings.orders;
        let stride = orders.div_ceil(64);
        let side = |side: usize| {
            let classes = graph.sides[side].classes;
            let reached = Words::zeroed(classes * stride)?;
            let bits = Words::zeroed(classes * stride)?;
            Some(SideBits { reached, bits, tallies: vec![Tally::default(); classes] })
        };
        let sides = [side(0)?, side(1)?];
        Some(Self { graph, orders, stride, sides, goal_side: 0, level: 0 })
    }

    /// Begins a search from the first order of a class.
    pub fn restart(&mut self, goal_class: usize) {
        if self.level > 0 {
            for side in &mut self.sides {
                side.reached.fill(0);
                side.bits.fill(0);
                side.tallies.fill(Tally::default());
            }
        }
        let Seat { side, number } = self.graph.seats[goal_class];
        self.goal_side = side.into();
        self.level = 1;
        let side = &mut self.sides[self.goal_side];
        side.reached[number as usize * self.stride] = 1;
        side.tallies[number as usize] = Tally { reached: 1, gives_on: 1, pulled_on: 0 };
    }

    pub fn is_done(&self) -> bool {
        self.tallies().all(|tally| tally.gives_on < self.level)
    }

    /// The part of the entries that have been reached.
    pub fn progress(&self) -> f64 {
        let reached: usize = self.tallies().map(|tally| usize::from(tally.reached)).sum();
        reached as f64 / (self.graph.seats.len() * self.orders) as f64
    }

    fn tallies(&self) -> impl Iterator<Item = &Tally> {
        self.sides.iter().flat_map(|side| &side.tallies)
    }

    /// A class's bit for each order.
    pub fn bits(&self, class: usize) -> &[u64] {
        let Seat { side, number } = self.graph.seats[class];
        &self.sides[usize::from(side)].bits[number as usize * self.stride..][..self.stride]
    }

    /// Works on a level until the meter stops it.
    pub fn step(&mut self, meter: &Meter) {
        let Self { orders, stride, .. } = *self;
        let side = (self.goal_side + usize::from(self.level)) % 2;
        let [first, second] = &mut self.sides;
        let (targets, sources) = if side == 0 { (first, second) } else { (second, first) };
        let level = SweepLevel {
            number: self.level,
            orders,
            stride,
            graph: &self.graph,
            side,
            sources: &sources.reached,
            source_tallies: &sources.tallies,
        };
        let classes = WORDS_PER_TASK / stride;
        let bitmaps = targets
            .reached
            .chunks_mut(classes * stride)
            .zip(targets.bits.chunks_mut(classes * stride));
        let runs = targets.tallies.chunks_mut(classes).zip(bitmaps).enumerate();
        let has_paused = AtomicBool::new(false);
        meter.threads().for_each(runs, |(index, (tallies, (reached, bits)))| {
            if has_paused.load(Relaxed) || meter.limit().is_some() {
                return has_paused.store(true, Relaxed);
            }
            let run = ClassRun { first_seat: index * classes, reached, bits, tallies };
            vectorised(
                meter.is_portable(),
                #[inline(always)]
                || level.fill(run),
            );
        });
        if !has_paused.into_inner() {
            self.level += 1;
        }
    }
}

impl SweepLevel<'_> {
    #[inline(always)]
    fn fill(self, run: ClassRun) {
        let mut new = vec![0; self.stride];
        let mut gathered = vec![0; self.stride];
        let bitmaps = run.reached.chunks_mut(self.stride).zip(run.bits.chunks_mut(self.stride));
        for ((tally, (reached, bits)), seat) in
            run.tallies.iter_mut().zip(bitmaps).zip(run.first_seat..)
        {
            if usize::from(tally.reached) == self.orders || tally.pulled_on == self.number {
                continue;
            }
            tally.pulled_on = self.number;
            if self.pull(self.graph.sides[self.side].of(seat), &mut gathered, &mut new) {
                self.join(&new, reached, bits, tally);
            }
        }
    }

    /// Fills `new` from a class's neighbours that have just grown, and returns whether there are any.
    #[inline(always)]
    fn pull(self, edges: &[ClassEdge], gathered: &mut [u64], new: &mut [u64]) -> bool {
        let has_grown =
            |edge: &&ClassEdge| self.source_tallies[edge.target()].gives_on == self.number;
        let source = |edge: &ClassEdge| &self.sources[edge.target() * self.stride..][..self.stride];
        let mut has_pulled = false;
        // Slides that shuffle alike are added up first, and shuffled once.
        for alike in edges.chunk_by(|edge, next| edge.shuffle() == next.shuffle()) {
            let mut grown = alike.iter().filter(has_grown).map(source).peekable();
            let Some(mut source) = grown.next() else { continue };
            if !has_pulled {
                new.fill(0);
                has_pulled = true;
            }
            if grown.peek().is_some() {
                gathered.copy_from_slice(source);
                for other in grown {
                    add(gathered, other);
                }
                source = gathered;
            }
            match self.graph.shuffle(alike[0]) {
                Some(shuffle) => shuffle.fetch(source, new),
                None => add(new, source),
            }
        }
        has_pulled
    }

    #[inline(always)]
    fn join(self, new: &[u64], reached: &mut [u64], bits: &mut [u64], tally: &mut Tally) {
        if self.number & 2 != 0 {
            for ((bits, new), reached) in bits.iter_mut().zip(new).zip(&*reached) {
                *bits |= new & !reached;
            }
        }
        add(reached, new);
        let count = reached.iter().map(|word| word.count_ones()).sum::<u32>() as u16;
        if count > tally.reached {
            tally.reached = count;
            tally.gives_on = self.number + 1;
        }
    }
}

#[inline(always)]
fn add(set: &mut [u64], other: &[u64]) {
    for (word, other) in set.iter_mut().zip(other) {
        *word |= other;
    }
}
