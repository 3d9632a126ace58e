//! What a search keeps: the moves between the blank's cells, and planes of bits.

use slidebase::{Metric, Move, TableId};
use slidebase_cpu::{Meter, Threads};

use super::bitmap::Bitmap;
use super::shuffle::Shuffle;

/// The part of a build's time that goes to the search; the rest goes to writing.
pub const SEARCH_SHARE: f64 = 0.6;

/// Any multi-tile distance fits in this many bits, and so does half of any single-tile one.
pub const PLANES: usize = 6;

/// One step from one cell of the blank.
pub struct Edge {
    pub step: Move,
    pub target: usize,
    pub shuffle: Shuffle,
}

pub struct SearchState<'a> {
    pub id: TableId,
    pub meter: &'a Meter,
    pub threads: Threads,
    /// By the blank's cell, in the order u, d, l, r.
    pub edges: Vec<Vec<Edge>>,
    /// Single-tile: plane k holds bit k of half of each distance, and the blank's colour gives the
    /// odd bit. Multi-tile: plane k holds bit k of the distance, and two more hold the parent.
    pub planes: Vec<Bitmap>,
    /// The distance of the latest level.
    pub largest: u8,
}

impl<'a> SearchState<'a> {
    /// `None` if memory is short.
    pub fn new(id: TableId, meter: &'a Meter) -> Option<Self> {
        // Below 12 cells, threads cost more than they save.
        let is_unasked = meter.threads() == Threads::default();
        let threads = if is_unasked && !id.is_large() { Threads::ONE } else { meter.threads() };
        let shape = id.shape();
        let planes = (0..plane_count(id)).map(|_| Bitmap::empty(id)).collect::<Option<_>>()?;
        let mut edges: Vec<Vec<Edge>> = (0..shape.cells()).map(|_| Vec::new()).collect();
        threads.for_each(edges.iter_mut().enumerate(), |(cell, edges)| {
            for step in Move::ALL {
                let Some(target) = shape.neighbour(cell, step) else { continue };
                edges.push(Edge { step, target, shuffle: Shuffle::learn(id, cell, step, target) });
            }
        });
        Some(Self { id, meter, threads, edges, planes, largest: 0 })
    }
}

pub fn plane_count(id: TableId) -> usize {
    PLANES + if id.metric() == Metric::MultiTile { 2 } else { 0 }
}

/// 0 if the boards with the blank in `cell` are at even single-tile distances, and 1 if at odd ones.
pub fn colour(id: TableId, cell: usize) -> u8 {
    let size = id.shape();
    let (row, column) = size.place(cell);
    let (goal_row, goal_column) = size.place(id.goal().blank());
    (row + column + goal_row + goal_column) as u8 % 2
}
