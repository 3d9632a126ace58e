//! A beam search that takes tiles towards their nearest homes.
//!
//! It knows that tiles have a choice of homes, and that a push moves several, which the quick solver does
//! not. It is poor at the last few tiles that have one home each, and leaves those to that solver.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use slidebase_board::{Move, Position, Push, Steps};
use slidebase_cpu::Meter;

use crate::state::{GroupBoard, Terrain};
use crate::variant::Variant;

/// It stops after so many moves without progress for each row and column.
const PATIENCE: usize = 4;

#[derive(Clone, Copy)]
struct BeamMove {
    way_home: u64,
    /// The board's place in the beam before.
    parent: usize,
    push: Push,
}

/// Steps to the goal, or to the best board that it found on the way. The board has one blank.
pub fn sort(
    variant: &Variant,
    terrain: &Terrain,
    board: &Position,
    width: usize,
    meter: &Meter,
) -> Steps {
    let start = GroupBoard::new(variant, terrain, board);
    let patience = PATIENCE * (board.size().rows() + board.size().columns());
    let mut least_way_home = start.way_home;
    let mut beam = vec![(start, board.blank())];
    let mut levels: Vec<Vec<BeamMove>> = Vec::new();
    // Its depth, and its place in the beam there.
    let mut best = (0, 0);
    // A hash stands for a board. To mistake one for another only leaves a board out.
    let mut seen = HashSet::new();
    while levels.len() < best.0 + patience && !beam.is_empty() && meter.limit().is_none() {
        let mut moves = moves(&mut beam);
        moves.sort_by_key(|next| next.way_home);
        let mut next = Vec::new();
        moves.retain(|&BeamMove { parent, push, .. }| {
            if next.len() == width {
                return false;
            }
            let mut state = beam[parent].0.clone();
            state.make(push);
            let is_new =
                seen.insert(BuildHasherDefault::<DefaultHasher>::new().hash_one(&state.groups));
            let blank = state.end_of(push);
            next.extend(is_new.then_some((state, blank)));
            is_new
        });
        levels.push(moves);
        beam = next;
        if let Some(index) =
            beam.iter().position(|(state, _)| state.way_home == 0 && state.is_at_goal())
        {
            best = (levels.len(), index);
            break;
        }
        if let Some((state, _)) = beam.first().filter(|(state, _)| state.way_home < least_way_home)
        {
            least_way_home = state.way_home;
            best = (levels.len(), 0);
        }
    }
    let (depth, index) = best;
    board.steps_of(way_to(&levels[..depth], index))
}

/// Every move from every board.
fn moves(beam: &mut [(GroupBoard, usize)]) -> Vec<BeamMove> {
    let mut moves = Vec::new();
    for (parent, (state, blank)) in beam.iter_mut().enumerate() {
        for step in Move::ALL {
            for tiles in 1..=state.reach(*blank, step) {
                let push = Push { blank: *blank, step, tiles };
                state.make(push);
                moves.push(BeamMove { way_home: state.way_home, parent, push });
                state.undo(push);
            }
        }
    }
    moves
}

/// The moves to a board, given its place in the last of the levels.
fn way_to(levels: &[Vec<BeamMove>], mut index: usize) -> Vec<Push> {
    let mut pushes = Vec::new();
    for level in levels.iter().rev() {
        pushes.push(level[index].push);
        index = level[index].parent;
    }
    pushes.reverse();
    pushes
}
