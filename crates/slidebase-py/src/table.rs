//! Whole tables: opening one, seeing it as arrays, and building one.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use numpy::ndarray::ArrayView1;
use numpy::{PyArray1, PyArray2, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PySlice, PyTuple};
use slidebase::{Board, Goal, LookupError, Ranking, TableId};
use slidebase_build::{Builder, StoredTable, build_directory, tables_to_build};

use crate::arguments::{Size, Spelling, rows};
use crate::errors::{TableError, bad_table};
use crate::lookups::letters;
use crate::puzzle::{Puzzle, ask, store};

/// Every board that can reach one goal, by rank.
///
/// The table's file is found as on the command line. With none, up to 10 cells are built in memory.
#[pyclass(frozen, module = "slidebase")]
pub struct Table {
    stored: StoredTable,
    goal: Board,
}

#[pymethods]
impl Table {
    #[new]
    #[pyo3(signature = (goal=None, *, size=None, tables=None))]
    fn new(goal: Option<Spelling>, size: Option<Size>, tables: Option<PathBuf>) -> PyResult<Self> {
        let goal = Puzzle::new(goal, size)?.goal();
        Ok(Self { stored: store(tables).load(goal).map_err(bad_table)?, goal })
    }

    /// Maps one file, for any goal that it serves: by default, the one it was searched from.
    #[staticmethod]
    #[pyo3(signature = (path, goal=None, *, size=None))]
    fn open(path: PathBuf, goal: Option<Spelling>, size: Option<Size>) -> PyResult<Self> {
        let stored = StoredTable::open(&path).map_err(bad_table)?;
        let own_goal = stored.header().id.goal();
        let goal = if goal.is_none() && size.is_none() {
            own_goal
        } else {
            let puzzle = Puzzle::new(goal, size)?;
            puzzle.goal_on(puzzle.shape.unwrap_or(own_goal.shape()))
        };
        let (found, needed) = (stored.header().id, TableId::serving(goal));
        if found != needed {
            return Err(TableError::new_err(LookupError::OtherTable { found, needed }.to_string()));
        }
        Ok(Self { stored, goal })
    }

    /// The goal, as a tuple of rows.
    #[getter]
    fn goal<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        rows(py, self.goal)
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
        let Self { stored, goal } = this.get();
        let bytes = this.py().detach(|| ask(stored, *goal, |solver| solver.distances()))?;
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
    ) -> PyResult<Bound<'py, PyArray2<u8>>> {
        let len = self.__len__() as isize;
        let ranks = PySlice::new(py, start, stop.unwrap_or(len), 1).indices(len)?;
        let (ranking, cells) = (Ranking::new(self.goal), self.goal.shape().cells());
        // NumPy allocates, so that too little memory is a MemoryError.
        let array =
            py.import("numpy")?.call_method1("empty", ((ranks.slicelength, cells), "u1"))?;
        let array = array.cast_into::<PyArray2<u8>>()?;
        let mut writer = array.readwrite();
        let rows = writer.as_slice_mut()?.chunks_exact_mut(cells);
        let boards = (ranks.start as usize..).map_while(|rank| ranking.unrank(rank));
        py.detach(|| rows.zip(boards).for_each(|(row, board)| row.copy_from_slice(board.tiles())));
        Ok(array)
    }

    /// The blank's moves in the first shortest solution, or None if the board is unsolvable.
    fn solve(&self, board: Spelling) -> PyResult<Option<String>> {
        let (board, goal) = Puzzle::towards(self.goal).read(&board)?;
        Ok(ask(&self.stored, goal, |solver| solver.solve(&board))?.as_deref().map(letters))
    }

    /// The least number of moves, or None if the board is unsolvable.
    fn distance(&self, board: Spelling) -> PyResult<Option<u8>> {
        let (board, goal) = Puzzle::towards(self.goal).read(&board)?;
        ask(&self.stored, goal, |solver| solver.distance(&board))
    }

    fn __len__(&self) -> usize {
        self.goal.shape().boards()
    }

    fn __repr__(&self) -> String {
        format!("Table('{}')", self.goal)
    }
}

/// Builds and saves tables as `slidebase build` does, and returns their paths.
#[pyfunction]
#[pyo3(signature = (goal=None, *, size=None, out=None, threads=None))]
pub fn build(
    py: Python<'_>,
    goal: Option<Spelling>,
    size: Option<Size>,
    out: Option<PathBuf>,
    threads: Option<NonZeroUsize>,
) -> PyResult<Vec<PathBuf>> {
    let (is_given, goal) = (goal.is_some(), Puzzle::new(goal, size)?.goal());
    let directory = out.map_or_else(build_directory, Ok).map_err(bad_table)?;
    let save = |id: TableId| {
        py.detach(|| Builder::new().threads(threads).save(id, &directory)).map_err(bad_table)?;
        Ok(directory.join(id.file_name()))
    };
    tables_to_build(goal.shape(), is_given.then_some(Goal::Board(goal)))
        .into_iter()
        .map(save)
        .collect()
}
