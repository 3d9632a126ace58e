//! From a call's keywords to its `Puzzle`, and running the work so that Ctrl-C can stop it.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;
use slidebase_puzzle::{Budget, Error, Fault, Places, Position, Puzzle, Question, Tables};

use crate::arguments::{Dimensions, Seconds, Spelling, named};
use crate::errors::raise;

/// How often a long call looks for Ctrl-C.
const SIGNAL_CHECKS: Duration = Duration::from_millis(20);

/// The keywords that most functions share.
pub struct Keywords<'a> {
    pub goal: Option<Spelling>,
    pub size: Option<Dimensions>,
    pub tables: Option<PathBuf>,
    pub metric: &'a str,
    pub order: &'a str,
    pub time_limit: Option<Seconds>,
}

pub struct Call<'py> {
    pub py: Python<'py>,
    pub puzzle: Puzzle,
    /// Set by Ctrl-C.
    pub stop: Arc<AtomicBool>,
}

impl Keywords<'_> {
    pub const USUAL: Self = Self {
        goal: None,
        size: None,
        tables: None,
        metric: "stm",
        order: "udlr",
        time_limit: None,
    };

    pub fn call(self, py: Python<'_>) -> PyResult<Call<'_>> {
        let (metric, order) = (named(self.metric)?, named(self.order)?);
        let stop = Arc::<AtomicBool>::default();
        let budget = Budget::new().time(self.time_limit.map(|it| it.0)).cancel_on(stop.clone());
        let puzzle = Puzzle::new(tables(py, self.tables))
            .aimed(self.goal.as_ref().map(|goal| &*goal.0), self.size.map(|size| size.0))
            .map_err(raise)?;
        let puzzle = puzzle.with_metric(metric).with_order(order).with_budget(budget);
        Ok(Call { py, puzzle, stop })
    }
}

impl Call<'_> {
    pub fn read(&self, board: &Spelling) -> PyResult<Position> {
        self.puzzle.read(&board.0).map_err(raise)
    }

    /// Asks about one board. A lookup is over too soon to be worth letting go of the GIL.
    pub fn ask<T: Send>(
        &self,
        board: &Position,
        ask: impl FnOnce(&Question) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let engine = self.outcome(self.puzzle.engine(board.size()))?;
        if engine.searches() {
            self.wait(|| engine.ask(ask))
        } else {
            self.outcome(engine.ask(ask))
        }
    }

    /// Does the work on another thread, while this one lets go of the GIL and watches for signals.
    pub fn wait<T: Send>(&self, work: impl FnOnce() -> Result<T, Error> + Send) -> PyResult<T> {
        let stop = &*self.stop;
        let watch = || {
            thread::scope(|scope| {
                let (sender, done) = mpsc::channel::<()>();
                let worker = thread::Builder::new().spawn_scoped(scope, move || {
                    let _hangs_up_when_done = sender;
                    work()
                })?;
                while done.recv_timeout(SIGNAL_CHECKS) == Err(RecvTimeoutError::Timeout) {
                    Python::attach(|py| py.check_signals())
                        .inspect_err(|_| stop.store(true, Relaxed))?;
                }
                PyResult::Ok(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            })
        };
        self.outcome(self.py.detach(watch)?)
    }

    /// Like [`wait`](Self::wait), but brief work is not worth a thread.
    pub fn wait_unless<T: Send>(
        &self,
        is_brief: bool,
        work: impl FnOnce() -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        if is_brief { self.outcome(self.py.detach(work)) } else { self.wait(work) }
    }

    /// After trouble with a table, the next call looks afresh, as the file may have been fixed.
    pub fn outcome<T>(&self, outcome: Result<T, Error>) -> PyResult<T> {
        outcome.map_err(|cause| {
            if cause.fault() == Fault::Table {
                forget_tables(self.py);
            }
            raise(cause)
        })
    }
}

pub fn places(directory: Option<PathBuf>) -> Places {
    directory.map_or_else(Places::from_env, Places::only)
}

/// Tables stay open for the calls to come.
fn tables(py: Python<'_>, directory: Option<PathBuf>) -> Tables {
    open_tables(py)
        .entry(places(directory))
        .or_insert_with_key(|it| Tables::looking_in(it.clone()))
        .clone()
}

pub fn forget_tables(py: Python<'_>) {
    open_tables(py).clear();
}

/// It is locked only under the GIL, which `fork` holds too, so no child finds it locked.
fn open_tables(_: Python<'_>) -> MutexGuard<'static, BTreeMap<Places, Tables>> {
    static OPEN: Mutex<BTreeMap<Places, Tables>> = Mutex::new(BTreeMap::new());
    OPEN.lock().unwrap_or_else(PoisonError::into_inner)
}
