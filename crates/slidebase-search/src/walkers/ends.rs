//! Searching from whichever end is cheaper.
//!
//! A round from the goal to the board proves as much as one from the board to the goal, and either may be
//! many times smaller. The same tables serve both, if their patterns can divide the tiles around the
//! board's blank too.

use slidebase_board::{Order, Position};
use slidebase_cpu::Meter;
use slidebase_quick::Direction;
use slidebase_storage::StorageError;

use super::view::Viewer;
use super::{Frontier, Walker, Wanted};
use crate::patterns::Patterns;

/// A smaller round takes less time than it takes to set up and survey a second walk.
const WORTH_TURNING: u64 = 1_000_000;

/// The two walkers of one board.
pub struct Ends<'a> {
    tables: &'a Patterns,
    board: &'a Position,
    goal: &'a Position,
    order: Order,
    meter: &'a Meter,
    forwards: Frontier<'a>,
    /// It is made when it is first worth a look.
    backwards: Option<Frontier<'a>>,
}

impl<'a> Ends<'a> {
    pub fn new(
        tables: &'a Patterns,
        board: &'a Position,
        goal: &'a Position,
        order: Order,
        meter: &'a Meter,
    ) -> Result<Self, StorageError> {
        let forwards = Frontier::new(tables, board, goal, order, meter.is_portable())?;
        Ok(Self { tables, board, goal, order, meter, forwards, backwards: None })
    }

    pub fn estimate(&self) -> u32 {
        self.forwards.estimate()
    }

    /// Plans a round in both directions, where that pays, and returns the one to take.
    pub fn plan(
        &mut self,
        bound: u32,
        expected_nodes: u64,
        wanted: Wanted,
    ) -> Result<Direction, StorageError> {
        if expected_nodes >= WORTH_TURNING && self.backwards.is_none() {
            self.backwards = self.turned_round()?;
        }
        let Some(backwards) = &mut self.backwards else {
            if self.forwards.has_choice() {
                self.forwards.plan(bound, expected_nodes, self.meter);
            }
            return Ok(Direction::Forwards);
        };
        let cost_forwards = self.forwards.plan(bound, expected_nodes, self.meter);
        let cost_backwards = backwards.plan(bound, expected_nodes, self.meter);
        // Only a walk forwards meets solutions in order, so the last round would be searched twice.
        let handicap = if wanted == Wanted::Any { 1.0 } else { 3.0 };
        let is_cheaper = handicap * cost_backwards < cost_forwards;
        Ok(if is_cheaper { Direction::Backwards } else { Direction::Forwards })
    }

    /// The direction is the one that was planned, or forwards.
    pub fn walker(&mut self, direction: Direction) -> &mut Frontier<'a> {
        match (direction, &mut self.backwards) {
            (Direction::Backwards, Some(backwards)) => backwards,
            _ => &mut self.forwards,
        }
    }

    fn turned_round(&self) -> Result<Option<Frontier<'a>>, StorageError> {
        let Self { tables, board, goal, order, meter, .. } = *self;
        if Viewer::new(tables, board).partitions().is_empty() {
            return Ok(None);
        }
        Frontier::new(tables, goal, board, order, meter.is_portable()).map(Some)
    }
}
