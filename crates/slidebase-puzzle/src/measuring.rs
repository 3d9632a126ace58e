//! What an answer cost us, for those who compare a solver with ours.

use std::time::Duration;

use slidebase_board::Position;
use slidebase_search::{Bounds, Wanted};
use web_time::Instant;

use crate::{Engine, Error};

/// What is known of a board, and the work that it took.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Measured {
    /// `None` if the board is unsolvable.
    pub bounds: Option<Bounds>,
    /// The boards that a search generated, other than by undoing the last move. A lookup has none.
    pub nodes: u64,
    /// The time on the clock.
    pub time: Duration,
}

/// Measuring one board. [`prepare`](Self::prepare) first, or a board may be charged for the tables.
impl Engine<'_> {
    /// The [`bounds`](Self::bounds), with their cost.
    pub fn measure_solution(&self, board: &Position) -> Result<Measured, Error> {
        self.measure(board, Wanted::First)
    }

    /// The [`distance_bounds`](Self::distance_bounds), with their cost.
    pub fn measure_distance(&self, board: &Position) -> Result<Measured, Error> {
        self.measure(board, Wanted::Any)
    }

    fn measure(&self, board: &Position, wanted: Wanted) -> Result<Measured, Error> {
        let started = Instant::now();
        self.ask(board, |prover| {
            let bounds = prover.bounds(board, wanted, None)?;
            Ok(Measured { bounds, nodes: prover.nodes(), time: started.elapsed() })
        })
    }
}
