//! Counting a search's work, and stopping it when its budget is spent.

use slidebase_cpu::{Limit, Meter};

use crate::problem::MoveId;

/// The clock and the flag that cancels are looked at once in this many expansions.
const EXPANSIONS_BETWEEN_CHECKS: u64 = 1024;

/// How much work a search has done. Those that go in rounds add up the rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// How often a board was taken from the frontier and its children were made.
    pub expanded: u64,
    /// Those children, whether or not they had been seen before. No board's own parent is one.
    pub generated: u64,
    /// The most boards that waited in the frontier at once.
    pub largest_frontier: u64,
}

/// Something that a search did.
pub enum SearchEvent<T> {
    /// It started from the board. Those that go in rounds do so again for each, up to a bound.
    Started {
        bound: Option<i64>,
    },
    Expanded {
        tiles: T,
        g: u64,
    },
    /// The board being expanded had a child by this move, and it was no duplicate.
    Kept(MoveId),
    /// The same, but the child was past the round's bound.
    CutOff(MoveId),
}

/// What a search tells of its work.
pub struct WorkTally<T> {
    pub counts: Counts,
    /// Those of the first expansions, in order.
    pub events: Vec<SearchEvent<T>>,
    traced_expansions: u64,
    most_generated: u64,
    most_bytes: usize,
    meter: Meter,
}

impl<T: Copy> WorkTally<T> {
    pub fn new(
        meter: Meter,
        most_generated: u64,
        most_bytes: usize,
        traced_expansions: u64,
    ) -> Self {
        let counts = Counts { largest_frontier: 1, ..Counts::default() };
        Self { counts, events: Vec::new(), traced_expansions, most_generated, most_bytes, meter }
    }

    pub fn start(&mut self, bound: Option<i64>) {
        if self.counts.expanded < self.traced_expansions {
            self.events.push(SearchEvent::Started { bound });
        }
    }

    /// Counts an expansion, unless the budget is spent.
    #[inline]
    pub fn expand(&mut self, tiles: T, g: u64) -> Result<(), Limit> {
        if self.counts.generated >= self.most_generated {
            return Err(Limit::Nodes);
        }
        if self.counts.expanded.is_multiple_of(EXPANSIONS_BETWEEN_CHECKS) {
            self.meter.check()?;
        }
        self.counts.expanded += 1;
        self.trace(SearchEvent::Expanded { tiles, g });
        Ok(())
    }

    #[inline]
    pub fn generate(&mut self) {
        self.counts.generated += 1;
    }

    #[inline]
    pub fn trace(&mut self, event: SearchEvent<T>) {
        if self.counts.expanded <= self.traced_expansions {
            self.events.push(event);
        }
    }

    /// Notes the frontier's size after an expansion, and fails if the search holds too much memory.
    #[inline]
    pub fn note_frontier(&mut self, frontier: usize, bytes: usize) -> Result<(), Limit> {
        self.counts.largest_frontier = self.counts.largest_frontier.max(frontier as u64);
        if bytes > self.most_bytes { Err(Limit::Memory) } else { Ok(()) }
    }
}
