use slidebase_board::{Metric, Notation, Position, StepSlice};

use crate::ExploreError;

/// A board of any size and the moves from it. Every picture ends before an illegal move.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Picture<'a> {
    pub(super) board: &'a Position,
    pub(super) steps: StepSlice<'a>,
    pub(super) metric: Metric,
    notation: Notation,
}

/// Refuses a picture that would take more memory than it could be worth.
pub fn check_cells(cells: u64, limit: u64) -> Result<(), ExploreError> {
    if cells > limit { Err(ExploreError::PictureTooLarge { cells, limit }) } else { Ok(()) }
}

/// A board on the way.
pub struct Frame {
    pub board: Position,
    pub caption: String,
    /// The cells of the tiles that have just slid.
    pub moved: Vec<usize>,
}

impl<'a> Picture<'a> {
    /// One step of the blank is one move, and captions name the blank's way.
    pub fn new(board: &'a Position, steps: impl Into<StepSlice<'a>>) -> Self {
        let steps = steps.into();
        let legal = board.clone().play(steps).err().unwrap_or(steps.len());
        Self {
            board,
            steps: steps.part(0..legal),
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
        let mut board = self.board.clone();
        let later = self.steps.moves(self.metric).zip(1..).map(move |(run, number)| {
            let caption = format!("{number}: {}", self.notation.spell(&board, run));
            let moved = run.each().filter_map(|step| board.play_first(step)).collect();
            Frame { board: board.clone(), caption, moved }
        });
        std::iter::once(start).chain(later)
    }

    pub(super) fn frame_count(self) -> usize {
        self.metric.length(&self.steps) + 1
    }

    pub(super) fn cells_in_all_frames(self) -> u64 {
        self.frame_count() as u64 * self.board.size().cells() as u64
    }

    /// How many digits the largest tile has.
    pub(super) fn digits(self) -> usize {
        self.board.highest_tile().to_string().len()
    }
}
