//! Random boards of any size.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use slidebase::{Board, Ranking, TableId};
use slidebase_board::Position;
use slidebase_explore::{Sampler, Scrambler, Shuffler};

use crate::settings::Settings;
use crate::{Engine, Error, Tables};

/// Random boards, from [`Puzzle::random`](crate::Puzzle::random).
pub type Boards<'p> = Box<dyn Iterator<Item = Position> + Send + 'p>;

pub fn draw<'p>(
    tables: &'p Tables,
    settings: &Settings,
    goal: Position,
    count: usize,
    distances: Option<RangeInclusive<u32>>,
    seed: Option<u64>,
) -> Result<Boards<'p>, Error> {
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    // A seed's boards must not depend on whether a file happens to exist, only on whether one can.
    let lacks_table = |key: &&Board| {
        distances.is_some() && TableId::serving(**key).is_large() && !tables.uses_files()
    };
    let Some(&key) = goal.as_board().ok().filter(|key| !lacks_table(key)) else {
        // The default order picks the solutions that the scrambles are cut back along.
        let settings = Settings { order: Default::default(), ..settings.clone() };
        return beyond_tables(&Engine::new(tables, &settings, goal)?, count, distances, seed);
    };
    let (mut sampler, largest) = match distances {
        None => (Sampler::of_all(Ranking::new(key), seed), None),
        Some(distances) => {
            let table = tables.full().table_in(key, settings.metric)?;
            // No board is as far as 255 moves away, so anything larger means the same.
            let [low, high] = [distances.start(), distances.end()].map(|&it| it.min(255) as u8);
            let sampler =
                Sampler::new(&table.solver_in(key, settings.metric)?, Some(low..=high), seed);
            (
                sampler.map_err(|cause| table.blame(cause))?,
                Some(table.header().largest_distance.into()),
            )
        }
    };
    if count <= sampler.len() && !sampler.reserve(count) {
        return Err(Error::Memory { count });
    }
    let boards = sampler.exactly(count).map_err(|cause| Error::TooFew { cause, largest })?;
    Ok(Box::new(boards.map(Position::from)))
}

fn beyond_tables(
    engine: &Engine,
    count: usize,
    distances: Option<RangeInclusive<u32>>,
    seed: u64,
) -> Result<Boards<'static>, Error> {
    let (goal, size) = (engine.goal().clone(), engine.goal().size());
    let Some(distances) = distances else {
        let mut shuffler = Shuffler::new(goal, seed);
        return if shuffler.reserve(count) {
            Ok(Box::new(shuffler.take(count)))
        } else {
            Err(Error::Memory { count })
        };
    };
    // Past these, such boards are too rare, or too slow to prove.
    let most = match size.cells() {
        ..=12 => 45,
        13..=16 => 60,
        _ => 40,
    };
    if *distances.end() > most {
        return Err(Error::TooFar { size, most });
    }
    let solve = |board: &Position| engine.ask(|it| it.solve(board)).map(Option::unwrap_or_default);
    let boards = Scrambler::new(goal, seed).draw(count, distances, solve)?;
    Ok(Box::new(boards.into_iter()))
}
