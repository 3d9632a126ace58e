//! Whole tables: opening one, seeing it as arrays, and building one.

use std::num::NonZeroUsize;
use std::path::{self, Path, PathBuf};

use numpy::ndarray::ArrayView1;
use numpy::{PyArray1, PyArrayDyn, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PySlice, PyTuple};
use slidebase::{Board, Ranking, Solver, TableError};
use slidebase_build::{Store, StoredTable};
use slidebase_puzzle::{BoardError, Error, Move, Position, TableFile};
use slidebase_storage::build_directory;

use crate::arguments::{CostList, Dimensions, Spelling, parse_name, rows};
use crate::call::Keywords;
use crate::cells::zeros;
use crate::errors::raise;
use crate::open_tables;

/// Every board that can reach one goal, by rank.
///
/// The table's file is found as on the command line. With none, up to 10 cells are built in memory.
#[pyclass(frozen, name = "Table", module = "slidebase")]
pub struct PyTable {
    stored: StoredTable,
    goal: Board,
    /// The file's absolute path, which still holds after a change of directory.
    file: Option<PathBuf>,
}

impl PyTable {
    fn of(stored: StoredTable, goal: Board) -> PyResult<Self> {
        let file = stored.path().map(path::absolute).transpose()?;
        Ok(Self { stored, goal, file })
    }

    fn read(&self, board: &Spelling) -> PyResult<Board> {
        let board = Position::parse(&board.0, Some(self.goal.shape())).map_err(raise)?;
        let other_size = BoardError::OtherSize { found: board.size(), expected: self.goal.shape() };
        board.as_board().copied().ok_or_else(|| raise(other_size))
    }

    /// Runs a lookup, and names the file if it meets damage. It needs no GIL.
    fn look_up<'t, T>(
        &'t self,
        lookup: impl FnOnce(Solver<'t>) -> Result<T, TableError>,
    ) -> Result<T, Error> {
        let solver = self.stored.solver_in(self.goal, self.stored.header().id.metric())?;
        lookup(solver).map_err(|cause| self.stored.damage_error(cause).into())
    }
}

#[pymethods]
impl PyTable {
    #[new]
    #[pyo3(signature = (goal=None, *, size=None, metric="stm", tables=None))]
    fn new(
        py: Python<'_>,
        goal: Option<Spelling>,
        size: Option<Dimensions>,
        metric: &str,
        tables: Option<PathBuf>,
    ) -> PyResult<Self> {
        let call = Keywords { goal, size, ..Keywords::DEFAULT }.call(py)?;
        let goal = call.puzzle.table_goal().map_err(raise)?;
        let store = Store::looking_in(open_tables::places(py, tables)?);
        Self::of(store.load_in(goal, parse_name(metric)?).map_err(raise)?, goal)
    }

    /// Opens one file, for any goal that it serves: by default, the one it was searched from.
    #[staticmethod]
    #[pyo3(signature = (path, goal=None, *, size=None, metric="stm"))]
    fn open(
        py: Python<'_>,
        path: PathBuf,
        goal: Option<Spelling>,
        size: Option<Dimensions>,
        metric: &str,
    ) -> PyResult<Self> {
        let stored = StoredTable::open(&path).map_err(raise)?;
        let puzzle = Keywords { goal, size, ..Keywords::DEFAULT }.call(py)?.puzzle;
        let own = stored.header().id.goal();
        let goal = match (puzzle.size(), puzzle.given_goal()) {
            (None, None) => own.into(),
            (size, _) => {
                puzzle.usual_goal_at(size.unwrap_or(own.shape()), "a Table").map_err(raise)?
            }
        };
        let goal = puzzle.towards(goal).table_goal().map_err(raise)?;
        stored.solver_in(goal, parse_name(metric)?).map_err(raise)?;
        Self::of(stored, goal)
    }

    /// "stm" or "mtm".
    #[getter]
    fn metric(&self) -> String {
        self.stored.header().id.metric().to_string()
    }

    /// The goal, as a tuple of rows.
    #[getter]
    fn goal<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        rows(py, &self.goal.into())
    }

    /// The table's file, or None if it was built in memory.
    #[getter]
    fn path(&self) -> Option<&Path> {
        self.stored.path()
    }

    /// The distance of the hardest boards.
    #[getter]
    fn largest_distance(&self) -> u8 {
        self.stored.header().largest_distance
    }

    /// Every board's distance, by rank: a read-only uint8 view of the table's own bytes.
    #[getter]
    fn distances<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyArray1<u8>>> {
        let table = this.get();
        let bytes =
            this.py().detach(|| table.look_up(|solver| solver.distances())).map_err(raise)?;
        // SAFETY: the array keeps this frozen table alive, and the table never moves its bytes.
        #[expect(unsafe_code)]
        let array = unsafe {
            PyArray1::borrow_from_array(&ArrayView1::from(bytes), this.clone().into_any())
        };
        array.readwrite().make_nonwriteable();
        Ok(array)
    }

    /// The boards from rank `start` up to `stop`, as an (N, cells) uint8 array.
    ///
    /// Both ends are read as in a slice.
    #[pyo3(signature = (start=0, stop=None))]
    fn boards<'py>(
        &self,
        py: Python<'py>,
        start: isize,
        stop: Option<isize>,
    ) -> PyResult<Bound<'py, PyArrayDyn<u8>>> {
        let len = self.__len__() as isize;
        let ranks = PySlice::new(py, start, stop.unwrap_or(len), 1).indices(len)?;
        let ranking = Ranking::new(self.goal);
        let cells = self.goal.shape().cells();
        let array = zeros(py, &[ranks.slicelength, cells])?;
        let call = Keywords::DEFAULT.call(py)?;
        let mut writer = array.readwrite();
        let rows = writer.as_slice_mut()?.chunks_exact_mut(cells);
        let boards = (ranks.start as usize..).map_while(|rank| ranking.unrank(rank));
        let budget = call.puzzle.budget();
        call.run(ranks.slicelength < 1 << 20, || {
            for (row, board) in rows.zip(boards).take_while(|_| !budget.is_cancelled()) {
                row.copy_from_slice(board.tiles());
            }
            Ok(())
        })?;
        Ok(array)
    }

    /// The blank's moves in the first shortest solution, or None if the board is unsolvable.
    fn solve(&self, board: Spelling) -> PyResult<Option<String>> {
        let board = self.read(&board)?;
        let solution = self.look_up(|solver| solver.solve(&board)).map_err(raise)?;
        Ok(solution.map(|steps| Move::letters(&steps)))
    }

    /// The least number of moves, or None if the board is unsolvable.
    fn distance(&self, board: Spelling) -> PyResult<Option<u8>> {
        let board = self.read(&board)?;
        self.look_up(|solver| solver.distance(&board)).map_err(raise)
    }

    /// A pickle names the file, or else the goal, and holds none of the table's bytes.
    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyTuple>)> {
        let class = py.get_type::<Self>().into_any();
        let goal = self.goal.to_string();
        let (function, arguments) = match &self.file {
            Some(file) => (class.getattr("open")?, (file, goal).into_pyobject(py)?),
            None => (class, (goal,).into_pyobject(py)?),
        };
        let keywords = PyDict::new(py);
        keywords.set_item("metric", self.metric())?;
        let partial =
            py.import("functools")?.call_method("partial", (function,), Some(&keywords))?;
        Ok((partial, arguments))
    }

    fn __len__(&self) -> usize {
        self.stored.header().id.boards()
    }

    fn __repr__(&self) -> String {
        match self.metric().as_str() {
            "stm" => format!("Table('{}')", self.goal),
            metric => format!("Table('{}', metric='{metric}')", self.goal),
        }
    }
}

/// Builds and saves tables as `slidebase build` does, and returns their paths.
#[pyfunction]
#[pyo3(signature = (goal=None, *, size=None, metric="stm", costs=None, out=None, threads=None))]
pub fn build(
    py: Python<'_>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    metric: &str,
    costs: Option<CostList>,
    out: Option<PathBuf>,
    threads: Option<NonZeroUsize>,
) -> PyResult<Vec<PathBuf>> {
    let call = Keywords { goal, size, metric, costs, ..Keywords::DEFAULT }.call(py)?;
    let files = TableFile::all_for(&call.puzzle).map_err(raise)?;
    let directory = match out {
        Some(directory) => directory,
        None => build_directory().map_err(raise)?,
    };
    let budget = call.puzzle.budget().clone().threads(threads);
    let save = |file: &TableFile| Ok(file.save(&directory, &budget)?.path);
    let paths = call.run_long(|| files.iter().map(save).collect());
    open_tables::forget(py);
    paths
}
