//! One reverse breadth-first search from the goal, with a bitmap in place of a queue.

mod bitmap;
mod distances;
mod output;
mod shuffle;
mod slides;
mod sweep;

use slidebase::{Metric, TableId};
use slidebase_cpu::memory_is_free;

use crate::{Error, Progress, Work};
use bitmap::{Bitmap, chunks_per_cell};
use distances::{Distances, planes};
use slides::Scratch;

/// The bytes that a search needs at most.
pub fn memory(id: TableId) -> usize {
    (planes(id) + 2) * Bitmap::bytes(id.shape())
}

pub fn search<'a>(id: TableId, work: Work<'a>, progress: Progress) -> Result<Distances<'a>, Error> {
    let (shape, bytes) = (id.shape(), memory(id));
    let short = || Error::Memory { bytes };
    memory_is_free(bytes).then_some(()).ok_or_else(short)?;
    let mut reached = Bitmap::empty(shape).ok_or_else(short)?;
    let mut distances = Distances::new(id, work).ok_or_else(short)?;
    let mut scratch = match id.metric() {
        Metric::SingleTile => None,
        Metric::MultiTile => Some(Scratch::new(shape).ok_or_else(short)?),
    };

    // The goal's tiles are in order, so it is the first board of its cell.
    let goal_chunk = id.goal().blank() * chunks_per_cell(shape);
    reached[goal_chunk][0] = 1;
    let mut counts = vec![0; reached.len()];
    counts[goal_chunk] = 1;
    while counts.iter().sum::<usize>() < shape.boards() {
        work.go_on()?;
        match &mut scratch {
            None => distances.sweep(&mut reached, &mut counts),
            Some(scratch) => distances.slide(&mut reached, &mut counts, scratch),
        }
        progress((f64::from(distances.largest) / likely_levels(id)).min(1.0));
    }
    Ok(distances)
}

/// A level takes about as long however few boards it finds, so progress counts levels. This is
/// a fit to the known largest distances.
fn likely_levels(id: TableId) -> f64 {
    let by_metric = if id.shape().columns() == 2 { [0.55, 0.29] } else { [0.37, 0.23] };
    id.shape().cells().pow(2) as f64 * by_metric[id.metric() as usize]
}
