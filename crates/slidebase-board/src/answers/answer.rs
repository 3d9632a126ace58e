//! Somebody's moves for a board.

use alloc::vec::Vec;

use super::replay::Reading;
use super::{Replay, reading, wording};
use crate::{Goal, Notation, NotationError, Position, Scoring, Size};

/// A board and the moves that somebody gave for it.
#[derive(Clone, Debug)]
pub struct Answer {
    board: Position,
    /// What the text means. There are two only in [`Notation::Any`]: the blank's moves and the tiles'.
    readings: Vec<Reading>,
    scoring: Scoring,
}

impl Answer {
    /// Reads moves in `notation`, or a claim that there is no solution.
    pub fn read(
        board: Position,
        text: &str,
        notation: Notation,
        scoring: Scoring,
    ) -> Result<Self, NotationError> {
        let readings = reading::read(&board, text, notation, &scoring)?;
        Ok(Self { board, readings, scoring })
    }

    /// How many moves a text lists, in any notation, if it is an answer for a board of this size.
    pub fn count_moves(text: &str, size: Size) -> Option<usize> {
        let text = wording::after_lower_bound(text).unwrap_or(text);
        if !wording::starts_as_answer(text) && !wording::is_claim(text) {
            return None;
        }
        let board = Goal::Ordered.at(size);
        let readings = reading::read(&board, text, Notation::Any, &Scoring::default()).ok()?;
        Some(match &readings[0] {
            Reading::Steps(steps) => steps.len(),
            Reading::Tiles(tiles) => tiles.len(),
            Reading::Boards(boards) => boards.len(),
            Reading::NoSolution => 1,
        })
    }

    /// Whether a text starts with the word that marks an answer with no proof.
    pub fn starts_as_unfinished(text: &str) -> bool {
        wording::after_unfinished(text.trim_start_matches('*')).is_some()
    }

    /// Whether some words can be passed over as a label, since they neither list moves nor deny any.
    pub fn is_label(text: &str) -> bool {
        !wording::has_moves(text) && !wording::has_denial(text)
    }

    /// Whether a label is that of a figure which programs print beside their moves.
    pub fn names_statistic(label: &str) -> bool {
        wording::names_statistic(label)
    }

    /// The board that it answers.
    pub fn board(&self) -> &Position {
        &self.board
    }

    /// What its length counts.
    pub fn scoring(&self) -> &Scoring {
        &self.scoring
    }

    /// Whether it claims that the board is unsolvable.
    pub fn gives_up(&self) -> bool {
        matches!(self.readings[0], Reading::NoSolution)
    }

    /// Plays the moves. In [`Notation::Any`] it takes the reading that reaches `goal`, or else the one
    /// that stays legal longest.
    pub fn replay(&self, goal: &Goal) -> Replay {
        let merit = |replay: &Replay| (replay.reaches(goal), replay.illegal.unwrap_or(usize::MAX));
        let mut best = self.readings[0].play(&self.board, &self.scoring);
        for reading in &self.readings[1..] {
            let replay = reading.play(&self.board, &self.scoring);
            if merit(&replay) > merit(&best) {
                best = replay;
            }
        }
        best
    }
}
