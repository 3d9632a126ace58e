//! Which boards an audit tries, and their distances.

use std::collections::HashSet;

use slidebase_puzzle::{Draw, DrawnBoard, Engine, Error, Metric, Order, Position, Puzzle};

use crate::SampleMakeUp;

/// Up to this many cells, every board is tried.
pub const MOST_CELLS_TRIED_WHOLE: usize = 10;
/// A sample has the boards near the goal, for as many moves as they are no more than this.
const MOST_NEAR_BOARDS: usize = 10_000;
/// Where a search might not end, a scramble that it has not solved in so many nodes is left out.
const NODES_FOR_A_SCRAMBLE: u64 = 20_000_000;

/// The random part of the boards that are tried, where there are too many to try all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    /// How many scrambles of the goal. Each brings the boards along its shortest solution.
    pub scrambles: usize,
    /// The same seed gives the same scrambles.
    pub seed: u64,
}

impl Default for Sample {
    fn default() -> Self {
        Self { scrambles: 200, seed: 0 }
    }
}

/// Every board that can reach the goal, paired with its distance.
pub fn every_board(puzzle: &Puzzle) -> Result<Vec<(u32, Position)>, Error> {
    let example = puzzle.goal();
    let mut tiles: Vec<u32> = example.tiles().collect();
    tiles.sort_unstable();
    let mut boards = vec![example.rearranged(tiles.clone())?];
    while go_to_next_order(&mut tiles) {
        boards.push(example.rearranged(tiles.clone())?);
    }
    let engine = puzzle.engine(example.size())?;
    engine.prepare()?;
    with_distances(&engine, &boards)
}

/// The boards near the goal, and those along the solutions of some scrambles, with their distances.
pub fn sampled_boards(
    puzzle: &Puzzle,
    sample: Sample,
) -> Result<(Vec<(u32, Position)>, SampleMakeUp), Error> {
    let size = puzzle.goal().size();
    let (near_boards, near_moves) = near_boards(puzzle);
    let mut subjects = with_distances(&puzzle.engine(size)?, &near_boards)?;

    let scramble_moves = scramble_moves(puzzle);
    let draw = Draw::Scrambled { count: sample.scrambles, moves: scramble_moves..=scramble_moves };
    let drawn: Vec<DrawnBoard> = puzzle.draw(&draw, Some(sample.seed))?.collect();
    let needs_limit = !puzzle.has_quick_distances() && !puzzle.budget().has_limit();
    let budget = puzzle.budget().clone().nodes(needs_limit.then_some(NODES_FOR_A_SCRAMBLE));
    let limited = puzzle.clone().with_budget(budget);
    let engine = limited.engine(size)?;
    let mut scrambles = 0;
    engine.solve(&drawn, |drawn, solution| {
        let Ok(Some(steps)) = solution else { return Ok::<_, Error>(()) };
        scrambles += 1;
        let mut board = drawn.board.clone();
        let mut distance = puzzle.scoring().length(&board, steps);
        for run in steps.moves(puzzle.metric()) {
            subjects.push((distance as u32, board.clone()));
            distance -= puzzle.scoring().length(&board, run);
            let _ = board.play(run);
        }
        Ok(())
    })?;
    Ok((subjects, SampleMakeUp { near_moves, scrambles, scramble_moves, seed: sample.seed }))
}

/// The boards that are one move away.
pub fn neighbours(board: &Position, metric: Metric) -> impl Iterator<Item = Position> {
    board.pushes(metric, Order::default()).into_iter().map(|push| board.after_push(push))
}

/// As far as a search is sure to prove a distance soon.
fn scramble_moves(puzzle: &Puzzle) -> u32 {
    let is_usual = puzzle.goal_or_default().is_usual_with(puzzle.scoring());
    match puzzle.metric() {
        _ if puzzle.has_quick_distances() => 500,
        Metric::MultiTile => 10,
        Metric::SingleTile if is_usual => 40,
        Metric::SingleTile => 25,
    }
}

/// All that are within some moves of one solved board, and that number of moves.
fn near_boards(puzzle: &Puzzle) -> (Vec<Position>, u32) {
    let mut boards = HashSet::from([puzzle.goal()]);
    let mut level = boards.clone();
    let mut moves = 0;
    loop {
        let mut further: HashSet<_> =
            level.iter().flat_map(|board| neighbours(board, puzzle.metric())).collect();
        further.retain(|board| !boards.contains(board));
        if further.is_empty() || boards.len() + further.len() > MOST_NEAR_BOARDS {
            return (boards.into_iter().collect(), moves);
        }
        boards.extend(further.iter().cloned());
        level = further;
        moves += 1;
    }
}

/// It leaves out those that are unsolvable.
fn with_distances(engine: &Engine, boards: &[Position]) -> Result<Vec<(u32, Position)>, Error> {
    let mut subjects = Vec::new();
    engine.distances(boards, |board, distance| {
        let distance = distance.map_err(Error::Unfinished)?;
        subjects.extend(distance.map(|distance| (distance, board.clone())));
        Ok::<_, Error>(())
    })?;
    Ok(subjects)
}

/// Puts the tiles in the order that a dictionary would list next. Returns `false` after the last.
fn go_to_next_order(tiles: &mut [u32]) -> bool {
    let Some(pivot) = tiles.windows(2).rposition(|pair| pair[0] < pair[1]) else { return false };
    let larger = tiles.iter().rposition(|&tile| tile > tiles[pivot]).unwrap_or(pivot);
    tiles.swap(pivot, larger);
    tiles[pivot + 1..].reverse();
    true
}
