use slidebase_board::{Move, Order};

use super::spare::Spare;
use crate::patterns::Placement;

pub const BITS_PER_CELL: u8 = 5;
pub const CHOICES_PER_WORD: usize = 32;

/// A board on the way. A *choice* is a move's place in the order.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Node<const VIEWS: usize, const PATH_WORDS: usize> {
    /// For each cell, the home of its tile. The blank counts as a tile.
    pub board: u128,
    pub spare: Spare,
    pub depth: u16,
    pub blank: u8,
    /// A bit for each choice that stays on the board and does not lead straight back.
    pub exits: u8,
    /// Its slot among the boards that have been seen.
    pub slot: u32,
    /// In each chosen view.
    pub placements: [Placement; VIEWS],
    /// The choices that led to it, in two bits each.
    pub path: [u64; PATH_WORDS],
}

impl<const VIEWS: usize, const PATH_WORDS: usize> Node<VIEWS, PATH_WORDS> {
    pub const EMPTY: Self = Self {
        board: 0,
        spare: Spare::NONE,
        depth: 0,
        blank: 0,
        exits: 0,
        slot: 0,
        placements: [Placement::EMPTY; _],
        path: [0; _],
    };

    /// Adds a choice to its path.
    #[inline(always)]
    pub fn push_choice(&mut self, choice: u8) {
        let depth = usize::from(self.depth);
        self.path[depth / CHOICES_PER_WORD] |=
            u64::from(choice) << (2 * (depth % CHOICES_PER_WORD));
        self.depth += 1;
    }

    /// The moves of its path.
    pub fn steps(&self, order: Order) -> impl Iterator<Item = Move> {
        (0..usize::from(self.depth)).map(move |depth| {
            let choice = self.path[depth / CHOICES_PER_WORD] >> (2 * (depth % CHOICES_PER_WORD));
            order.moves()[choice as usize % 4]
        })
    }
}
