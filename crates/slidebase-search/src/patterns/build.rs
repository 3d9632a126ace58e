//! Building a layout's tables, one after another.

use slidebase_cpu::{Budget, Meter, Words, memory_is_free};
use slidebase_storage::StorageError;

use super::classes::BlankDomino;
use super::graph::ClassGraph;
use super::index::{Index, Numbering};
use super::sweep::Sweep;
use super::tables::Bits;
use super::{Layout, Patterns};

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

    /// Works until it has written the next table to the start of `out`. If the meter stops it, it can
    /// be called again.
    pub fn advance(&mut self, out: &mut [u64], meter: &Meter) -> Result<(), StorageError> {
        let Index { grid, layout, .. } = self.index;
        let table = self.index.tables[self.done];
        let numbering = &self.index.numberings[table.numbering];
        let words = numbering.arrangement.words();
        loop {
            meter.check()?;
            let Some(sweep) = self.sweeps.get_mut(table.numbering) else {
                let sweep = Sweep::new(ClassGraph::start(grid, numbering), numbering);
                self.sweeps.push(sweep.ok_or(self.out_of_memory())?);
                continue;
            };
            if !sweep.graph.is_whole() {
                sweep.graph.step(grid, numbering);
            } else if !self.is_sweeping {
                let blank = BlankDomino::at(grid, layout.kind.blank as u8);
                sweep.restart(numbering.classes.of(table.homes).number(blank));
                self.is_sweeping = true;
            } else if !sweep.is_done() {
                sweep.step(meter);
                let words_done = table.start as f64 + sweep.progress() * words as f64;
                meter.report_tables(words_done / self.index.words as f64);
            } else if self.written < words {
                let table = &mut out[..words];
                let bits_of = |class: usize| sweep.bits(class);
                self.written =
                    numbering.arrangement.write(bits_of, table, self.written, meter.threads());
            } else {
                self.is_sweeping = false;
                self.written = 0;
                self.done += 1;
                return Ok(());
            }
        }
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
pub fn for_each_table(
    layout: Layout,
    meter: &Meter,
    mut take: impl FnMut(&[u8]) -> Result<(), StorageError>,
) -> Result<(), StorageError> {
    let index = Index::new(layout);
    let words_of = |numbering: usize| index.numberings[numbering].arrangement.words();
    let lengths: Vec<usize> = index.tables.iter().map(|table| words_of(table.numbering)).collect();
    let (mut maker, mut words) = TableMaker::start(index, *lengths.iter().max().unwrap_or(&0))?;
    for len in lengths {
        maker.advance(&mut words, meter)?;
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

    pub fn advance(&mut self, meter: &Meter) -> Result<(), StorageError> {
        while let Some(&table) = self.maker.index.tables.get(self.maker.done) {
            self.maker.advance(&mut self.words[table.start..], meter)?;
        }
        Ok(())
    }

    pub fn finish(self) -> Patterns {
        Patterns::new(self.maker.index, Bits::Built(self.words), None)
    }
}

impl Patterns {
    /// Searches back from the goal, once for each pattern.
    pub fn build(layout: Layout, budget: &Budget) -> Result<Self, StorageError> {
        let mut build = PatternBuild::start(layout)?;
        build.advance(&Meter::start(budget))?;
        Ok(build.finish())
    }
}
