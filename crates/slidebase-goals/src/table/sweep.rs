//! The reverse search, from every state that meets the goal.
//!
//! It has no queue. A bit marks each state whose distance has just been lowered. A round goes through
//! the marks in the order of their ranks, and lowers the distances of their neighbours. Where every move
//! costs 1, that is a breadth-first search. With costs, some states are lowered more than once. Either
//! way the entries end as the true distances, so threads and pauses cannot change them.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::Relaxed};

use slidebase_cpu::{Meter, Words, memory_is_free, prefetch};
use slidebase_storage::StorageError;

use super::entries::{GoalTable, TableBody};
use super::odometer::Odometer;
use super::ranking::MultisetRanking;
use super::space::Space;

/// A thread takes this many words of marks at a time.
const WORDS_PER_TASK: usize = 2048;
/// Smaller rounds are over before another thread could start.
const MARKS_PER_THREAD: u64 = 4000;
/// An entry is seldom in the cache, so this many are asked for before any is read.
const OFFERS_AT_ONCE: usize = 64;

/// A table that is being built. The work can pause, and go on later.
#[derive(Debug)]
pub struct GoalSweep {
    space: Space,
    ranking: MultisetRanking,
    width: usize,
    entries: Words,
    /// Those of this round, and of the next.
    marks: [Words; 2],
    marked: u64,
    tally: RoundTally,
}

#[derive(Debug, Default)]
struct RoundTally {
    /// How often an entry has been lowered in this round.
    lowered: AtomicU64,
    /// The states that have been taken up in all rounds.
    taken: AtomicU64,
    has_overflowed: AtomicBool,
}

/// What the threads of a round share.
struct SweepRound<'a> {
    space: &'a Space,
    ranking: &'a MultisetRanking,
    bits: u32,
    entries: &'a [AtomicU32],
    marks: &'a [AtomicU32],
    next_marks: &'a [AtomicU32],
    tally: &'a RoundTally,
}

/// A way to the goal for the state of a rank, as that state's entry would be.
#[derive(Clone, Copy)]
struct Offer {
    rank: u32,
    entry: u32,
}

impl GoalSweep {
    pub fn new(space: Space) -> Result<Self, StorageError> {
        let width = space.likely_width();
        Self::with_width(space, width)
    }

    fn with_width(space: Space, width: usize) -> Result<Self, StorageError> {
        let states = space.states() as usize;
        let bytes = states * width + states / 4;
        if !memory_is_free(bytes) {
            return Err(StorageError::Memory { bytes });
        }
        let zeros = |len: usize| Words::zeroed(len).ok_or(StorageError::Memory { bytes });
        let mut sweep = Self {
            ranking: MultisetRanking::new(&space),
            space,
            width,
            entries: zeros((states * width).div_ceil(8))?,
            marks: [zeros(states.div_ceil(64))?, zeros(states.div_ceil(64))?],
            marked: 0,
            tally: RoundTally::default(),
        };
        let round = sweep.round();
        round.mark_goals(0, round.ranking.all, 0);
        Ok(sweep)
    }

    pub fn space(&self) -> &Space {
        &self.space
    }

    /// Goes on to the end, or fails with [`StorageError::Stopped`] once the meter does.
    pub fn advance(&mut self, meter: &Meter) -> Result<(), StorageError> {
        loop {
            let threads = meter.threads().at_most((self.marked / MARKS_PER_THREAD) as usize);
            let round = self.round();
            let starts = (0..round.marks.len()).step_by(WORDS_PER_TASK);
            threads.for_each(starts.take_while(|_| meter.limit().is_none()), |start| {
                round.take_up(start..round.marks.len().min(start + WORDS_PER_TASK));
            });
            meter.check()?;
            meter.report_tables(self.part_done());
            if *self.tally.has_overflowed.get_mut() {
                *self = Self::with_width(self.space.clone(), 2 * self.width)?;
                continue;
            }
            self.marks.swap(0, 1);
            self.marked = self.tally.lowered.swap(0, Relaxed);
            if self.marked == 0 && *self.tally.taken.get_mut() > 0 {
                return Ok(());
            }
        }
    }

    /// The table, once [`advance`](Self::advance) has succeeded.
    pub fn finish(mut self) -> GoalTable {
        for word in bytemuck::cast_slice_mut::<_, u32>(&mut self.entries) {
            *word = word.to_le();
        }
        let Self { space, ranking, width, entries, .. } = self;
        GoalTable { space, ranking, width, body: TableBody::Built(entries) }
    }

    fn part_done(&self) -> f64 {
        (self.tally.taken.load(Relaxed) as f64 / self.space.states() as f64).min(1.0)
    }

    fn round(&mut self) -> SweepRound<'_> {
        let [marks, next_marks] = self.marks.each_mut().map(Words::as_atomic);
        SweepRound {
            space: &self.space,
            ranking: &self.ranking,
            bits: 8 * self.width as u32,
            entries: self.entries.as_atomic(),
            marks,
            next_marks,
            tally: &self.tally,
        }
    }
}

impl SweepRound<'_> {
    /// Marks every state that meets the goal, and has the given start before `cell`.
    fn mark_goals(&self, cell: usize, left: u32, rank: u32) {
        let Some(&allowed) = self.space.allowed.get(cell) else {
            self.lower(Offer { rank, entry: 1 });
            self.tally.lowered.fetch_add(1, Relaxed);
            return;
        };
        for kind in (0..self.space.kinds.len() as u8).filter(|kind| (allowed >> kind) & 1 == 1) {
            let lesser = self.ranking.lesser(left, kind);
            let is_left = self.ranking.lesser(left, kind + 1) > lesser;
            if is_left {
                self.mark_goals(cell + 1, self.ranking.without(left, kind), rank + lesser);
            }
        }
    }

    /// Clears some words of marks, and offers a way through each marked state to its neighbours.
    fn take_up(&self, words: Range<usize>) {
        let mut odometer = Odometer::new(self.space, self.ranking);
        let mut offers = Vec::with_capacity(2 * OFFERS_AT_ONCE);
        let mut taken = 0;
        let mut lowered = 0;
        for word in words {
            let mut marks = self.marks[word].load(Relaxed);
            if marks != 0 {
                self.marks[word].store(0, Relaxed);
            }
            while marks != 0 {
                let rank = 32 * word as u32 + marks.trailing_zeros();
                marks &= marks - 1;
                taken += 1;
                let (own, shift) = self.place(rank);
                let entry = (self.entries[own].load(Relaxed) >> shift) & self.largest_entry();
                odometer.turn_to(rank);
                odometer.visit_neighbours(|rank, cost| {
                    prefetch(self.entries, self.place(rank).0);
                    offers.push(Offer { rank, entry: entry + cost });
                });
                if offers.len() >= OFFERS_AT_ONCE {
                    lowered += offers.drain(..).filter(|&offer| self.lower(offer)).count();
                }
            }
        }
        lowered += offers.into_iter().filter(|&offer| self.lower(offer)).count();
        self.tally.taken.fetch_add(taken, Relaxed);
        self.tally.lowered.fetch_add(lowered as u64, Relaxed);
    }

    /// Takes an offer if it is better than the entry, and then marks the state for the next round.
    #[inline(always)]
    fn lower(&self, Offer { rank, entry }: Offer) -> bool {
        let (word, shift) = self.place(rank);
        let largest = self.largest_entry();
        let replace = |word: u32| {
            let old = (word >> shift) & largest;
            // The 0 of a state that has not been reached wraps round to the worst of all.
            if old.wrapping_sub(1) < entry {
                return None;
            }
            if entry > largest {
                self.tally.has_overflowed.store(true, Relaxed);
                return None;
            }
            Some(word ^ ((old ^ entry) << shift))
        };
        let is_lowered = self.entries[word].try_update(Relaxed, Relaxed, replace).is_ok();
        if is_lowered {
            self.next_marks[rank as usize / 32].fetch_or(1 << (rank % 32), Relaxed);
        }
        is_lowered
    }

    /// The word that holds an entry, and the entry's lowest bit in it.
    #[inline(always)]
    fn place(&self, rank: u32) -> (usize, u32) {
        let bit = u64::from(rank) * u64::from(self.bits);
        ((bit / 32) as usize, (bit % 32) as u32)
    }

    #[inline(always)]
    fn largest_entry(&self) -> u32 {
        u32::MAX >> (32 - self.bits)
    }
}
