//! One reverse breadth-first search from the goal, with a bitmap in place of a queue.

mod bitmap;
mod multi_tile;
mod output;
mod shuffle;
mod single_tile;
mod state;

use slidebase::{Metric, TableId};
use slidebase_cpu::{Meter, memory_is_free};

use crate::StorageError;
use bitmap::{Bitmap, chunks_per_cell};
use multi_tile::Scratch;
use state::{SEARCH_SHARE, SearchState, plane_count};

/// The bytes that a search needs at most.
pub fn memory_needed(id: TableId) -> usize {
    (plane_count(id) + 2) * Bitmap::bytes(id)
}

pub fn search(id: TableId, meter: &Meter) -> Result<SearchState<'_>, StorageError> {
    let bytes = memory_needed(id);
    let out_of_memory = || StorageError::Memory { bytes };
    if !memory_is_free(bytes) {
        return Err(out_of_memory());
    }
    let mut reached = Bitmap::empty(id).ok_or_else(out_of_memory)?;
    let mut state = SearchState::new(id, meter).ok_or_else(out_of_memory)?;
    let mut scratch = match id.metric() {
        Metric::SingleTile => None,
        Metric::MultiTile => Some(Scratch::new(id).ok_or_else(out_of_memory)?),
    };

    // The goal's tiles are in order, so it is the first board of its cell.
    let goal_chunk = id.goal().blank() * chunks_per_cell(id);
    reached[goal_chunk][0] = 1;
    let mut counts = vec![0; reached.len()];
    counts[goal_chunk] = 1;
    while counts.iter().sum::<usize>() < id.boards() {
        meter.check()?;
        match &mut scratch {
            None => state.single_tile_level(&mut reached, &mut counts),
            Some(scratch) => state.multi_tile_level(&mut reached, &mut counts, scratch),
        }
        let searched = (f64::from(state.largest) / likely_levels(id)).min(1.0);
        meter.report_tables(searched * SEARCH_SHARE);
    }
    Ok(state)
}

/// A level takes about as long however few boards it finds, so progress counts levels. This is
/// a fit to the known largest distances.
fn likely_levels(id: TableId) -> f64 {
    let levels_per_cell_squared = match (id.metric(), id.shape().columns()) {
        (Metric::SingleTile, 2) => 0.55,
        (Metric::SingleTile, _) => 0.37,
        (Metric::MultiTile, 2) => 0.29,
        (Metric::MultiTile, _) => 0.23,
    };
    id.shape().cells().pow(2) as f64 * levels_per_cell_squared
}
