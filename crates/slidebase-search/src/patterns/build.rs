//! Building a layout's tables in memory, one pattern after another.

use slidebase_cpu::{Words, memory_is_free};
use slidebase_storage::{StorageError, Work};

use super::index::{Index, PatternIndex};
use super::sweep::Sweep;
use super::tables::Bits;
use super::{Layout, Patterns, ShouldPause};

/// A build that can pause, and go on later.
pub struct PatternBuild {
    index: Index,
    words: Words,
    /// The number of patterns whose tables are whole.
    done: usize,
    /// The search for the next pattern, once it has begun.
    sweep: Option<Sweep>,
}

impl Patterns {
    /// Searches back from the goal, once for each pattern. `work` may be a `Builder`.
    pub fn build<'a>(layout: Layout, work: impl Into<Work<'a>>) -> Result<Self, StorageError> {
        let work = work.into();
        let mut build = PatternBuild::start(layout)?;
        if !build.advance(work, &|| work.is_cancelled())? {
            return Err(StorageError::Cancelled);
        }
        Ok(build.finish())
    }
}

impl PatternBuild {
    pub fn start(layout: Layout) -> Result<Self, StorageError> {
        let index = Index::new(layout);
        if !memory_is_free(memory_needed(&index)) {
            return Err(out_of_memory(&index));
        }
        let words = Words::zeroed(index.words()).ok_or_else(|| out_of_memory(&index))?;
        Ok(Self { index, words, done: 0, sweep: None })
    }

    /// Works until it should pause. Returns whether every table is whole.
    pub fn advance(&mut self, work: Work, should_pause: ShouldPause) -> Result<bool, StorageError> {
        let index = &self.index;
        while let Some(pattern) = index.patterns.get(self.done) {
            if should_pause() {
                return Ok(false);
            }
            let Some(sweep) = &mut self.sweep else {
                self.sweep =
                    Some(Sweep::start(index, pattern).ok_or_else(|| out_of_memory(index))?);
                continue;
            };
            let bits = &mut self.words[pattern.start..][..pattern.words()];
            sweep.step(index, pattern, bits, work, should_pause);
            let words_done = pattern.start + sweep.entries_reached() / 64;
            (work.progress)(words_done as f64 / index.words() as f64);
            if sweep.is_done() {
                self.sweep = None;
                self.done += 1;
            }
        }
        Ok(true)
    }

    pub fn finish(mut self) -> Patterns {
        for word in self.words.iter_mut() {
            *word = word.to_le();
        }
        Patterns { index: self.index, bits: Bits::Built(self.words), path: None }
    }
}

/// The tables, and what the largest pattern's search keeps beside them.
fn memory_needed(index: &Index) -> usize {
    /// For its edges, its tally, and its place in the lists of a level.
    const BYTES_PER_CLASS: usize = 256;

    let for_search =
        |pattern: &PatternIndex| 8 * pattern.words() + BYTES_PER_CLASS * pattern.classes;
    8 * index.words() + index.patterns.iter().map(for_search).max().unwrap_or(0)
}

fn out_of_memory(index: &Index) -> StorageError {
    StorageError::Memory { bytes: memory_needed(index) }
}
