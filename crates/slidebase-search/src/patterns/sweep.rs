//! One pattern's reverse breadth-first search, with a bitmap of orders for each class.
//!
//! Every slide changes the chessboard colour of one occupied cell. So a level writes the classes of
//! one parity and reads only the others, and threads need no locks.

use std::collections::BinaryHeap;

use slidebase_build::{Error, Work};
use slidebase_cpu::{Words, vectorised};

use super::index::{Index, Part, factorial, orders};
use super::placement::slide_cells;
use super::shuffle::Shuffle;

/// Threads pay from this many words a task.
const WORDS_PER_TASK: usize = 1 << 13;

struct Class {
    is_odd: bool,
    /// For each slide, the shuffle that it makes, if any, and the class that it leads to.
    edges: Vec<(Option<u8>, u16)>,
}

/// What one thread may write of a class during a level.
struct Target<'a> {
    class: &'a Class,
    reached: &'a mut [u64],
    bits: &'a mut [u64],
    tally: &'a mut Tally,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    reached: usize,
    /// Whether the class gained any on its latest level.
    has_grown: bool,
}

/// Sets the bits of the entries whose distance has bit 1 set. `progress` hears how many are done.
pub fn search(
    index: &Index,
    part: &Part,
    bits: &mut [u64],
    work: Work,
    progress: impl Fn(usize),
) -> Result<(), Error> {
    let (classes, shuffles) = (classes(index, part), shuffles(index, part));
    let short = Error::Memory { bytes: 8 * (index.words() + part.words()) };
    let mut reached = Words::zeroed(part.words()).ok_or(short)?;
    let mut tallies = vec![Tally::default(); part.classes];
    let goal = index.classes.number(part.homes, index.layout.blank as u8) as usize;
    reached[goal * part.stride] = 1;
    tallies[goal] = Tally { reached: 1, has_grown: true };

    for level in 1_usize.. {
        work.go_on()?;
        let (mut sources, mut targets) = (vec![None; part.classes], Vec::new());
        let rows = reached.chunks_mut(part.stride).zip(bits.chunks_mut(part.stride));
        for (((class, tally), (reached, bits)), source) in
            classes.iter().zip(&mut tallies).zip(rows).zip(&mut sources)
        {
            if class.is_odd != (level % 2 == 1) {
                *source = std::mem::take(&mut tally.has_grown).then_some(&*reached);
            } else if tally.reached < factorial(part.tiles) {
                targets.push(Target { class, reached, bits, tally });
            }
        }
        if sources.iter().all(Option::is_none) {
            break;
        }
        work.threads.for_each(targets.chunks_mut(WORDS_PER_TASK / part.stride), |targets| {
            let [mut new, mut gathered] = [(); 2].map(|()| vec![0; part.stride]);
            vectorised(
                work.portable,
                #[inline(always)]
                || {
                    for target in targets {
                        if pull(target.class, &sources, &shuffles, &mut gathered, &mut new) {
                            target.join(&new, level & 2 != 0);
                        }
                    }
                },
            );
        });
        progress(tallies.iter().map(|tally| tally.reached).sum::<usize>() / 64);
    }
    Ok(())
}

/// Fills `new` from the neighbours that have just grown, and returns whether there are any.
#[inline(always)]
fn pull(
    class: &Class,
    sources: &[Option<&[u64]>],
    shuffles: &[Shuffle],
    gathered: &mut [u64],
    new: &mut [u64],
) -> bool {
    let mut has_pulled = false;
    // Slides that shuffle alike are added up first, and shuffled once.
    for alike in class.edges.chunk_by(|a, b| a.0 == b.0) {
        let mut grown = alike.iter().filter_map(|edge| sources[usize::from(edge.1)]).peekable();
        let Some(mut source) = grown.next() else { continue };
        if !std::mem::replace(&mut has_pulled, true) {
            new.fill(0);
        }
        if grown.peek().is_some() {
            gathered.copy_from_slice(source);
            grown.for_each(|other| add(gathered, other));
            source = gathered;
        }
        match alike[0].0 {
            Some(shuffle) => shuffles[usize::from(shuffle)].fetch(source, new),
            None => add(new, source),
        }
    }
    has_pulled
}

#[inline(always)]
fn add(set: &mut [u64], other: &[u64]) {
    set.iter_mut().zip(other).for_each(|(word, other)| *word |= other);
}

impl Target<'_> {
    #[inline(always)]
    fn join(&mut self, new: &[u64], sets_bit: bool) {
        if sets_bit {
            let fresh = new.iter().zip(&*self.reached).map(|(new, reached)| new & !reached);
            self.bits.iter_mut().zip(fresh).for_each(|(word, fresh)| *word |= fresh);
        }
        add(self.reached, new);
        let reached = self.reached.iter().map(|word| word.count_ones() as usize).sum();
        *self.tally = Tally { reached, has_grown: reached > self.tally.reached };
    }
}

fn classes(index: &Index, part: &Part) -> Vec<Class> {
    let cells = index.cells;
    let class = |occupied: u16, region: u32| {
        let edge = |(from, to)| {
            let (after, old_place, new_place) = slide_cells(occupied, from, to);
            let shuffle = (old_place != new_place)
                .then_some(old_place as usize * part.tiles + new_place as usize);
            (shuffle.map(|number| number as u8), index.classes.number(after, from) as u16)
        };
        // A heap sorts in a tenth of the code, which counts in WebAssembly.
        let edges =
            BinaryHeap::from_iter(cells.slides(occupied, region).map(edge)).into_sorted_vec();
        Class { is_odd: cells.are_odd_apart(occupied, part.homes), edges }
    };
    let sets = cells.sets(part.tiles);
    sets.flat_map(|set| cells.regions(set).map(move |region| class(set, region))).collect()
}

/// By a tile's old place and then its new one. It passes fewer tiles than there are columns.
fn shuffles(index: &Index, part: &Part) -> Vec<Shuffle> {
    let (orders, places) = (orders(part.tiles), 0..part.tiles as u32);
    let pairs = places.clone().flat_map(|old| places.clone().map(move |new| (old, new)));
    let learn = |(old, new): (u32, u32)| {
        let is_possible = (1..index.layout.size.columns() as u32).contains(&old.abs_diff(new));
        Shuffle::learn(if is_possible { &orders } else { &[] }, &part.ranks, old, new)
    };
    pairs.map(learn).collect()
}
