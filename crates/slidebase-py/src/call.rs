//! From a call's keywords to its `Puzzle`, and running the work so that Ctrl-C can stop it.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{panic, thread};

use pyo3::prelude::*;
use slidebase_puzzle::{
    Budget, Engine, Error, Fault, Notation, Position, Puzzle, Scoring, Size, Status,
};

use crate::arguments::{Blank, CostList, Dimensions, Seconds, Spelling, parse_name};
use crate::errors::{bad_value, raise, unfinished};
use crate::open_tables;
use crate::progress::{BatchProgress, Listener};

/// How often a long call looks for Ctrl-C.
const SIGNAL_CHECKS: Duration = Duration::from_millis(20);

/// The keywords that most functions share.
pub struct Keywords<'a> {
    pub goal: Option<Spelling>,
    pub size: Option<Dimensions>,
    pub blank: Option<Blank>,
    pub tables: Option<PathBuf>,
    pub metric: &'a str,
    pub costs: Option<CostList>,
    pub order: &'a str,
    pub notation: &'a str,
    pub time_limit: Option<Seconds>,
}

pub struct Call<'py> {
    pub py: Python<'py>,
    pub puzzle: Puzzle,
    pub notation: Notation,
    /// Set by Ctrl-C. It cancels the puzzle's budget.
    interrupted: Arc<AtomicBool>,
    progress: Option<ProgressCallback<'py>>,
    batch: Option<BatchProgress<'py>>,
    /// Long work calls it whenever it looks for Ctrl-C, and ends if it raises.
    poll: Option<Bound<'py, PyAny>>,
}

/// Python's function, and the latest news for it. The searching threads have no GIL to call it with.
struct ProgressCallback<'py> {
    function: Bound<'py, PyAny>,
    news: Arc<Mutex<Option<Status>>>,
}

impl Keywords<'_> {
    pub const DEFAULT: Self = Self {
        goal: None,
        size: None,
        blank: None,
        tables: None,
        metric: "stm",
        costs: None,
        order: "udlr",
        notation: "blank",
        time_limit: None,
    };

    pub fn call(self, py: Python<'_>) -> PyResult<Call<'_>> {
        let interrupted = Arc::<AtomicBool>::default();
        let time_limit = self.time_limit.map(|Seconds(time)| time);
        let goal = self.goal.as_ref().map(|Spelling(text)| text.as_str());
        let size = self.size.map(|Dimensions(size)| size);
        let budget = Budget::new().time(time_limit).cancel_on(Arc::clone(&interrupted));
        let costs = self.costs.map(|CostList(costs)| costs);
        let scoring = Scoring::of(Some(parse_name(self.metric)?), costs).map_err(bad_value)?;
        let puzzle = Puzzle::new(open_tables::get(py, self.tables)?)
            .with_metric(scoring)
            .with_order(parse_name(self.order)?)
            .with_budget(budget)
            .with_blank(self.blank.map(|Blank(cell)| cell))
            .with_goal_text(goal, size)
            .map_err(raise)?;
        let notation = parse_name(self.notation)?;
        Ok(Call { py, puzzle, notation, interrupted, progress: None, batch: None, poll: None })
    }

    /// A call about many boards.
    pub fn batch<'py>(
        self,
        py: Python<'py>,
        threads: Option<NonZeroUsize>,
        progress: Option<Listener<'py>>,
    ) -> PyResult<Call<'py>> {
        let call = self.call(py)?.on_threads(threads);
        let batch = BatchProgress::new(progress.unwrap_or_default());
        let budget = call.puzzle.budget().clone().count_boards_in(Arc::clone(&batch.counter));
        Ok(Call { puzzle: call.puzzle.with_budget(budget), batch: Some(batch), ..call })
    }
}

impl<'py> Call<'py> {
    /// Has long work call `function(lower_bound, best)` whenever it looks for Ctrl-C.
    pub fn reporting_to(self, function: Option<Bound<'py, PyAny>>) -> Self {
        let Some(function) = function else { return self };
        let news = Arc::<Mutex<Option<Status>>>::default();
        let latest = Arc::clone(&news);
        let budget = self.puzzle.budget().clone().watch(move |status| {
            *latest.lock().unwrap_or_else(PoisonError::into_inner) = Some(status);
        });
        let puzzle = self.puzzle.with_budget(budget);
        Self { puzzle, progress: Some(ProgressCallback { function, news }), ..self }
    }

    pub fn on_threads(self, threads: Option<NonZeroUsize>) -> Self {
        let budget = self.puzzle.budget().clone().threads(threads);
        Self { puzzle: self.puzzle.with_budget(budget), ..self }
    }

    /// Makes it a cluster's task, which has one thread, and ends once `poll` raises.
    pub fn into_task(self, poll: Bound<'py, PyAny>, most_nodes: u64) -> Self {
        let budget = self.puzzle.budget().clone().nodes(Some(most_nodes));
        let puzzle = self.puzzle.with_budget(budget);
        Self { puzzle, poll: Some(poll), ..self }.on_threads(Some(NonZeroUsize::MIN))
    }

    pub fn read(&self, Spelling(text): &Spelling) -> PyResult<Position> {
        self.puzzle.read(text).map_err(raise)
    }

    pub fn engine(&self, size: Size) -> PyResult<Engine<'_>> {
        self.or_raise(self.puzzle.engine(size))
    }

    /// Asks about one board. A lookup is over too soon to be worth letting go of the GIL.
    pub fn ask<T: Send>(
        &self,
        board: &Position,
        ask: impl FnOnce(&Engine) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let engine = self.engine(board.size())?;
        if !engine.searches() {
            return self.or_raise(ask(&engine));
        }
        match self.run_long(|| Ok(ask(&engine)))? {
            Err(Error::Unfinished(bounds)) => {
                let moves = bounds.solution().map(|steps| self.notation.spell(board, steps));
                Err(unfinished(&bounds, moves, engine.missing_tables()))
            }
            answer => self.or_raise(answer),
        }
    }

    /// Does the work without the GIL. Brief work is not worth a thread.
    pub fn run<T: Send>(
        &self,
        is_brief: bool,
        work: impl FnOnce() -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        if is_brief { self.or_raise(self.py.detach(work)) } else { self.run_long(work) }
    }

    /// Like [`run`](Self::run), for work that is all of a batch of so many boards.
    pub fn run_batch<T: Send>(
        &self,
        boards: usize,
        is_brief: bool,
        work: impl FnOnce() -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        self.start_batch(boards);
        let answers = self.run(is_brief, work)?;
        self.finish_batch()?;
        Ok(answers)
    }

    pub fn start_batch(&self, boards: usize) {
        if let Some(batch) = &self.batch {
            batch.start(boards);
        }
    }

    pub fn finish_batch(&self) -> PyResult<()> {
        self.batch.as_ref().map_or(Ok(()), BatchProgress::finish)
    }

    /// Does the work on another thread, while this one watches for signals.
    pub fn run_long<T: Send>(&self, work: impl FnOnce() -> Result<T, Error> + Send) -> PyResult<T> {
        thread::scope(|scope| {
            let (sender, done) = mpsc::channel();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _hangs_up_when_done = sender;
                work()
            })?;
            let signals = self.watch_signals(done);
            self.interrupted.store(signals.is_err(), Relaxed);
            let joined = self.py.detach(|| worker.join());
            let outcome = joined.unwrap_or_else(|payload| panic::resume_unwind(payload));
            signals?;
            self.or_raise(outcome)
        })
    }

    /// The GIL is let go for each wait, and comes back with this thread's own state. If Python has
    /// ended meanwhile, that parks a daemon thread for good. `Python::attach` would crash there.
    fn watch_signals(&self, mut done: Receiver<()>) -> PyResult<()> {
        loop {
            let done = &mut done;
            let waited = self.py.detach(move || done.recv_timeout(SIGNAL_CHECKS));
            if waited != Err(RecvTimeoutError::Timeout) {
                return Ok(());
            }
            self.attend()?;
        }
    }

    /// What long work does now and then: it looks for Ctrl-C, and tells whoever listens how it is going.
    pub fn attend(&self) -> PyResult<()> {
        self.py.check_signals()?;
        self.report_progress()?;
        if let Some(batch) = &self.batch {
            batch.report(self.py)?;
        }
        if let Some(poll) = &self.poll {
            poll.call0()?;
        }
        Ok(())
    }

    fn report_progress(&self) -> PyResult<()> {
        let Some(ProgressCallback { function, news }) = &self.progress else { return Ok(()) };
        let latest = news.lock().unwrap_or_else(PoisonError::into_inner).take();
        if let Some(status) = latest {
            function.call1((status.bound, status.best))?;
        }
        Ok(())
    }

    /// After trouble with a table, the next call looks afresh, as the file may have been fixed.
    pub fn or_raise<T>(&self, outcome: Result<T, Error>) -> PyResult<T> {
        outcome.map_err(|cause| {
            if cause.fault() == Fault::Table {
                open_tables::forget(self.py);
            }
            raise(cause)
        })
    }
}
