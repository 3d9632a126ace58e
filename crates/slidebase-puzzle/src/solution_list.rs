use slidebase_board::Move;

use crate::rows::ROWS_PER_TASK;

/// Many solutions, as the blank's steps.
#[derive(Clone, Debug, Default)]
pub struct SolutionList {
    /// All but the last hold [`ROWS_PER_TASK`] solutions, so that threads can each fill one.
    segments: Vec<Segment>,
}

#[derive(Clone, Debug, Default)]
pub struct Segment {
    steps: Vec<Move>,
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
        Self { steps: Vec::with_capacity(24 * boards), ends: Vec::with_capacity(boards) }
    }

    #[inline]
    pub fn push(&mut self, steps: Option<&[Move]>) {
        self.steps.extend_from_slice(steps.unwrap_or_default());
        let offset = self.steps.len() as u32;
        self.ends.push(SolutionEnd { offset, is_solvable: steps.is_some() });
    }
}

impl SolutionList {
    pub(crate) fn from_segments(segments: Vec<Segment>) -> Self {
        Self { segments }
    }

    pub(crate) fn push(&mut self, steps: Option<&[Move]>) {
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

    /// One board's solution. `None` if it is unsolvable, or past the end.
    pub fn get(&self, index: usize) -> Option<&[Move]> {
        let segment = self.segments.get(index / ROWS_PER_TASK)?;
        let place = index % ROWS_PER_TASK;
        let end = segment.ends.get(place)?;
        let start = if place == 0 { 0 } else { segment.ends[place - 1].offset };
        end.is_solvable.then(|| &segment.steps[start as usize..end.offset as usize])
    }
}
