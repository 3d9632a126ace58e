//! What a search keeps: the moves between the blank's cells, and planes of bits.

use slidebase::{Metric, Move, TableId};

use super::bitmap::Bitmap;
use super::shuffle::Shuffle;
use crate::Work;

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
    pub work: Work<'a>,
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
    pub fn new(id: TableId, work: Work<'a>) -> Option<Self> {
        let shape = id.shape();
        let planes = (0..plane_count(id)).map(|_| Bitmap::empty(shape)).collect::<Option<_>>()?;
        let mut edges: Vec<Vec<Edge>> = (0..shape.cells()).map(|_| Vec::new()).collect();
        work.threads.for_each(edges.iter_mut().enumerate(), |(cell, edges)| {
            for step in Move::ALL {
                let Some(target) = shape.neighbour(cell, step) else { continue };
                edges.push(Edge { step, target, shuffle: Shuffle::learn(id, cell, step, target) });
            }
        });
        Some(Self { id, work, edges, planes, largest: 0 })
    }
}

pub fn plane_count(id: TableId) -> usize {
    PLANES + if id.metric() == Metric::MultiTile { 2 } else { 0 }
}

/// 0 if the boards with the blank in `cell` are at even single-tile distances, and 1 if at odd ones.
pub fn colour(id: TableId, cell: usize) -> u8 {
    let size = id.shape().size();
    let (row, column) = size.place(cell);
    let (goal_row, goal_column) = size.place(id.goal().blank());
    (row + column + goal_row + goal_column) as u8 % 2
}
