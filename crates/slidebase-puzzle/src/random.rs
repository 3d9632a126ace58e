//! Random boards of any size.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use slidebase::{Board, Ranking, TableId};
use slidebase_board::{Metric, Order, Position};
use slidebase_cpu::memory_is_free;
use slidebase_explore::{ExploreError, Sampler, Scrambler, Shuffler};

use crate::dealing;
use crate::engine::full_table_key;
use crate::error::check_cancelled;
use crate::{Draw, Drawing, DrawnBoard, Engine, Error, Puzzle, Tables};

/// Even so long a scramble is made in a moment, which matters as nothing can cancel one.
const MOST_SCRAMBLED: u32 = 1_000_000;

/// Drawing boards.
impl Puzzle {
    /// `count` different solvable boards. The same seed gives the same boards in every release.
    ///
    /// They are uniformly drawn, except at given `distances` with no table of every board: past 12 cells,
    /// at 12 with [`Tables::in_memory`], and for any other goal or costs past 8 million states.
    pub fn random(
        &self,
        count: usize,
        distances: Option<RangeInclusive<u32>>,
        seed: Option<u64>,
    ) -> Result<impl Iterator<Item = Position> + Send, Error> {
        Ok(self.draw(&Draw::Distinct { count, distances }, seed)?.map(|drawn| drawn.board))
    }

    /// Random boards that remember how they were made, for an engine's [`label`](Engine::label) and
    /// [`scramble_of`](Engine::scramble_of). The same seed gives the same boards in every release.
    pub fn draw(&self, draw: &Draw, seed: Option<u64>) -> Result<Drawing<'_>, Error> {
        check_cancelled(self.budget())?;
        self.scoring().check_fits(&self.goal()).map_err(Error::Scoring)?;
        let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        match draw.clone() {
            Draw::Distinct { count, distances } => self.distinct(count, distances, seed),
            Draw::PerDistance { count, distances } => self.per_distance(count, distances, seed),
            Draw::Scrambled { count, moves } => self.scrambled(count, moves, seed),
        }
    }

    fn scrambled(
        &self,
        count: usize,
        moves: RangeInclusive<u32>,
        seed: u64,
    ) -> Result<Drawing<'_>, Error> {
        if *moves.end() > MOST_SCRAMBLED {
            return Err(Error::LongScramble { most: MOST_SCRAMBLED });
        }
        if moves.is_empty() {
            return Err(Error::TooFew { wanted: count, available: 0, largest: None });
        }
        let mut dealer = dealing::dealer(self, seed);
        let next = move || {
            let length = *moves.start() as usize + dealer.below(moves.clone().count());
            let (board, scramble) = dealer.scrambled(self.metric(), length);
            DrawnBoard::scrambled(board, scramble)
        };
        Ok(Drawing::new(count, std::iter::repeat_with(next)))
    }

    fn distinct(
        &self,
        count: usize,
        distances: Option<RangeInclusive<u32>>,
        seed: u64,
    ) -> Result<Drawing<'_>, Error> {
        let example = self.goal();
        let size = example.size();
        let Some(distances) = distances else {
            return match example.as_board() {
                _ if !self.goal_or_default().is_usual() => dealing::shuffle(self, count, seed),
                Some(&goal) => take(Sampler::of_all(Ranking::new(goal), seed), count, None),
                None => shuffle(example, count, seed),
            };
        };
        // A seed's boards must not depend on whether a file happens to exist, only on whether one can.
        let can_have_table =
            |&goal: &Board| self.tables.uses_files() || !TableId::serving(goal).is_large();
        let key = full_table_key(self.goal_or_default(), size, self.scoring());
        if let Some(goal) = key.filter(can_have_table) {
            return sample(&self.tables, self.metric(), goal, count, distances, seed);
        }
        if !self.goal_or_default().is_usual_with(self.scoring()) {
            return dealing::at_distances(self, count, distances, seed);
        }
        // The default order picks the solutions that the scrambles are cut back along.
        scramble(&self.clone().with_order(Order::default()).engine(size)?, count, distances, seed)
    }

    fn per_distance(
        &self,
        count: usize,
        distances: Option<RangeInclusive<u32>>,
        seed: u64,
    ) -> Result<Drawing<'_>, Error> {
        let size = self.goal().size();
        let has_table = full_table_key(self.goal_or_default(), size, self.scoring()).is_some()
            || !self.goal_or_default().is_usual_with(self.scoring())
                && self.goal_solver(size)?.fits_memory();
        if distances.is_none() && !has_table {
            return Err(Error::NeedsDistances { size });
        }
        let distances = distances.unwrap_or(0..=u32::MAX);
        // A range that is too far is refused before any work.
        drop(self.distinct(0, Some(distances.clone()), seed)?);
        let mut boards = Vec::new();
        for distance in distances.take_while(|_| count > 0) {
            // A distance's boards do not depend on the range that it is in.
            let seed = seed ^ (u64::from(distance) << 32);
            let drawn = match self.up_to(count, distance, seed) {
                // With costs, a distance that has no boards may lie between two that do.
                Err(Error::TooFew { largest: Some(largest), .. }) if distance < largest => continue,
                Err(Error::TooRare { .. }) if self.scoring().has_costs() => continue,
                Err(Error::TooFew { .. } | Error::TooRare { .. }) if !boards.is_empty() => break,
                drawn => drawn?,
            };
            let wanted = drawn.len();
            if !memory_is_free(wanted * size_of::<DrawnBoard>())
                || boards.try_reserve(wanted).is_err()
            {
                return Err(Error::Memory { count: boards.len() + wanted });
            }
            boards.extend(drawn);
        }
        Ok(boards.into())
    }

    /// `count` boards at one distance, or all that there are. It fails if there are none.
    fn up_to(&self, mut count: usize, distance: u32, seed: u64) -> Result<Drawing<'_>, Error> {
        loop {
            match self.distinct(count, Some(distance..=distance), seed) {
                Err(
                    Error::TooFew { available: fewer @ 1.., .. }
                    | Error::TooRare { found: fewer @ 1.., .. },
                ) => {
                    count = fewer;
                }
                drawn => return drawn,
            }
        }
    }
}

/// Boards at given distances, from a full table.
fn sample(
    tables: &Tables,
    metric: Metric,
    goal: Board,
    count: usize,
    distances: RangeInclusive<u32>,
    seed: u64,
) -> Result<Drawing<'_>, Error> {
    let table = tables.full().table_in(goal, metric)?;
    // No board is as far as 255 moves away, so anything larger means the same.
    let byte = |distance: u32| u8::try_from(distance).unwrap_or(u8::MAX);
    let distances = byte(*distances.start())..=byte(*distances.end());
    let sampler = Sampler::new(&table.solver_in(goal, metric)?, Some(distances), seed);
    let sampler = sampler.map_err(|cause| table.damage_error(cause))?;
    take(sampler, count, Some(table.header().largest_distance.into()))
}

/// `largest` is the largest distance that could be asked for, for the error.
fn take(mut sampler: Sampler, count: usize, largest: Option<u32>) -> Result<Drawing, Error> {
    if count <= sampler.len() && !sampler.reserve(count) {
        return Err(Error::Memory { count });
    }
    let boards = sampler.exactly(count).map_err(|cause| match cause {
        ExploreError::TooFew { wanted, available } => Error::TooFew { wanted, available, largest },
        _ => cause.into(),
    })?;
    Ok(Drawing::new(count, boards.map(Position::from)))
}

fn shuffle(goal: Position, count: usize, seed: u64) -> Result<Drawing<'static>, Error> {
    let mut shuffler = Shuffler::new(goal, seed);
    if !shuffler.reserve(count) {
        return Err(Error::Memory { count });
    }
    Ok(Drawing::new(count, shuffler))
}

/// Boards at given distances, each proved by a search.
fn scramble(
    engine: &Engine,
    count: usize,
    distances: RangeInclusive<u32>,
    seed: u64,
) -> Result<Drawing<'static>, Error> {
    let size = engine.size();
    // Past these, such boards are too rare, or too slow to prove.
    let most = match size.cells() {
        ..=12 => 45,
        13..=16 => 60,
        _ => 40,
    };
    if *distances.end() > most {
        return Err(Error::TooFar { size, most });
    }
    let mut scrambler = Scrambler::new(engine.example().clone(), seed);
    if !scrambler.reserve(count) {
        return Err(Error::Memory { count });
    }
    let solve = |board: &Position| -> Result<_, Error> {
        Ok(engine.solution(board)?.expect("a scramble of the goal is solvable"))
    };
    let mut boards = Vec::new();
    scrambler.draw(count, distances, solve, |board, solution| {
        boards.push(DrawnBoard::proved(board, solution));
        engine.budget.finish_boards(1);
    })?;
    Ok(boards.into())
}
