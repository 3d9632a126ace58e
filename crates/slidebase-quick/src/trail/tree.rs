//! The boards of a beam search, as a tree of moves that one board walks through.
//!
//! Boards of a level share all but their last few moves. So going from each to the next takes a few
//! slides, however large the board is.

use slidebase_board::Move;

/// A board of the tree. One that was added later compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Twig(u32);

impl Twig {
    pub const ROOT: Self = Self(0);
}

pub struct MoveTree {
    /// By twig, its parent and the move from there.
    links: Vec<(Twig, Move)>,
    /// Where the board is.
    here: Twig,
    way_down: Vec<Move>,
}

impl Default for MoveTree {
    fn default() -> Self {
        Self { links: vec![(Twig::ROOT, Move::Up)], here: Twig::ROOT, way_down: Vec::new() }
    }
}

impl MoveTree {
    pub const BYTES_PER_TWIG: usize = size_of::<(Twig, Move)>();

    #[inline(always)]
    pub fn add(&mut self, parent: Twig, step: Move) -> Twig {
        self.links.push((parent, step));
        Twig(self.links.len() as u32 - 1)
    }

    /// A twig's parent, and the move from there.
    #[inline(always)]
    pub fn link(&self, twig: Twig) -> (Twig, Move) {
        self.links[twig.0 as usize]
    }

    /// Hands `slide` the moves that lead from the last twig that was visited to this one.
    #[inline(always)]
    pub fn visit(&mut self, twig: Twig, mut slide: impl FnMut(Move)) {
        let mut from = std::mem::replace(&mut self.here, twig);
        let mut to = twig;
        // The later of the two cannot be the other's ancestor.
        while from != to {
            let (parent, step) = self.link(from.max(to));
            if from > to {
                slide(step.opposite());
                from = parent;
            } else {
                self.way_down.push(step);
                to = parent;
            }
        }
        while let Some(step) = self.way_down.pop() {
            slide(step);
        }
    }

    /// The twigs on the way from the root, each with the move that leads to it.
    pub fn way_to(&self, mut twig: Twig) -> Vec<(Twig, Move)> {
        let mut way = Vec::new();
        while twig != Twig::ROOT {
            let (parent, step) = self.link(twig);
            way.push((twig, step));
            twig = parent;
        }
        way.reverse();
        way
    }
}
