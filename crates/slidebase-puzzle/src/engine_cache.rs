use slidebase_board::Position;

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
    /// The engines have the puzzle's settings and tables.
    pub fn new(puzzle: &'p Puzzle) -> Self {
        Self { puzzle, latest: None }
    }

    /// The engine towards `goal`.
    pub fn towards(&mut self, goal: &Position) -> Result<&Engine<'p>, Error> {
        self.latest.take_if(|engine| engine.goal() != goal);
        match &mut self.latest {
            Some(engine) => Ok(engine),
            empty => Ok(empty.insert(self.puzzle.engine_towards(goal.clone())?)),
        }
    }
}
