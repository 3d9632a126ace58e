//! Random boards of any size.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use slidebase::{Board, Ranking, TableId};
use slidebase_board::{Metric, Order, Position};
use slidebase_cpu::{Budget, memory_is_free};
use slidebase_explore::{ExploreError, Sampler, Scrambler, Shuffler};

use crate::{Engine, Error, Tables};

/// Random boards, from [`Puzzle::random`](crate::Puzzle::random).
pub type Boards<'p> = Box<dyn Iterator<Item = Position> + Send + 'p>;

pub fn draw<'p>(
    tables: &'p Tables,
    metric: Metric,
    budget: &Budget,
    goal: Position,
    count: usize,
    distances: Option<RangeInclusive<u32>>,
    seed: Option<u64>,
) -> Result<Boards<'p>, Error> {
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    // A seed's boards must not depend on whether a file happens to exist, only on whether one can.
    let can_have_table = |goal: Board| tables.uses_files() || !TableId::serving(goal).is_large();
    match (goal.as_board().copied(), distances) {
        (Some(goal), None) => take(Sampler::of_all(Ranking::new(goal), seed), count, None),
        (Some(goal), Some(distances)) if can_have_table(goal) => {
            sample(tables, metric, goal, count, distances, seed)
        }
        (None, None) => shuffle(goal, count, seed),
        (_, Some(distances)) => {
            // The default order picks the solutions that the scrambles are cut back along.
            let engine = Engine::new(tables, goal, metric, Order::default(), budget)?;
            scramble(&engine, count, distances, seed)
        }
    }
}

/// Up to `count` boards at each distance. `draw` gives a number of boards within a range.
pub fn draw_per_distance<'p>(
    distances: RangeInclusive<u32>,
    count: usize,
    draw: impl Fn(usize, RangeInclusive<u32>) -> Result<Boards<'p>, Error>,
) -> Result<Vec<Position>, Error> {
    // A range that is too far is refused before any work.
    drop(draw(0, distances.clone())?);
    let mut boards = Vec::new();
    for distance in distances.take_while(|_| count > 0) {
        let mut wanted = count;
        let drawn = loop {
            match draw(wanted, distance..=distance) {
                Err(Error::TooFew { available, .. }) if available > 0 => wanted = available,
                // No board is further than the first distance that has none.
                Err(Error::TooFew { .. }) if !boards.is_empty() => return Ok(boards),
                drawn => break drawn?,
            }
        };
        if !memory_is_free(wanted * size_of::<Position>()) || boards.try_reserve(wanted).is_err() {
            return Err(Error::Memory { count: boards.len() + wanted });
        }
        boards.extend(drawn);
    }
    Ok(boards)
}

/// Boards at given distances, from a full table.
fn sample(
    tables: &Tables,
    metric: Metric,
    goal: Board,
    count: usize,
    distances: RangeInclusive<u32>,
    seed: u64,
) -> Result<Boards<'_>, Error> {
    let table = tables.full().table_in(goal, metric)?;
    // No board is as far as 255 moves away, so anything larger means the same.
    let byte = |distance: u32| u8::try_from(distance).unwrap_or(u8::MAX);
    let distances = byte(*distances.start())..=byte(*distances.end());
    let sampler = Sampler::new(&table.solver_in(goal, metric)?, Some(distances), seed);
    let sampler = sampler.map_err(|cause| table.damage_error(cause))?;
    take(sampler, count, Some(table.header().largest_distance.into()))
}

/// `largest` is the largest distance that could be asked for, for the error.
fn take(mut sampler: Sampler, count: usize, largest: Option<u32>) -> Result<Boards, Error> {
    if count <= sampler.len() && !sampler.reserve(count) {
        return Err(Error::Memory { count });
    }
    let boards = sampler.exactly(count).map_err(|cause| match cause {
        ExploreError::TooFew { wanted, available } => Error::TooFew { wanted, available, largest },
        _ => cause.into(),
    })?;
    Ok(Box::new(boards.map(Position::from)))
}

fn shuffle(goal: Position, count: usize, seed: u64) -> Result<Boards<'static>, Error> {
    let mut shuffler = Shuffler::new(goal, seed);
    if !shuffler.reserve(count) {
        return Err(Error::Memory { count });
    }
    Ok(Box::new(shuffler.take(count)))
}

/// Boards at given distances, each proved by a search.
fn scramble(
    engine: &Engine,
    count: usize,
    distances: RangeInclusive<u32>,
    seed: u64,
) -> Result<Boards<'static>, Error> {
    let size = engine.goal().size();
    // Past these, such boards are too rare, or too slow to prove.
    let most = match size.cells() {
        ..=12 => 45,
        13..=16 => 60,
        _ => 40,
    };
    if *distances.end() > most {
        return Err(Error::TooFar { size, most });
    }
    let mut scrambler = Scrambler::new(engine.goal().clone(), seed);
    if !scrambler.reserve(count) {
        return Err(Error::Memory { count });
    }
    let boards = scrambler.draw(count, distances, |board| -> Result<_, Error> {
        Ok(engine.solution(board)?.expect("a scramble of the goal is solvable"))
    })?;
    Ok(Box::new(boards.into_iter()))
}
