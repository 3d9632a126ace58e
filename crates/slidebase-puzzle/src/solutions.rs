use slidebase_board::Move;

use crate::rows::RUN;

/// Many solutions, as the blank's steps.
#[derive(Clone, Debug, Default)]
pub struct Solutions {
    pub(crate) runs: Vec<Run>,
}

#[derive(Clone, Debug, Default)]
pub struct Run {
    steps: Vec<Move>,
    /// Where each solution ends among the steps, and whether there is one.
    ends: Vec<(u32, bool)>,
}

impl Run {
    /// With room for that many 3x3 solutions.
    pub fn with_room(boards: usize) -> Self {
        Self { steps: Vec::with_capacity(24 * boards), ends: Vec::with_capacity(boards) }
    }

    #[inline]
    pub fn push(&mut self, steps: Option<&[Move]>) {
        self.steps.extend_from_slice(steps.unwrap_or_default());
        self.ends.push((self.steps.len() as u32, steps.is_some()));
    }
}

impl Solutions {
    /// The number of boards.
    pub fn count(&self) -> usize {
        self.runs.last().map_or(0, |last| (self.runs.len() - 1) * RUN + last.ends.len())
    }

    /// One board's solution. `None` if it is unsolvable, or past the end.
    pub fn get(&self, index: usize) -> Option<&[Move]> {
        let (run, at) = (self.runs.get(index / RUN)?, index % RUN);
        let &(end, is_solvable) = run.ends.get(at)?;
        let start = at.checked_sub(1).map_or(0, |before| run.ends[before].0);
        is_solvable.then(|| &run.steps[start as usize..end as usize])
    }
}
