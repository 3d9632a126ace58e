use slidebase_board::{Metric, Move, Position};

use crate::Notation;

/// A board of any size and the moves from it. Every picture ends before an illegal move.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Picture<'a> {
    pub(super) board: &'a Position,
    pub(super) steps: &'a [Move],
    pub(super) metric: Metric,
    notation: Notation,
}

/// A board on the way.
pub struct Frame {
    pub board: Position,
    pub caption: String,
    /// The tiles that have just slid.
    pub moved: Vec<u32>,
}

impl<'a> Picture<'a> {
    /// One step of the blank is one move, and captions name the blank's way.
    pub fn new(board: &'a Position, steps: &'a [Move]) -> Self {
        let legal = board.clone().play(steps).err().unwrap_or(steps.len());
        Self {
            board,
            steps: &steps[..legal],
            metric: Metric::default(),
            notation: Notation::default(),
        }
    }

    /// In the multi-tile metric, the tiles of a run slide together.
    pub fn metric(self, metric: Metric) -> Self {
        Self { metric, ..self }
    }

    /// Sets how captions name the moves.
    pub fn notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    pub(super) fn frames(self) -> impl Iterator<Item = Frame> {
        let start = Frame { board: self.board.clone(), caption: "start".into(), moved: Vec::new() };
        let moves = self.metric.moves(self.steps).zip(1..);
        let later = moves.scan(self.board.clone(), move |board, (run, number)| {
            let caption = format!("{number}: {}", self.notation.spell(board, run));
            let moved = run.iter().filter_map(|&step| board.slide(step)).collect();
            Some(Frame { board: board.clone(), caption, moved })
        });
        [start].into_iter().chain(later)
    }

    pub(super) fn digits(self) -> usize {
        (self.board.size().cells() - 1).to_string().len()
    }
}
