//! Grades, statistics and pictures: the answers that are objects.

use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use slidebase_puzzle::{Checked, Picture};

use crate::arguments::{Dimensions, Seconds, Spelling, named, rows};
use crate::call::Keywords;
use crate::errors::raise;

/// Replays an answer, or the word "unsolvable", and compares it with the shortest.
#[pyfunction]
#[pyo3(signature = (board, moves, goal=None, *, size=None, notation="blank", metric="stm", time_limit=None, tables=None))]
pub fn check(
    py: Python<'_>,
    board: Spelling,
    moves: &str,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    notation: &str,
    metric: &str,
    time_limit: Option<Seconds>,
    tables: Option<PathBuf>,
) -> PyResult<Grade> {
    let call = Keywords { goal, size, tables, metric, time_limit, ..Keywords::USUAL }.call(py)?;
    let (board, notation) = (call.read(&board)?, named(notation)?);
    call.ask(&board, |it| it.check(&board, moves, notation)).map(Grade)
}

/// How an answer fared. As a string, it is the command line's verdict.
#[pyclass(frozen, eq, module = "slidebase")]
#[derive(PartialEq)]
pub struct Grade(Checked);

#[pymethods]
impl Grade {
    /// "optimal", "too-long", "illegal", "off-goal" or "unsolvable".
    #[getter]
    fn verdict(&self) -> &'static str {
        self.0.review.outcome.name()
    }

    /// Whether the answer is right, if not the shortest.
    #[getter]
    fn is_right(&self) -> bool {
        self.0.review.outcome.is_right()
    }

    /// The number of moves in the answer.
    #[getter]
    fn length(&self) -> usize {
        self.0.review.length
    }

    /// The fewest moves that solve the board, or None if it is unsolvable.
    #[getter]
    fn distance(&self) -> Option<u32> {
        self.0.review.distance
    }

    /// The places, from 1, of the moves that led no nearer to the goal.
    #[getter]
    fn lost_ground(&self) -> Vec<usize> {
        self.0.review.lost_ground.clone()
    }

    /// If the answer is wrong, another notation in which it would be right.
    #[getter]
    fn passes_in(&self) -> Option<String> {
        self.0.passes_in.map(|notation| notation.to_string())
    }

    fn __str__(&self) -> String {
        self.0.review.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Grade {}>", self.0.review)
    }
}

/// How many boards are at each distance from a goal of up to 12 cells.
#[pyfunction]
#[pyo3(signature = (goal=None, *, size=None, metric="stm", tables=None))]
pub fn stats(
    py: Python<'_>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    metric: &str,
    tables: Option<PathBuf>,
) -> PyResult<Stats> {
    let call = Keywords { goal, size, tables, metric, ..Keywords::USUAL }.call(py)?;
    let puzzle = &call.puzzle;
    call.wait(|| puzzle.stats()).map(Stats)
}

/// The whole distribution of distances to one goal.
#[pyclass(frozen, module = "slidebase")]
pub struct Stats(slidebase_puzzle::Stats);

#[pymethods]
impl Stats {
    /// How many boards are at each distance, from 0 to the largest.
    #[getter]
    fn counts(&self) -> Vec<usize> {
        self.0.counts.clone()
    }

    /// The boards at the largest distance.
    #[getter]
    fn hardest<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyTuple>>> {
        self.0.hardest.iter().map(|&board| rows(py, &board.into())).collect()
    }

    /// The distance of the hardest boards.
    #[getter]
    fn largest_distance(&self) -> usize {
        self.0.largest_distance()
    }

    /// The mean distance of the solvable boards.
    #[getter]
    fn mean(&self) -> f64 {
        self.0.mean()
    }

    fn __repr__(&self) -> String {
        let (boards, largest, mean) = (self.0.boards(), self.0.largest_distance(), self.0.mean());
        format!("<Stats {boards} boards, up to {largest} moves, {mean:.2} on average>")
    }
}

/// Draws `moves`, or else the shortest solution, as an animation or a `still` of every step.
///
/// An unsolvable board with no moves is drawn alone.
#[pyfunction]
#[pyo3(signature = (board, moves=None, goal=None, *, size=None, still=false, notation="blank", metric="stm", time_limit=None, tables=None))]
pub fn svg(
    py: Python<'_>,
    board: Spelling,
    moves: Option<&str>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    still: bool,
    notation: &str,
    metric: &str,
    time_limit: Option<Seconds>,
    tables: Option<PathBuf>,
) -> PyResult<Svg> {
    let call = Keywords { goal, size, tables, metric, time_limit, ..Keywords::USUAL }.call(py)?;
    let (board, notation) = (call.read(&board)?, named(notation)?);
    let steps = match moves {
        Some(moves) => call.puzzle.apply(&board, moves, notation).map_err(raise)?.1,
        None => call.ask(&board, |it| it.solve(&board))?.unwrap_or_default(),
    };
    let picture = Picture::new(&board, &steps).metric(call.puzzle.metric()).notation(notation);
    Ok(Svg(if still { picture.still() } else { picture.animation() }))
}

/// A picture that shows itself in a notebook. As a string, it is the file's text.
#[pyclass(frozen, module = "slidebase")]
pub struct Svg(String);

#[pymethods]
impl Svg {
    fn __str__(&self) -> &str {
        &self.0
    }

    fn _repr_svg_(&self) -> &str {
        &self.0
    }
}
