//! One game of the trail's beam, and what it says about that score's weights.

use std::collections::BTreeMap;

use slidebase_board::Move;

use super::boards::Dice;
use super::game::{Game, RIVALS, surprise};
use crate::grid::Grid;
use crate::place::Place;
use crate::score::{Features, NO_FEATURE};
use crate::trail::{MarkedGrid, TrailBeam, TrailFeatures, TrailScore, Twig, in_sight};

pub fn play(grid: &Grid, score: &TrailScore, width: usize, mut dice: Dice) -> Game {
    let mut beam = TrailBeam::new(grid, score, width, usize::MAX);
    let mut levels = Vec::new();
    while !beam.is_over() {
        beam.advance();
        levels.push(beam.level.clone());
    }
    let line = beam.best_line();
    let mut game = Game {
        moves: beam.is_solved().then_some(line.len()),
        manhattan: grid.manhattan() as usize,
        gradient: vec![0; TrailFeatures::shared().count],
    };
    // A line that stalls has left tiles behind, and would teach the beam to do that.
    if !beam.is_solved() {
        return game;
    }
    let TrailBeam { mut board, mut tree, .. } = beam;
    // A board's features are the sum of what each move on its way has changed.
    let mut amounts: BTreeMap<Twig, i64> = BTreeMap::new();
    for (nodes, &(twig, _)) in levels.iter().zip(&line[..line.len().saturating_sub(1)]) {
        let winner = nodes[nodes.partition_point(|node| node.twig < twig)];
        for _ in 0..RIVALS {
            let rival = dice.pick(nodes);
            let amount = surprise(rival.rank - winner.rank);
            *amounts.entry(rival.twig).or_default() += amount;
            *amounts.entry(winner.twig).or_default() -= amount;
        }
    }
    while let Some((twig, amount)) = amounts.pop_last() {
        if amount != 0 {
            let (parent, step) = tree.link(twig);
            tree.visit(parent, |step| board.slide(step));
            add_slide(&mut game.gradient, &mut board, step, amount);
            *amounts.entry(parent).or_default() += amount;
        }
    }
    game.gradient[NO_FEATURE] = 0;
    game
}

/// Adds `amount` for each feature that a move would bring, and takes it for each that it would end.
fn add_slide(gradient: &mut [i64], board: &mut MarkedGrid, step: Move, amount: i64) {
    let (cycle, times) = TrailFeatures::of_cycle(&board.grid, step);
    gradient[cycle] += amount * i64::from(times);
    add_features(gradient, board, step, -amount);
    board.slide(step);
    add_features(gradient, board, step.opposite(), amount);
    board.slide(step.opposite());
}

/// Those of the blank, and of the tile on one `side` of it.
fn add_features(gradient: &mut [i64], board: &MarkedGrid, side: Move, amount: i64) {
    let features = TrailFeatures::shared();
    let blank = board.grid.blank();
    let tile = blank.after(side);
    let home = board.grid[tile];
    gradient[Features::MANHATTAN] += amount * i64::from(tile.distance(home));
    gradient[TrailFeatures::of_offset(home.relative_to(tile))] += amount;
    for place in [blank, tile] {
        for way in in_sight() {
            let other = Place::new(place.row + way.row, place.column + way.column);
            // The pair of those two counts once.
            if other != blank {
                gradient[features.of_pair(board.mark(place), way, board.mark(other))] += amount;
            }
        }
    }
}
