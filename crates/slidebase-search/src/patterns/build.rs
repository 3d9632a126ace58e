//! Building a layout's tables, one after another.

use slidebase_cpu::{Words, memory_is_free};
use slidebase_storage::{StorageError, Work};

use super::classes::BlankDomino;
use super::graph::ClassGraph;
use super::index::{Index, Numbering};
use super::sweep::Sweep;
use super::tables::Bits;
use super::{Layout, Patterns, ShouldPause};

/// Finds each table in turn. It can pause, and go on later.
pub struct TableMaker {
    pub index: Index,
    /// The number of tables that have been written.
    done: usize,
    /// For each of the index's numberings, once its first table has begun.
    sweeps: Vec<Sweep>,
    /// Whether the next table's sweep has begun.
    is_sweeping: bool,
    /// The words of that table that have been written.
    written: usize,
    /// The bytes that the whole build needs.
    memory: usize,
}

impl TableMaker {
    /// Also returns a place for `words` words of the tables, once it is sure of memory for it all.
    pub fn start(index: Index, words: usize) -> Result<(Self, Words), StorageError> {
        let memory = 8 * words + index.numberings.iter().map(memory_of_sweep).sum::<usize>();
        let maker =
            Self { index, done: 0, sweeps: Vec::new(), is_sweeping: false, written: 0, memory };
        if !memory_is_free(memory) {
            return Err(maker.out_of_memory());
        }
        let words = Words::zeroed(words).ok_or(maker.out_of_memory())?;
        Ok((maker, words))
    }

    /// Works until it should pause, or has written the next table to the start of `out`. Returns
    /// whether it has.
    pub fn advance(
        &mut self,
        out: &mut [u64],
        work: Work,
        should_pause: ShouldPause,
    ) -> Result<bool, StorageError> {
        let Index { grid, layout, .. } = self.index;
        let table = self.index.tables[self.done];
        let numbering = &self.index.numberings[table.numbering];
        let words = numbering.arrangement.words();
        while !should_pause() {
            let Some(sweep) = self.sweeps.get_mut(table.numbering) else {
                let sweep = Sweep::new(ClassGraph::start(grid, numbering), numbering);
                self.sweeps.push(sweep.ok_or(self.out_of_memory())?);
                continue;
            };
            if !sweep.graph.is_whole() {
                sweep.graph.step(grid, numbering);
            } else if !self.is_sweeping {
                let blank = BlankDomino::at(grid, layout.kind.blank as u8);
                sweep.restart(numbering.classes.number(numbering.classes.find(table.homes), blank));
                self.is_sweeping = true;
            } else if !sweep.is_done() {
                sweep.step(work, should_pause);
                let words_done = table.start as f64 + sweep.progress() * words as f64;
                (work.progress)(words_done / self.index.words as f64);
            } else if self.written < words {
                let table = &mut out[..words];
                self.written =
                    numbering.arrangement.write(sweep, table, self.written, work.threads);
            } else {
                self.is_sweeping = false;
                self.written = 0;
                self.done += 1;
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn out_of_memory(&self) -> StorageError {
        StorageError::Memory { bytes: self.memory }
    }
}

fn memory_of_sweep(numbering: &Numbering) -> usize {
    /// For its edges and its tally.
    const BYTES_PER_CLASS: usize = 128;

    let bitmap = 8 * numbering.reorderings.orders.div_ceil(64);
    numbering.classes.count * (2 * bitmap + BYTES_PER_CLASS)
}

/// Hands `take` the bytes of each table in turn, and keeps only one in memory.
#[cfg(feature = "files")]
pub fn for_each_table<E: From<StorageError>>(
    layout: Layout,
    work: Work,
    mut take: impl FnMut(&[u8]) -> Result<(), E>,
) -> Result<(), E> {
    let index = Index::new(layout);
    let words_of = |numbering: usize| index.numberings[numbering].arrangement.words();
    let lengths: Vec<usize> = index.tables.iter().map(|table| words_of(table.numbering)).collect();
    let (mut maker, mut words) = TableMaker::start(index, *lengths.iter().max().unwrap_or(&0))?;
    for len in lengths {
        if !maker.advance(&mut words, work, &|| work.is_cancelled())? {
            return Err(StorageError::Cancelled.into());
        }
        take(bytemuck::cast_slice(&words[..len]))?;
    }
    Ok(())
}

/// A build of all the tables into memory.
pub struct PatternBuild {
    maker: TableMaker,
    words: Words,
}

impl PatternBuild {
    pub fn start(layout: Layout) -> Result<Self, StorageError> {
        let index = Index::new(layout);
        let all_words = index.words;
        let (maker, words) = TableMaker::start(index, all_words)?;
        Ok(Self { maker, words })
    }

    /// Works until it should pause. Returns whether every table is whole.
    pub fn advance(&mut self, work: Work, should_pause: ShouldPause) -> Result<bool, StorageError> {
        while let Some(&table) = self.maker.index.tables.get(self.maker.done) {
            if !self.maker.advance(&mut self.words[table.start..], work, should_pause)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn finish(self) -> Patterns {
        Patterns::new(self.maker.index, Bits::Built(self.words), None)
    }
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
