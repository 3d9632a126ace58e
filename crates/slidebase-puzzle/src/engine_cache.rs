use slidebase_board::{Goal, Scoring, Size};

use crate::{Engine, Error, Puzzle};

/// The engine for each goal in a stream of boards.
///
/// An engine gets quicker as it goes, and a stream seldom changes its goal, so the latest is kept.
#[derive(Debug)]
pub struct EngineCache<'p> {
    puzzle: &'p Puzzle,
    latest: Option<Engine<'p>>,
}

impl<'p> EngineCache<'p> {
    /// The engines have the puzzle's order, budget and tables.
    pub fn new(puzzle: &'p Puzzle) -> Self {
        Self { puzzle, latest: None }
    }

    /// The engine for boards of a size, towards `goal` and under `scoring`.
    pub fn engine(
        &mut self,
        goal: &Goal,
        size: Size,
        scoring: &Scoring,
    ) -> Result<&Engine<'p>, Error> {
        let goal = goal.written_out(size);
        self.latest.take_if(|engine| {
            (engine.goal(), engine.size(), engine.scoring()) != (&goal, size, scoring)
        });
        match &mut self.latest {
            Some(engine) => Ok(engine),
            empty => Ok(empty.insert(self.puzzle.engine_for(&goal, size, scoring.clone())?)),
        }
    }
}
