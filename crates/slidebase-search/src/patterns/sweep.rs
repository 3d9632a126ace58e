//! One pattern's reverse breadth-first search, with a bitmap of orders for each class.
//!
//! Every slide changes the chessboard colour of one occupied cell. So a level writes the classes of
//! one parity and reads only the others, and threads need no locks.

use std::collections::BinaryHeap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use slidebase_cpu::{Words, vectorised};
use slidebase_storage::Work;

use super::ShouldPause;
use super::index::{Index, PatternIndex, factorial, orders};
use super::placement::CellSlide;
use super::shuffle::OrderShuffle;

/// Threads pay from this many words a task.
const WORDS_PER_TASK: usize = 1 << 13;
/// About a millisecond's work.
const SETS_PER_STEP: usize = 1024;

/// It sets the bits of the entries whose distance has bit 1 set.
pub struct Sweep {
    /// The sets of occupied cells whose classes are not yet in `classes`.
    unlisted: std::vec::IntoIter<u16>,
    classes: Vec<Class>,
    shuffles: Vec<OrderShuffle>,
    reached: Words,
    tallies: Vec<Tally>,
    /// The distance that is being filled in.
    level: u16,
    is_done: bool,
}

struct Class {
    is_odd: bool,
    /// Sorted, so that those with the same shuffle stand together.
    edges: Vec<ClassEdge>,
}

/// One slide from a class.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ClassEdge {
    /// `None` if the tiles keep their order.
    shuffle: Option<u8>,
    target: u16,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    reached: usize,
    /// The latest level on which the class gained entries.
    grown_on: Option<u16>,
    /// The latest level on which it pulled from its neighbours, which a pause must not repeat.
    pulled_on: u16,
}

/// What one thread may write of a class during a level.
struct ClassBits<'a> {
    class: &'a Class,
    reached: &'a mut [u64],
    bits: &'a mut [u64],
    tally: &'a mut Tally,
}

impl Sweep {
    /// `None` if memory is short.
    pub fn start(index: &Index, pattern: &PatternIndex) -> Option<Self> {
        let mut reached = Words::zeroed(pattern.words())?;
        let mut tallies = vec![Tally::default(); pattern.classes];
        let goal = index.classes.number(pattern.homes, index.layout.blank as u8) as usize;
        reached[goal * pattern.stride] = 1;
        tallies[goal] = Tally { reached: 1, grown_on: Some(0), pulled_on: 0 };
        let sets: Vec<u16> = index.grid.sets(pattern.tiles).collect();
        Some(Self {
            unlisted: sets.into_iter(),
            classes: Vec::with_capacity(pattern.classes),
            shuffles: shuffles(index, pattern),
            reached,
            tallies,
            level: 1,
            is_done: false,
        })
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }

    pub fn entries_reached(&self) -> usize {
        self.tallies.iter().map(|tally| tally.reached).sum()
    }

    /// Lists some classes, or once all are listed, works on a level until it should pause.
    pub fn step(
        &mut self,
        index: &Index,
        pattern: &PatternIndex,
        bits: &mut [u64],
        work: Work,
        should_pause: ShouldPause,
    ) {
        if self.unlisted.as_slice().is_empty() {
            return self.fill_level(pattern, bits, work, should_pause);
        }
        for occupied in self.unlisted.by_ref().take(SETS_PER_STEP) {
            for region in index.grid.regions(occupied) {
                self.classes.push(Class::new(index, pattern, occupied, region));
            }
        }
    }

    fn fill_level(
        &mut self,
        pattern: &PatternIndex,
        bits: &mut [u64],
        work: Work,
        should_pause: ShouldPause,
    ) {
        let level = self.level;
        let entries_per_class = factorial(pattern.tiles);
        let mut sources = vec![None; pattern.classes];
        let mut targets = Vec::new();
        let bitmaps = self.reached.chunks_mut(pattern.stride).zip(bits.chunks_mut(pattern.stride));
        for (number, (tally, (reached, bits))) in self.tallies.iter_mut().zip(bitmaps).enumerate() {
            let class = &self.classes[number];
            let has_level_parity = class.is_odd == (level % 2 == 1);
            if tally.grown_on == Some(level - 1) {
                sources[number] = Some(&*reached);
            } else if has_level_parity
                && tally.reached < entries_per_class
                && tally.pulled_on < level
            {
                targets.push(ClassBits { class, reached, bits, tally });
            }
        }
        if sources.iter().all(Option::is_none) {
            self.is_done = true;
            return;
        }

        let has_paused = AtomicBool::new(false);
        work.threads.for_each(targets.chunks_mut(WORDS_PER_TASK / pattern.stride), |targets| {
            if has_paused.load(Relaxed) || should_pause() {
                return has_paused.store(true, Relaxed);
            }
            let mut new = vec![0; pattern.stride];
            let mut gathered = vec![0; pattern.stride];
            vectorised(
                work.portable,
                #[inline(always)]
                || {
                    for target in targets {
                        if target.class.pull(&sources, &self.shuffles, &mut gathered, &mut new) {
                            target.join(&new, level);
                        }
                        target.tally.pulled_on = level;
                    }
                },
            );
        });
        if !has_paused.into_inner() {
            self.level += 1;
        }
    }
}

impl Class {
    fn new(index: &Index, pattern: &PatternIndex, occupied: u16, region: u32) -> Self {
        let edge = |(from, to)| {
            let CellSlide { occupied, old_place, new_place } = CellSlide::new(occupied, from, to);
            let shuffle = old_place as usize * pattern.tiles + new_place as usize;
            ClassEdge {
                shuffle: (old_place != new_place).then_some(shuffle as u8),
                // The blank ends where the tile was.
                target: index.classes.number(occupied, from) as u16,
            }
        };
        // A heap sorts in a tenth of the code, which counts in WebAssembly.
        let edges: BinaryHeap<_> = index.grid.slides(occupied, region).map(edge).collect();
        let is_odd = index.grid.are_odd_apart(occupied, pattern.homes);
        Self { is_odd, edges: edges.into_sorted_vec() }
    }

    /// Fills `new` from the neighbours that have just grown, and returns whether there are any.
    #[inline(always)]
    fn pull(
        &self,
        sources: &[Option<&[u64]>],
        shuffles: &[OrderShuffle],
        gathered: &mut [u64],
        new: &mut [u64],
    ) -> bool {
        let mut has_pulled = false;
        // Slides that shuffle alike are added up first, and shuffled once.
        for alike in self.edges.chunk_by(|edge, next| edge.shuffle == next.shuffle) {
            let grown = alike.iter().filter_map(|edge| sources[usize::from(edge.target)]);
            let mut grown = grown.peekable();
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
            match alike[0].shuffle {
                Some(shuffle) => shuffles[usize::from(shuffle)].fetch(source, new),
                None => add(new, source),
            }
        }
        has_pulled
    }
}

impl ClassBits<'_> {
    #[inline(always)]
    fn join(&mut self, new: &[u64], level: u16) {
        if level & 2 != 0 {
            for ((bits, new), reached) in self.bits.iter_mut().zip(new).zip(&*self.reached) {
                *bits |= new & !reached;
            }
        }
        add(self.reached, new);
        let reached = self.reached.iter().map(|word| word.count_ones() as usize).sum();
        if reached > self.tally.reached {
            self.tally.reached = reached;
            self.tally.grown_on = Some(level);
        }
    }
}

#[inline(always)]
fn add(set: &mut [u64], other: &[u64]) {
    for (word, other) in set.iter_mut().zip(other) {
        *word |= other;
    }
}

/// By a tile's old place and then its new one.
fn shuffles(index: &Index, pattern: &PatternIndex) -> Vec<OrderShuffle> {
    let orders = orders(pattern.tiles);
    let mut shuffles = Vec::new();
    for old_place in 0..pattern.tiles as u32 {
        for new_place in 0..pattern.tiles as u32 {
            // A tile passes fewer others than there are columns.
            let passed = old_place.abs_diff(new_place) as usize;
            shuffles.push(if (1..index.layout.size.columns()).contains(&passed) {
                OrderShuffle::learn(&orders, &pattern.ranks, old_place, new_place)
            } else {
                OrderShuffle::default()
            });
        }
    }
    shuffles
}
