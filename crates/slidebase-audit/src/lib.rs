//! Finds out whether somebody's heuristic is admissible and consistent, and how good it is.
//!
//! ```
//! use slidebase_audit::{Auditor, Sample};
//! use slidebase_puzzle::{Position, Puzzle, Tables};
//!
//! // The misplaced tiles, with the mistake of counting the blank.
//! let puzzle = Puzzle::new(Tables::in_memory()).with_goal_text(Some("1 2 3/4 5 0"), None)?;
//! let goal = puzzle.goal();
//! let misplaced = |board: &Position| board.tiles().zip(goal.tiles()).filter(|(a, b)| a != b).count();
//!
//! let mut auditor = Auditor::new(&puzzle, Sample::default())?;
//! while let Some(boards) = auditor.next_boards()? {
//!     let values: Vec<f64> = boards.iter().map(|board| misplaced(board) as f64).collect();
//!     auditor.record(&values)?;
//! }
//! let report = auditor.report()?;
//! assert_eq!(report.is_admissible(), Some(false));
//! assert_eq!(report.nearest_overestimate.unwrap().board.to_string(), "1 2 0/4 5 3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The auditor asks about many boards at a time, and never calls the heuristic itself. So that can be
//! a neural network, or another program that answers only once its input has ended.

mod auditor;
mod error;
mod faults;
mod ledger;
mod report;
mod report_json;
mod report_text;
mod subjects;
mod trials;

pub use auditor::Auditor;
pub use error::AuditError;
pub use report::{
    AuditReport, DistanceRow, Inconsistency, Rated, RatedMove, SampleMakeUp, TrialRow,
};
pub use subjects::Sample;
