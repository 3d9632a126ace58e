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

pub struct Distances<'a> {
    pub id: TableId,
    pub work: Work<'a>,
    /// By the blank's cell, in the order u, d, l, r.
    pub edges: Vec<Vec<Edge>>,
    /// Single-tile: plane k holds bit k of half of each distance, and the blank's colour gives the
    /// odd bit. Multi-tile: plane k holds bit k of the distance, and two more hold the parent.
    pub planes: Vec<Bitmap>,
    pub largest: u8,
}

impl<'a> Distances<'a> {
    /// `None` if memory is short.
    pub fn new(id: TableId, work: Work<'a>) -> Option<Self> {
        let shape = id.shape();
        let planes = (0..planes(id)).map(|_| Bitmap::empty(shape)).collect::<Option<_>>()?;
        let mut edges: Vec<Vec<Edge>> = (0..shape.cells()).map(|_| Vec::new()).collect();
        work.threads.for_each(edges.iter_mut().enumerate(), |(cell, edges)| {
            edges.extend(Move::ALL.into_iter().filter_map(|step| {
                let target = shape.neighbour(cell, step)?;
                Some(Edge { step, target, shuffle: Shuffle::learn(id, cell, step, target) })
            }));
        });
        Some(Self { id, work, edges, planes, largest: 0 })
    }
}

pub fn planes(id: TableId) -> usize {
    PLANES + if id.metric() == Metric::MultiTile { 2 } else { 0 }
}

/// 0 if the boards with the blank in `cell` are at even single-tile distances, and 1 if at odd ones.
pub fn colour(id: TableId, cell: usize) -> u8 {
    let (columns, goal) = (id.shape().columns(), id.goal().blank());
    (cell / columns + cell % columns + goal / columns + goal % columns) as u8 % 2
}
