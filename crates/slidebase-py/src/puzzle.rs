//! The goal that a call's arguments ask for, and lookups towards it.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use pyo3::PyResult;
use slidebase::{Board, BoardError, Goal, LookupError, Shape, Solver};
use slidebase_build::{Store, StoredTable, build_directory};

use crate::arguments::{Size, Spelling};
use crate::errors::{bad_board, bad_table, bad_value};

#[derive(Clone, Copy)]
pub struct Puzzle {
    goal: Goal,
    /// The shape that every board must have, if the arguments fix one.
    pub shape: Option<Shape>,
}

impl Puzzle {
    pub fn new(goal: Option<Spelling>, size: Option<Size>) -> PyResult<Self> {
        let size = size.map(|size| size.0);
        let goal = match goal.map_or(Ok(Goal::default()), |goal| Goal::parse(&goal.0, size)) {
            Err(BoardError::Unexpected { .. }) => {
                Err(bad_value("a goal is ordered, snail, blank-first or a board"))
            }
            goal => goal.map_err(|cause| bad_board("goal", cause)),
        }?;
        Ok(Self { goal, shape: size.or(goal.shape()) })
    }

    pub fn towards(goal: Board) -> Self {
        Self { goal: Goal::Board(goal), shape: Some(goal.shape()) }
    }

    /// The board, and the goal on its shape.
    pub fn read(self, board: &Spelling) -> PyResult<(Board, Board)> {
        let board = Board::parse(&board.0, self.shape).map_err(|e| bad_board("board", e))?;
        Ok((board, self.goal_on(board.shape())))
    }

    pub fn goal_on(self, shape: Shape) -> Board {
        self.goal.on(shape)
    }

    /// For calls that take no board.
    pub fn goal(self) -> Board {
        self.goal_on(self.shape.unwrap_or(Shape::EIGHT_PUZZLE))
    }
}

/// Runs a lookup, and blames the table's file for any damage that it meets.
pub fn ask<'t, T>(
    table: &'t StoredTable,
    goal: Board,
    lookup: impl FnOnce(Solver<'t>) -> Result<T, LookupError>,
) -> PyResult<T> {
    lookup(table.solver(goal).map_err(bad_table)?).map_err(|cause| bad_table(table.blame(cause)))
}

/// Like [`ask`], in a table that stays open for the calls to come.
pub fn look_up<T>(
    goal: Board,
    tables: Option<PathBuf>,
    lookup: impl FnOnce(Solver) -> Result<T, LookupError>,
) -> PyResult<T> {
    static STORES: Mutex<BTreeMap<[Option<PathBuf>; 2], Arc<Store>>> = Mutex::new(BTreeMap::new());
    // The second part notices when a program changes its environment.
    let key = [tables, build_directory().ok()];
    let mut stores = STORES.lock().unwrap_or_else(PoisonError::into_inner);
    let kept =
        stores.entry(key).or_insert_with_key(|[tables, _]| store(tables.clone()).into()).clone();
    drop(stores);
    ask(kept.table(goal).map_err(bad_table)?, goal, lookup)
}

pub fn store(tables: Option<PathBuf>) -> Store {
    tables.map_or_else(Store::from_env, Store::new)
}
