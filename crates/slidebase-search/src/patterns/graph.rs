//! The slides between classes, which are the same for all patterns that have as many tiles.
//!
//! Every slide changes the chessboard colour of one occupied cell. So the classes fall into two
//! *sides*, and every slide leads from one to the other. A class's *seat* is its number on its side.

use super::cells::CellGrid;
use super::index::Numbering;
use super::orders::MOST_TILES;
use super::placement::{CellChange, TileSlide};
use super::shuffle::OrderShuffle;
use super::slide_set::SlideSet;

/// About a millisecond's work.
const CLASSES_PER_STEP: usize = 1024;

pub struct ClassGraph {
    /// By class.
    pub seats: Vec<Seat>,
    pub sides: [SideEdges; 2],
    /// By a tile's old place and then its new one.
    shuffles: Vec<OrderShuffle>,
    /// The occupied cells and the region of each class whose edges are not yet listed.
    unlisted: std::vec::IntoIter<(u32, u32)>,
}

#[derive(Clone, Copy)]
pub struct Seat {
    pub side: u8,
    pub number: u32,
}

/// The slides from the classes of one side.
#[derive(Default)]
pub struct SideEdges {
    pub classes: usize,
    /// By seat, where the class's edges end.
    ends: Vec<u32>,
    edges: Vec<ClassEdge>,
}

/// One slide from a class. The low bits are the seat that it leads to, and the top byte its shuffle,
/// which is 0 if the tiles keep their order.
#[derive(Clone, Copy)]
pub struct ClassEdge(u32);

impl ClassEdge {
    const SHUFFLE_SHIFT: u32 = 24;

    #[inline(always)]
    pub fn target(self) -> usize {
        self.0 as usize % (1 << Self::SHUFFLE_SHIFT)
    }

    #[inline(always)]
    pub fn shuffle(self) -> usize {
        (self.0 >> Self::SHUFFLE_SHIFT) as usize
    }
}

impl ClassGraph {
    pub fn start(grid: CellGrid, numbering: &Numbering) -> Self {
        let mut sides: [SideEdges; 2] = Default::default();
        let mut seats = Vec::new();
        let mut classes = Vec::new();
        for occupied in grid.sets(numbering.tiles) {
            let side = grid.side(occupied);
            for region in grid.regions(occupied) {
                seats.push(Seat { side: side as u8, number: sides[side].classes as u32 });
                sides[side].classes += 1;
                classes.push((occupied, region));
            }
        }
        Self { seats, sides, shuffles: shuffles(numbering), unlisted: classes.into_iter() }
    }

    pub fn is_whole(&self) -> bool {
        self.unlisted.as_slice().is_empty()
    }

    /// Lists the edges of some more classes.
    pub fn step(&mut self, grid: CellGrid, numbering: &Numbering) {
        for (occupied, region) in self.unlisted.by_ref().take(CLASSES_PER_STEP) {
            let SideEdges { ends, edges, .. } = &mut self.sides[grid.side(occupied)];
            let start = edges.len();
            let mut slides = SlideSet::possible(grid, occupied, region);
            while let Some((from, to)) = slides.take(grid, SlideSet::default()) {
                edges.push(edge(numbering, &self.seats, occupied, TileSlide::new(grid, from, to)));
            }
            edges[start..].sort_unstable_by_key(|edge| edge.0);
            ends.push(edges.len() as u32);
        }
    }

    /// `None` if the tiles keep their order.
    #[inline(always)]
    pub fn shuffle(&self, edge: ClassEdge) -> Option<&OrderShuffle> {
        (edge.shuffle() != 0).then(|| &self.shuffles[edge.shuffle()])
    }
}

impl SideEdges {
    /// A class's edges. Those with the same shuffle stand together.
    #[inline(always)]
    pub fn of(&self, seat: usize) -> &[ClassEdge] {
        let start = seat.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.edges[start as usize..self.ends[seat] as usize]
    }
}

fn edge(numbering: &Numbering, seats: &[Seat], occupied: u32, slide: TileSlide) -> ClassEdge {
    let CellChange { occupied, old_place, new_place } = slide.change(occupied);
    let target = numbering.classes.of(occupied).number(slide.blank);
    let keeps_order = old_place == new_place;
    let shuffle = if keeps_order { 0 } else { old_place * MOST_TILES as u32 + new_place };
    ClassEdge((shuffle << ClassEdge::SHUFFLE_SHIFT) | seats[target].number)
}

fn shuffles(numbering: &Numbering) -> Vec<OrderShuffle> {
    let mut shuffles = Vec::new();
    for old_place in 0..MOST_TILES {
        for new_place in 0..MOST_TILES {
            shuffles
                .push(OrderShuffle::learn(&numbering.reorderings.new_ranks(old_place, new_place)));
        }
    }
    shuffles
}
