use slidebase_board::{Move, Notation, Position, StepSlice, Steps};

use crate::rows::ROWS_PER_TASK;

/// Many solutions, as the blank's steps.
#[derive(Clone, Debug, Default)]
pub struct SolutionList {
    /// All but the last hold [`ROWS_PER_TASK`] solutions, so that threads can each fill one.
    segments: Vec<Segment>,
    /// Only boards with several blanks are kept, since their moves name tiles.
    boards: Vec<Position>,
}

#[derive(Clone, Debug, Default)]
pub struct Segment {
    steps: Steps,
    ends: Vec<SolutionEnd>,
}

#[derive(Clone, Copy, Debug)]
struct SolutionEnd {
    /// Where the solution ends among the steps.
    offset: u32,
    is_solvable: bool,
}

impl Segment {
    /// With room for that many 3x3 solutions.
    pub fn with_room(boards: usize) -> Self {
        Self { steps: Vec::with_capacity(24 * boards).into(), ends: Vec::with_capacity(boards) }
    }

    #[inline]
    pub fn push(&mut self, steps: Option<StepSlice>) {
        if let Some(steps) = steps {
            self.steps.append(steps);
        }
        let offset = self.steps.len() as u32;
        self.ends.push(SolutionEnd { offset, is_solvable: steps.is_some() });
    }
}

impl SolutionList {
    pub(crate) fn from_segments(segments: Vec<Segment>) -> Self {
        Self { segments, boards: Vec::new() }
    }

    pub(crate) fn push(&mut self, board: Position, steps: Option<StepSlice>) {
        if board.has_several_blanks() {
            self.boards.push(board);
        }
        match self.segments.last_mut() {
            Some(last) if last.ends.len() < ROWS_PER_TASK => last.push(steps),
            _ => self.segments.push_mut(Segment::default()).push(steps),
        }
    }

    /// The number of boards.
    pub fn count(&self) -> usize {
        let Some((last, whole)) = self.segments.split_last() else { return 0 };
        whole.len() * ROWS_PER_TASK + last.ends.len()
    }

    /// One board's solution as text, in the default notation.
    pub fn spell(&self, index: usize) -> Option<String> {
        let steps = self.get(index)?;
        Some(match self.boards.get(index) {
            Some(board) => Notation::Blank.spell(board, steps),
            None => Move::letters(&steps),
        })
    }

    /// One board's solution. `None` if it is unsolvable, or past the end.
    pub fn get(&self, index: usize) -> Option<StepSlice<'_>> {
        let segment = self.segments.get(index / ROWS_PER_TASK)?;
        let place = index % ROWS_PER_TASK;
        let end = segment.ends.get(place)?;
        let start = if place == 0 { 0 } else { segment.ends[place - 1].offset };
        end.is_solvable.then(|| segment.steps.as_slice().part(start as usize..end.offset as usize))
    }
}
