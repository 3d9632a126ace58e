//! The goal that the flags ask for, and lookups towards it.

use slidebase::{Board, Goal, LookupError, Order, Ranking, Shape, Solver};
use slidebase_build::{Store, StoredTable};

use crate::args::TargetArgs;
use crate::failure::Result;
use crate::input::refusal;
use crate::output::Output;

pub struct Puzzle<'s> {
    store: &'s Store,
    goal: Goal,
    order: Order,
    /// The shape that every board must have, if the flags fix one.
    pub shape: Option<Shape>,
    /// A batch seldom changes its shape, so one solver is kept ready.
    latest: Option<(&'s StoredTable, Solver<'s>)>,
}

impl<'s> Puzzle<'s> {
    pub fn new(store: &'s Store, target: &TargetArgs) -> Result<Self> {
        let (goal, shape) = target.parse()?;
        Ok(Self { shape, ..Self::towards(store, goal.unwrap_or_default()) })
    }

    pub fn towards(store: &'s Store, goal: Goal) -> Self {
        Self { store, goal, order: Order::default(), shape: goal.shape(), latest: None }
    }

    pub fn with_order(self, order: Order) -> Self {
        Self { order, latest: None, ..self }
    }

    pub fn goal(&self, shape: Shape) -> Board {
        self.goal.on(shape)
    }

    /// For commands that take no board.
    pub fn shape_or_default(&self) -> Shape {
        self.shape.unwrap_or(Shape::EIGHT_PUZZLE)
    }

    /// Runs a lookup, and blames the table's file for any damage that it meets.
    pub fn ask<T>(
        &mut self,
        shape: Shape,
        lookup: impl FnOnce(&Solver<'s>) -> Result<T, LookupError>,
    ) -> Result<T> {
        let (table, solver) = match &self.latest {
            Some(latest) if latest.1.ranking().goal().shape() == shape => latest,
            _ => {
                let table = self.store.table(self.goal(shape))?;
                self.latest.insert((table, table.solver(self.goal(shape))?.with_order(self.order)))
            }
        };
        Ok(lookup(solver).map_err(|cause| table.blame(cause))?)
    }

    /// Reads the board that the arguments spell, and says why if it is unsolvable.
    pub fn argument(&self, words: &[String], out: &mut Output) -> Result<Board> {
        let board = Board::parse(&words.join(" "), self.shape)
            .map_err(|cause| refusal::arguments(words, cause))?;
        let reaches = |goal: Goal| {
            Ranking::new(goal.on(board.shape())).rank(&board).is_ok_and(|rank| rank.is_some())
        };
        if !reaches(self.goal) {
            let mend = match Goal::NAMED.iter().find(|(_, goal)| reaches(*goal)) {
                Some((name, _)) => format!("it can reach --goal {name}"),
                None => "swap any two tiles to make it solvable".into(),
            };
            out.note(format_args!(
                "this board's parity differs from that of the goal {}, and no move changes it; {mend}",
                self.goal(board.shape())
            ))?;
        }
        Ok(board)
    }
}
