//! Weights spread out so that a move's effect on the score is a few loads for each tile.

use once_cell::race::OnceBox;

use super::boxed;
use super::features::Features;
use super::kinds::APART;
use super::tile::{MAX_SIDE, Span, Tile};
use crate::place::Place;

/// For each column of one row, what the blank would add to the score if it were there.
pub type Lanes = [i16; 16];

/// When a tile steps forwards along an axis, its kind with another tile on that axis may change.
/// Few such *transitions* occur, so each gets a row of [`WeightLookup::pair_changes`].
struct Transitions {
    /// By the stepping tile's span and then the other's: half of the row's offset.
    half_offsets: Box<[[u16; 256]; 256]>,
    /// The kinds before and after. The first transition changes nothing.
    kinds: Vec<(u8, u8)>,
    row_len: usize,
}

/// Any doubled `u16` plus any `u8` is an index, so the tuned loop needs no bounds check.
const PAIR_CHANGES: usize = (2 << 16) + 256;

impl Transitions {
    fn shared() -> &'static Self {
        static TRANSITIONS: OnceBox<Transitions> = OnceBox::new();
        TRANSITIONS.get_or_init(|| Box::new(Self::new()))
    }

    fn new() -> Self {
        let table = &Features::shared().pair_kinds;
        let row_len = table.count.next_multiple_of(2);
        let mut transitions =
            Self { half_offsets: boxed([0; 256]), kinds: vec![(APART, APART)], row_len };
        let mut known: Box<[[u16; 256]; 256]> = boxed([0; 256]);
        for span in Span::all(MAX_SIDE).filter(|span| span.at() + 1 < MAX_SIDE) {
            let stepped = Span::new(span.at() + 1, span.home());
            for other in Span::all(MAX_SIDE) {
                let before = table.kinds[span.index()][other.index()];
                let after = table.kinds[stepped.index()][other.index()];
                let half_offset = &mut known[usize::from(before)][usize::from(after)];
                if before != after && *half_offset == 0 {
                    *half_offset = (transitions.kinds.len() * row_len / 2) as u16;
                    transitions.kinds.push((before, after));
                }
                transitions.half_offsets[span.index()][other.index()] = *half_offset;
            }
        }
        transitions
    }
}

/// One set of weights, for boards of any size.
pub struct WeightLookup {
    pub features: &'static Features,
    transitions: &'static Transitions,
    weights: Vec<i8>,
    /// By the transition along the move, and then by the kind across it.
    pair_changes: Box<[i16; PAIR_CHANGES]>,
    /// By a tile's kind with the blank's row, and then by the tile's span across the columns.
    blank_lanes: Vec<[Lanes; 256]>,
}

impl WeightLookup {
    /// There is a weight for each feature.
    pub fn new(weights: Vec<i8>) -> Self {
        let features = Features::shared();
        let transitions = Transitions::shared();
        let weight = |feature: usize| i16::from(weights[feature]);

        let mut pair_changes = boxed(0);
        let rows = pair_changes.chunks_exact_mut(transitions.row_len);
        for (row, &(before, after)) in rows.zip(&transitions.kinds) {
            for (across, change) in (0..=u8::MAX).zip(row) {
                *change = weight(features.of_pair_kinds(after, across));
                *change -= weight(features.of_pair_kinds(before, across));
            }
        }

        let mut blank_lanes = vec![[[0; 16]; 256]; features.blank_kinds.count];
        for (row_kind, by_span) in (0..).zip(&mut blank_lanes) {
            let lane = |column_kind| weight(features.of_blank_kinds(row_kind, column_kind));
            for (lanes, column_kinds) in by_span.iter_mut().zip(features.blank_kinds.kinds.iter()) {
                *lanes = column_kinds.map(lane);
            }
        }
        Self { features, transitions, weights, pair_changes, blank_lanes }
    }

    #[inline]
    pub fn weight(&self, feature: usize) -> i32 {
        self.weights[feature].into()
    }

    /// What a tile adds to the score with the blank anywhere in `row`.
    #[inline(always)]
    pub fn blank_lanes(&self, tile: Tile, row: usize) -> &Lanes {
        let row_kind = self.features.blank_kinds.kinds[tile.row().index()][row % 16];
        &self.blank_lanes[usize::from(row_kind)][tile.column().index()]
    }

    #[inline(always)]
    pub fn with_blank(&self, tile: Tile, blank: Place) -> i32 {
        self.blank_lanes(tile, blank.row as usize)[blank.column as usize % 16].into()
    }

    /// How the pairs' score changes when a tile of `board` slides to a cell beside it.
    ///
    /// Most of a search's time goes here. It is not inlined, because with AVX2 the compiler would
    /// gather the loads into vectors, which is slower than adding them one by one.
    #[inline(never)]
    pub fn pair_change(&self, board: &[Tile], before: Tile, after: Tile) -> i32 {
        // The axes are indices, as a branch on the direction would be mispredicted.
        let along = usize::from(before.row() == after.row());
        let across = 1 - along;
        let start = before.0[along].index();
        let end = after.0[along].index();
        // A step backwards undoes a step forwards from where it ends.
        let half_offsets = &self.transitions.half_offsets[start.min(end)];
        let sign = if start < end { 1 } else { -1 };
        let kinds = &self.features.pair_kinds.kinds[before.0[across].index()];
        let change = |other: &Tile| {
            let offset = 2 * usize::from(half_offsets[other.0[along].index()]);
            i32::from(self.pair_changes[offset + usize::from(kinds[other.0[across].index()])])
        };
        // Skipping the tile itself would cost a branch too, so its share is taken back.
        sign * (board.iter().map(change).sum::<i32>() - change(&before))
    }
}
