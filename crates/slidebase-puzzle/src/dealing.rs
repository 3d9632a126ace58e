//! Random boards for a goal or a scoring that is not the usual one.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use slidebase_board::{Metric, Order, Position, Scoring, Steps};
use slidebase_cpu::memory_is_free;
use slidebase_explore::Dealer;

use crate::error::check_cancelled;
use crate::{Drawing, DrawnBoard, Engine, Error, Puzzle};

/// After so many scrambles in a row that give no new board, there is unlikely to be one.
const MOST_MISSES: usize = 300;
/// A scramble that ends more moves than this past its distance is not worth solving.
const MOST_OVERSHOOT: u32 = 4;
/// So many moves are as good as a shuffle.
const MOST_SCRAMBLED: usize = 10_000;

/// Different boards, uniformly drawn.
pub fn shuffle(puzzle: &Puzzle, count: usize, seed: u64) -> Result<Drawing<'static>, Error> {
    let mut dealer = dealer(puzzle, seed);
    let available = dealer.boards();
    if count > available {
        return Err(Error::TooFew { wanted: count, available, largest: None });
    }
    different(puzzle, count, || Ok(dealer.shuffled()))
}

/// Different boards at some distances. They are uniformly drawn if the goal's table fits in memory.
pub fn at_distances(
    puzzle: &Puzzle,
    count: usize,
    distances: RangeInclusive<u32>,
    seed: u64,
) -> Result<Drawing<'static>, Error> {
    let size = puzzle.goal().size();
    let solver = puzzle.goal_solver(size)?;
    let mut dealer = dealer(puzzle, seed);
    // A seed's boards must not depend on whether a file happens to exist.
    let table = if solver.fits_memory() { solver.whole_table(puzzle.budget())? } else { None };
    let Some(table) = table else {
        let in_default_order = puzzle.clone().with_order(Order::default());
        let engine = in_default_order.engine(size)?;
        return scramble(puzzle, &engine, dealer, solver.mean_cost(), count, distances);
    };
    let shell = table.within(distances);
    let sets = solver.interchangeable_tiles();
    let available = shell.count().saturating_mul(boards_per_state(&sets));
    if count > available {
        return Err(Error::TooFew {
            wanted: count,
            available,
            largest: Some(shell.largest_distance()),
        });
    }
    different(puzzle, count, || {
        let board = shell.board(dealer.below(shell.count()))?;
        Ok(dealer.with_tiles_mixed(&board, &sets))
    })
}

pub fn dealer(puzzle: &Puzzle, seed: u64) -> Dealer {
    Dealer::new(puzzle.goal_or_default().classes(puzzle.goal().size()), seed)
}

fn boards_per_state(interchangeable: &[Vec<u32>]) -> usize {
    let orders = interchangeable.iter().cloned().map(Dealer::orders_of);
    orders.fold(1, usize::saturating_mul)
}

/// Draws until it has `count` different boards. There must be that many.
fn different(
    puzzle: &Puzzle,
    count: usize,
    mut draw: impl FnMut() -> Result<Position, Error>,
) -> Result<Drawing<'static>, Error> {
    let mut hand = Hand::with_room(puzzle, count)?;
    while hand.boards.len() < count {
        check_cancelled(puzzle.budget())?;
        hand.take(draw()?.into());
    }
    Ok(hand.boards.into())
}

/// Scrambles the goal, more or less as the last try suggests, and follows the board's solution back
/// to a wanted distance.
fn scramble(
    puzzle: &Puzzle,
    engine: &Engine,
    mut dealer: Dealer,
    mean_cost: u32,
    count: usize,
    distances: RangeInclusive<u32>,
) -> Result<Drawing<'static>, Error> {
    let scoring = engine.scoring();
    let most = most_moves(engine) * mean_cost;
    if *distances.end() > most {
        return Err(Error::TooFar { size: engine.size(), most });
    }
    let mut hand = Hand::with_room(puzzle, count)?;
    let mut misses = 0;
    let mut moves = 0;
    while hand.boards.len() < count {
        if misses > MOST_MISSES {
            return Err(Error::TooRare { wanted: count, found: hand.boards.len() });
        }
        let distance = distances.start() + dealer.below(distances.clone().count()) as u32;
        moves = moves.max((distance / mean_cost) as usize);
        let (board, _) = dealer.scrambled(scoring.metric(), moves);
        let solution =
            engine.solution_within(&board, Some(distance + MOST_OVERSHOOT * mean_cost))?;
        misses += 1;
        match solution {
            None => moves -= moves / 4,
            Some(steps) if scoring.length(&board, &steps) < u64::from(*distances.start()) => {
                moves = MOST_SCRAMBLED.min(moves + 1 + moves / 8);
            }
            Some(steps) => {
                let drawn = follow_back(board, &steps, scoring, *distances.start()..=distance);
                if drawn.is_some_and(|drawn| hand.take(drawn)) {
                    puzzle.budget().finish_boards(1);
                    misses = 0;
                }
            }
        }
    }
    Ok(hand.boards.into())
}

/// Past this, such boards are too rare, or too slow to prove.
fn most_moves(engine: &Engine) -> u32 {
    match (engine.always_finishes(), engine.scoring().metric()) {
        (true, Metric::SingleTile) => 60,
        (true, Metric::MultiTile) => 35,
        (false, Metric::SingleTile) => 30,
        (false, Metric::MultiTile) => 10,
    }
}

/// The first board on the way to the goal that is at one of the distances.
fn follow_back(
    mut board: Position,
    steps: &Steps,
    scoring: &Scoring,
    distances: RangeInclusive<u32>,
) -> Option<DrawnBoard> {
    let mut left = scoring.length(&board, steps);
    let mut made = 0;
    for run in steps.as_slice().moves(scoring.metric()) {
        if left <= u64::from(*distances.end()) {
            break;
        }
        left -= scoring.length(&board, run);
        made += run.len();
        let _ = board.play(run);
    }
    let solution = steps.as_slice().part(made..steps.len()).into();
    (left >= u64::from(*distances.start())).then(|| DrawnBoard::proved(board, solution))
}

/// Different boards, in the order in which they came.
struct Hand {
    boards: Vec<DrawnBoard>,
    seen: HashSet<Position>,
}

impl Hand {
    fn with_room(puzzle: &Puzzle, count: usize) -> Result<Self, Error> {
        // Each board is kept twice.
        let bytes_each = 2 * (3 * size_of::<Position>() + 4 * puzzle.goal().size().cells());
        let mut hand = Self { boards: Vec::new(), seen: HashSet::new() };
        let has_room = count.checked_mul(bytes_each).is_some_and(memory_is_free)
            && hand.boards.try_reserve(count).is_ok()
            && hand.seen.try_reserve(count).is_ok();
        if has_room { Ok(hand) } else { Err(Error::Memory { count }) }
    }

    /// Says whether the board is new.
    fn take(&mut self, drawn: DrawnBoard) -> bool {
        let is_new = self.seen.insert(drawn.board.clone());
        self.boards.extend(is_new.then_some(drawn));
        is_new
    }
}
