//! What the tasks of `slidebase.cluster` ask of the library. Moves are the blank's letters.

use std::path::PathBuf;

use pyo3::prelude::*;
use slidebase_puzzle::{Engine, Error, Move, Notation, Position, Steps, TableFile};
use slidebase_search::{GROWTH, RoundPart, Search};
use slidebase_storage::build_directory;

use crate::arguments::{Blank, Dimensions, Spelling, parse_name};
use crate::call::{Call, Keywords};
use crate::errors::{bad_value, raise};
use crate::open_tables;

/// Past this there are no tables, and so a hard board's search would never end.
const MOST_CELLS: usize = 25;

/// A [`RoundPart`]'s fields, with spaces between its prefixes.
type SpelledPart = (String, Vec<usize>, u64);

/// One board of a cluster's engine. Each `poll` is called during long work, and ends it by raising.
#[pyclass(frozen, name = "_ClusterBoard", module = "slidebase._native")]
pub struct ClusterBoard {
    board: Position,
    goal: Position,
    order: String,
    tables: Option<PathBuf>,
}

#[pymethods]
impl ClusterBoard {
    /// About how many times as many nodes a round takes as the one before.
    #[classattr]
    const GROWTH: u64 = GROWTH;

    /// It opens no tables, since the caller need not be where they are.
    #[new]
    #[pyo3(signature = (board, goal, size, order, tables, blank=None))]
    fn new(
        py: Python<'_>,
        board: Spelling,
        goal: Option<Spelling>,
        size: Option<Dimensions>,
        order: String,
        tables: Option<PathBuf>,
        blank: Option<Blank>,
    ) -> PyResult<Self> {
        let call = Keywords { goal, size, blank, order: &order, ..Keywords::DEFAULT }.call(py)?;
        let board = call.read(&board)?;
        let size = board.size();
        if size.cells() > MOST_CELLS {
            let advice = "solve_quick takes larger boards";
            return Err(bad_value(format!(
                "a cluster solves up to 25 cells, not a {size}; {advice}"
            )));
        }
        let goal = call.puzzle.usual_goal_at(size, "a cluster").map_err(raise)?;
        Ok(Self { goal, board, order, tables })
    }

    #[getter]
    fn board(&self) -> String {
        self.board.to_string()
    }

    #[getter]
    fn goal(&self) -> String {
        self.goal.to_string()
    }

    /// A solution, in another notation.
    fn spell(&self, moves: &str, notation: &str) -> PyResult<String> {
        Ok(parse_name::<Notation>(notation)?.spell(&self.board, &steps(moves)?))
    }

    /// Where the goal's table would be built, or None if this process finds it.
    fn missing_table(&self, py: Python<'_>) -> PyResult<Option<PathBuf>> {
        let name = self.table_file(&self.keywords().call(py)?)?.name();
        if open_tables::places(py, self.tables.clone())?.find(&name).map_err(raise)?.is_some() {
            // Another process may have built it since this one looked.
            open_tables::forget(py);
            return Ok(None);
        }
        Ok(Some(self.directory()?.join(name)))
    }

    /// Builds it on every core, as the other workers that share its directory are waiting for it.
    fn build_table(&self, poll: Bound<'_, PyAny>) -> PyResult<()> {
        let call = self.keywords().call(poll.py())?.into_task(poll, u64::MAX);
        let file = self.table_file(&call)?;
        let directory = self.directory()?;
        let budget = call.puzzle.budget().clone().threads(None);
        call.run_long(|| file.save(&directory, &budget))?;
        open_tables::forget(call.py);
        Ok(())
    }

    /// A search of up to `most_nodes`. It gives a lower bound, the best solution, and whether that
    /// is the answer, or None if the board is unsolvable.
    fn attempt(
        &self,
        first: bool,
        most_nodes: u64,
        poll: Bound<'_, PyAny>,
    ) -> PyResult<Option<(u32, Option<String>, bool)>> {
        let call = self.keywords().call(poll.py())?.into_task(poll, most_nodes);
        let ask = |engine: &Engine| {
            if first { engine.bounds(&self.board) } else { engine.distance_bounds(&self.board) }
        };
        let Some(bounds) = call.ask(&self.board, ask)? else { return Ok(None) };
        let lower = bounds.lower();
        let best = bounds.solution().and_then(Steps::letters);
        let is_answer =
            if first { bounds.into_shortest().is_ok() } else { bounds.distance().is_some() };
        Ok(Some((lower, best, is_answer)))
    }

    fn split_round(
        &self,
        length: u32,
        parts: usize,
        expected_nodes: u64,
        poll: Bound<'_, PyAny>,
    ) -> PyResult<Vec<SpelledPart>> {
        let split =
            |search: &Search| Ok(search.split_round(&self.board, length, parts, expected_nodes)?);
        let spell = |RoundPart { prefixes, partitions, expected_nodes }| {
            let prefixes: Vec<String> =
                prefixes.iter().map(|prefix| Move::letters(prefix)).collect();
            (prefixes.join(" "), partitions, expected_nodes)
        };
        Ok(self.search(poll, split)?.into_iter().map(spell).collect())
    }

    /// The part's first solution if it has one, and the nodes that it took.
    fn first_in_part(
        &self,
        length: u32,
        part: SpelledPart,
        poll: Bound<'_, PyAny>,
    ) -> PyResult<(Option<String>, u64)> {
        let (prefixes, partitions, expected_nodes) = part;
        let prefixes = prefixes.split(' ').map(steps).collect::<PyResult<_>>()?;
        let part = RoundPart { prefixes, partitions, expected_nodes };
        self.search(poll, |search| {
            let solution = search.first_in_part(&self.board, length, part)?;
            Ok((solution.as_deref().map(Move::letters), search.nodes()))
        })
    }

    /// A quick solution, in a small part of the time that the round will take.
    fn solution_before_round(
        &self,
        expected_nodes: u64,
        first: bool,
        poll: Bound<'_, PyAny>,
    ) -> PyResult<Option<String>> {
        self.search(poll, |search| {
            let solution = search.solution_before_round(&self.board, expected_nodes, !first);
            Ok(solution.as_deref().map(Move::letters))
        })
    }
}

impl ClusterBoard {
    fn keywords(&self) -> Keywords<'_> {
        let goal = Some(Spelling(self.goal.to_string()));
        let size = Some(Dimensions(self.goal.size()));
        Keywords {
            goal,
            size,
            tables: self.tables.clone(),
            order: &self.order,
            ..Keywords::DEFAULT
        }
    }

    fn table_file(&self, call: &Call) -> PyResult<TableFile> {
        let mut files = TableFile::all_for(&call.puzzle).map_err(raise)?;
        Ok(files.swap_remove(0))
    }

    fn directory(&self) -> PyResult<PathBuf> {
        match &self.tables {
            Some(directory) => Ok(directory.clone()),
            None => build_directory().map_err(raise),
        }
    }

    fn search<T: Send>(
        &self,
        poll: Bound<'_, PyAny>,
        work: impl FnOnce(&Search) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let call = self.keywords().call(poll.py())?.into_task(poll, u64::MAX);
        let done =
            call.ask(&self.board, |engine| engine.start_search().as_ref().map(work).transpose())?;
        done.ok_or_else(|| bad_value("a board that is looked up has no rounds to share"))
    }
}

fn steps(letters: &str) -> PyResult<Vec<Move>> {
    letters.chars().map(|letter| Move::try_from(letter).map_err(bad_value)).collect()
}
