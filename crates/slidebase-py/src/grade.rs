//! Somebody's answer, reviewed.

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};
use slidebase_puzzle::{Effort, Engine, Error, Notation, Position, Review};

use crate::arguments::{
    Blank, CostList, Dimensions, EffortLevel, Seconds, Spelling, WrittenMoves, parse_name,
};
use crate::call::{Call, Keywords};
use crate::errors::bad_value;
use crate::progress::Listener;

/// Replays an answer, or the word "unsolvable", and compares it with the shortest.
///
/// With `quick`, or if the shortest is not found in time, it is compared with a lower bound and
/// a quick solution.
#[pyfunction]
#[pyo3(signature = (board, moves, goal=None, *, size=None, blank=None, notation="blank", metric="stm", costs=None, quick=false, effort=None, time_limit=None, tables=None))]
pub fn check(
    py: Python<'_>,
    board: Spelling,
    moves: WrittenMoves,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    notation: &str,
    metric: &str,
    costs: Option<CostList>,
    quick: bool,
    effort: Option<EffortLevel>,
    time_limit: Option<Seconds>,
    tables: Option<PathBuf>,
) -> PyResult<PyGrade> {
    let call =
        Keywords { goal, size, blank, tables, metric, costs, time_limit, ..Keywords::DEFAULT }
            .call(py)?;
    let board = call.read(&board)?;
    let grader = Grader::new(notation, quick, effort)?;
    Ok(call.ask(&board, |engine| grader.check(engine, &board, &moves.0))?.into())
}

/// The grade of each answer, on every core. `boards` is one board for all, or one for each.
///
/// An answer that cannot be read, or is None or NaN, gets the verdict "invalid".
#[pyfunction]
#[pyo3(signature = (boards, answers, goal=None, *, size=None, blank=None, notation="blank", metric="stm", costs=None, quick=false, effort=None, time_limit=None, threads=None, progress=None, tables=None))]
pub fn check_many<'py>(
    boards: &Bound<'py, PyAny>,
    answers: &Bound<'_, PyAny>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    notation: &str,
    metric: &str,
    costs: Option<CostList>,
    quick: bool,
    effort: Option<EffortLevel>,
    time_limit: Option<Seconds>,
    threads: Option<NonZeroUsize>,
    progress: Option<Listener<'py>>,
    tables: Option<PathBuf>,
) -> PyResult<Vec<PyGrade>> {
    let keywords =
        Keywords { goal, size, blank, tables, metric, costs, time_limit, ..Keywords::DEFAULT };
    let call = keywords.batch(boards.py(), threads, progress)?;
    let grader = Grader::new(notation, quick, effort)?;
    let answers = read_answers(answers)?;
    let boards = read_boards(&call, boards, answers.len())?;
    let cases: Vec<_> = boards.iter().cycle().zip(&answers).collect();
    let puzzle = &call.puzzle;
    call.run_batch(cases.len(), false, || {
        let mut grades = Vec::with_capacity(cases.len());
        for run in cases.chunk_by(|(one, _), (next, _)| one.size() == next.size()) {
            let engine = puzzle.engine(run[0].0.size())?;
            let grade = |&(board, moves): &(_, &Option<String>)| {
                grader.grade(&engine, board, moves.as_deref())
            };
            grades.extend(engine.map_each(run, grade)?);
        }
        Ok(grades)
    })
}

/// A hole in a column of pandas is NaN or `NA`, which is no answer.
fn read_answers(answers: &Bound<'_, PyAny>) -> PyResult<Vec<Option<String>>> {
    if answers.is_instance_of::<PyString>() {
        return Err(PyTypeError::new_err("answers is a list of answers; write one as [answer]"));
    }
    let read = |answer: PyResult<Bound<'_, PyAny>>| {
        let answer = answer?;
        let number = answer.extract::<f64>().ok().filter(|number| !number.is_nan());
        let moves = answer.extract().ok().map(|WrittenMoves(moves)| moves);
        Ok(moves.or(number.map(|number| number.to_string())))
    };
    answers.try_iter()?.map(read).collect()
}

/// One board, or else `count` of them.
fn read_boards(call: &Call, boards: &Bound<'_, PyAny>, count: usize) -> PyResult<Vec<Position>> {
    let read_one = |board: &Bound<'_, PyAny>| board.extract().and_then(|board| call.read(&board));
    let one = read_one(boards);
    // If it is not one board and its first item is none either, it is one with a mistake.
    let is_list = || {
        let first = boards.try_iter().map(|mut boards| boards.next());
        first.is_ok_and(|first| {
            first.is_none_or(|first| first.is_ok_and(|first| read_one(&first).is_ok()))
        })
    };
    if one.is_ok() || !is_list() {
        return Ok(vec![one?]);
    }
    if boards.len()? != count {
        let found = boards.len()?;
        return Err(bad_value(format!(
            "give one board, or one for each of {count} answers, not {found}"
        )));
    }
    let read = |(index, board): (usize, PyResult<Bound<'_, PyAny>>)| {
        let Spelling(text) = board?.extract()?;
        call.puzzle.read(&text).map_err(|cause| bad_value(format!("board {index}: {cause}")))
    };
    boards.try_iter()?.enumerate().map(read).collect()
}

/// How answers are read, and what they are compared with.
struct Grader {
    notation: Notation,
    quick: bool,
    effort: Option<Effort>,
}

impl Grader {
    fn new(notation: &str, quick: bool, effort: Option<EffortLevel>) -> PyResult<Self> {
        let notation = parse_name(notation)?;
        if effort.is_some() && !quick {
            return Err(bad_value("effort= is for a quick check; give quick=True too"));
        }
        Ok(Self { notation, quick, effort: effort.map(Into::into) })
    }

    fn check(&self, engine: &Engine, board: &Position, moves: &str) -> Result<Review, Error> {
        if self.quick {
            engine.check_quick(board, moves, self.notation, self.effort)
        } else {
            engine.check(board, moves, self.notation)
        }
    }

    fn grade(
        &self,
        engine: &Engine,
        board: &Position,
        moves: Option<&str>,
    ) -> Result<PyGrade, Error> {
        let Some(moves) = moves else { return Ok(PyGrade::invalid("there is no answer", None)) };
        match self.check(engine, board, moves) {
            Err(Error::Moves { cause, passes_in }) => Ok(PyGrade::invalid(cause, passes_in)),
            review => Ok(review?.into()),
        }
    }
}

impl From<Review> for PyGrade {
    fn from(review: Review) -> Self {
        Self {
            verdict: review.outcome.name().into(),
            is_right: review.outcome.is_right(),
            length: review.length,
            distance: review.distance,
            lower_bound: review.lower_bound,
            best: review.best,
            passes_in: review.passes_in.map(|notation| notation.to_string()),
            summary: review.to_string(),
            lost_ground: review.lost_ground,
        }
    }
}

impl PyGrade {
    fn invalid(cause: impl Display, passes_in: Option<Notation>) -> Self {
        Self {
            verdict: "invalid".into(),
            passes_in: passes_in.map(|notation| notation.to_string()),
            summary: format!("invalid: {cause}"),
            ..Self::default()
        }
    }
}

/// How an answer fared. As a string, it is the command line's verdict.
#[pyclass(frozen, eq, name = "Grade", module = "slidebase")]
#[derive(Default, PartialEq)]
pub struct PyGrade {
    /// "optimal", "solved", "too-long", "illegal", "off-goal" or "unsolvable". From `check_many`
    /// it may be "invalid", and then the grade has no figures.
    #[pyo3(get)]
    verdict: String,
    /// Whether the answer is right, if not the shortest.
    #[pyo3(get)]
    is_right: bool,
    /// The number of moves in the answer.
    #[pyo3(get)]
    length: u64,
    /// The fewest moves that solve the board, or None if it is unsolvable or they are not proved.
    #[pyo3(get)]
    distance: Option<u32>,
    /// No solution is shorter than this. None if the board is unsolvable.
    #[pyo3(get)]
    lower_bound: Option<u32>,
    /// The length of the solution that the answer was compared with, if there was one.
    #[pyo3(get)]
    best: Option<u64>,
    /// The places, from 1, of the moves that led no nearer to the goal.
    #[pyo3(get)]
    lost_ground: Vec<usize>,
    /// If the answer is wrong, another notation in which it would be right.
    #[pyo3(get)]
    passes_in: Option<String>,
    summary: String,
}

#[pymethods]
impl PyGrade {
    /// A pickle without `bounds` is of a grade whose distance was known.
    #[staticmethod]
    #[pyo3(signature = (verdict, is_right, length, distance, lost_ground, passes_in, summary, bounds=None))]
    fn _unpickle(
        verdict: String,
        is_right: bool,
        length: u64,
        distance: Option<u32>,
        lost_ground: Vec<usize>,
        passes_in: Option<String>,
        summary: String,
        bounds: Option<(Option<u32>, Option<u64>)>,
    ) -> Self {
        let (lower_bound, best) = bounds.unwrap_or((distance, distance.map(u64::from)));
        Self {
            verdict,
            is_right,
            length,
            distance,
            lower_bound,
            best,
            lost_ground,
            passes_in,
            summary,
        }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let Self { verdict, is_right, length, distance, lost_ground, passes_in, summary, .. } =
            self;
        let bounds = (self.lower_bound, self.best);
        let fields = (verdict, is_right, length, distance, lost_ground, passes_in, summary, bounds);
        (py.get_type::<Self>().getattr("_unpickle")?, fields).into_pyobject(py)
    }

    fn __str__(&self) -> &str {
        &self.summary
    }

    fn __repr__(&self) -> String {
        format!("<Grade {}>", self.summary)
    }
}
