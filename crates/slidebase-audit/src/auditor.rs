//! An audit from start to end: it asks about boards, takes their values, and then reports.

use slidebase_puzzle::{Position, Puzzle};

use crate::faults::{by_distance, inconsistencies, overestimates};
use crate::ledger::Ledger;
use crate::subjects::{MOST_CELLS_TRIED_WHOLE, Sample, every_board, neighbours, sampled_boards};
use crate::trials::{TrialLimits, Trials};
use crate::{AuditError, AuditReport, SampleMakeUp};

/// The cells of the boards that are asked about at a time. The whole 3x3 is one such batch.
const CELLS_AT_A_TIME: usize = 2_000_000;
const LARGEST_VALUE: f64 = 1e12;

/// One heuristic's audit, for a puzzle's goal, size and metric. The size may have up to 100 cells.
///
/// Up to 10 cells it tries every board, and past that a sample.
pub struct Auditor<'p> {
    puzzle: &'p Puzzle,
    sample: Option<SampleMakeUp>,
    ledger: Ledger,
    trials: Trials<'p>,
}

impl<'p> Auditor<'p> {
    /// Picks the boards and proves their distances, which may take some seconds.
    pub fn new(puzzle: &'p Puzzle, sample: Sample) -> Result<Self, AuditError> {
        let is_whole = puzzle.goal().size().cells() <= MOST_CELLS_TRIED_WHOLE;
        let limits = if is_whole { TrialLimits::OF_EVERY_BOARD } else { TrialLimits::OF_A_SAMPLE };
        let mut trials = Trials::new(puzzle, limits)?;
        let (ledger, sample) = if is_whole {
            (Ledger::new(every_board(puzzle)?), None)
        } else {
            let (subjects, make_up) = sampled_boards(puzzle, sample)?;
            (with_neighbours(Ledger::new(subjects), puzzle), Some(make_up))
        };
        trials.pick_boards(&ledger);
        Ok(Self { puzzle, sample, ledger, trials })
    }

    /// Some boards whose values it needs, or `None` once it can report. No board comes twice.
    pub fn next_boards(&mut self) -> Result<Option<Vec<Position>>, AuditError> {
        if self.ledger.wanted().len() == 0 {
            self.trials.run(&mut self.ledger)?;
        }
        let boards: Vec<_> = self.batch().cloned().collect();
        Ok((!boards.is_empty()).then_some(boards))
    }

    /// How many boards are known to need a value. A sample's searches add more as they go.
    pub fn boards_left(&self) -> usize {
        self.ledger.wanted().len()
    }

    /// Takes the heuristic's value for each of the [next boards](Self::next_boards).
    pub fn record(&mut self, values: &[f64]) -> Result<(), AuditError> {
        let expected = self.batch().len();
        if values.len() != expected {
            return Err(AuditError::ValueCount { found: values.len(), expected });
        }
        for (board, &value) in self.batch().zip(values) {
            if !(-LARGEST_VALUE..=LARGEST_VALUE).contains(&value) {
                return Err(AuditError::NotANumber { board: board.clone(), value });
            }
        }
        self.ledger.record(values);
        Ok(())
    }

    /// The findings, once there are no more boards to ask about.
    pub fn report(&self) -> Result<AuditReport, AuditError> {
        if self.boards_left() > 0 {
            return Err(AuditError::Unanswered);
        }
        let size = self.puzzle.goal().size();
        let overestimates = overestimates(&self.ledger);
        let inconsistencies = inconsistencies(&self.ledger, self.puzzle.scoring());
        Ok(AuditReport {
            size,
            goal: self.puzzle.goal_or_default().written_out(size),
            scoring: self.puzzle.scoring().clone(),
            boards: self.ledger.subjects().len(),
            sample: self.sample,
            overestimates: overestimates.count,
            nearest_overestimate: overestimates.nearest,
            inconsistencies: inconsistencies.count,
            nearest_inconsistency: inconsistencies.nearest,
            by_distance: by_distance(&self.ledger),
            a_star: self.trials.rows()?,
        })
    }

    fn batch(&self) -> impl ExactSizeIterator<Item = &Position> {
        self.ledger.wanted().take(CELLS_AT_A_TIME / self.puzzle.goal().size().cells())
    }
}

/// Consistency is about moves, so the boards beside the subjects need values too.
fn with_neighbours(mut ledger: Ledger, puzzle: &Puzzle) -> Ledger {
    let beside_subjects: Vec<_> =
        ledger.subjects().flat_map(|(board, _)| neighbours(board, puzzle.metric())).collect();
    for board in beside_subjects {
        ledger.want(board);
    }
    ledger
}
