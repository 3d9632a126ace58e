//! A puzzle made ready for one size: its table found, or its search set up.

use slidebase::{Board, Solution};
use slidebase_batch::Batch;
use slidebase_board::{Metric, Move, Position};
use slidebase_build::{Error as BuildError, StoredTable};
use slidebase_search::{Budget, Searcher, Unfinished};

use crate::question::{Source, key};
use crate::settings::Settings;
use crate::{Error, Question, Tables};

/// Lookups are shared among threads in runs of this many boards.
const RUN: usize = 512;

/// One board's answer in a batch: `None` if it is unsolvable.
pub type Answered<T> = Result<Option<T>, Unfinished>;

/// Answers boards of one size towards one goal, from [`Puzzle::engine`](crate::Puzzle::engine).
///
/// Its batches use every core, and hand over their answers in order.
#[derive(Debug)]
pub struct Engine<'p> {
    pub(crate) goal: Position,
    pub(crate) settings: &'p Settings,
    pub(crate) means: Means<'p>,
}

#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "a lookup should not allocate")]
pub enum Means<'p> {
    Table(&'p StoredTable, Batch<'p>),
    Search(Searcher<'p>),
}

impl<'p> Engine<'p> {
    pub(crate) fn new(
        tables: &'p Tables,
        settings: &'p Settings,
        goal: Position,
    ) -> Result<Self, Error> {
        let &Settings { metric, order, threads, portable, .. } = settings;
        let means = match goal.as_board().map(|&goal| (goal, tables.full().table_in(goal, metric)))
        {
            Err(_) if metric != Metric::SingleTile => {
                return Err(Error::NoFullTable {
                    what: "the multi-tile metric",
                    size: goal.size(),
                });
            }
            Err(_) | Ok((_, Err(BuildError::Missing { .. }))) => {
                let searcher = Searcher::new(tables.patterns(), goal.clone());
                Means::Search(searcher.with_order(order).threads(threads.0).portable(portable))
            }
            Ok((_, Err(cause))) => return Err(cause.into()),
            Ok((goal, Ok(table))) => {
                let solver = table.solver_in(goal, metric)?.with_order(order);
                Means::Table(table, Batch::new(solver).portable(portable))
            }
        };
        Ok(Self { goal, settings, means })
    }

    /// The goal.
    pub fn goal(&self) -> &Position {
        &self.goal
    }

    /// Whether answers come from a search, and so may take long.
    pub fn searches(&self) -> bool {
        matches!(self.means, Means::Search(_))
    }

    /// Whether any board of this size is answered within the default budget.
    pub fn always_finishes(&self) -> bool {
        Budget::always_suffices(self.goal.size())
    }

    /// Asks about one board.
    #[inline]
    pub fn ask<R>(&self, ask: impl FnOnce(&Question) -> R) -> R {
        match &self.means {
            Means::Table(table, batch) => ask(&self.question(Source::Table(table, batch.solver()))),
            Means::Search(it) => {
                ask(&self.question(Source::Search(&it.start(&self.settings.budget))))
            }
        }
    }

    fn question<'q>(&'q self, source: Source<'q>) -> Question<'q> {
        Question { goal: &self.goal, settings: self.settings, source }
    }

    /// Asks about each item, and hands `emit` the item with its answer.
    pub fn each<'i, T: Sync, R: Send, E: From<Error>>(
        &self,
        items: &'i [T],
        ask: impl Fn(&Question, &T) -> R + Sync,
        mut emit: impl FnMut(&'i T, R) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut next = items.iter();
        let mut emit = |answer| next.next().map_or(Ok(()), |item| emit(item, answer));
        match &self.means {
            Means::Search(searcher) => {
                let budget = &self.settings.budget;
                searcher.each(
                    items,
                    budget,
                    |it, item| ask(&self.question(Source::Search(it)), item),
                    emit,
                )
            }
            Means::Table(table, batch) => {
                batch.expect(items.len()).map_err(|cause| Error::from(table.blame(cause)))?;
                let answer = |run: &&[T]| {
                    self.ask(|it| Vec::from_iter(run.iter().map(|item| ask(it, item))))
                };
                self.settings.threads.in_order(
                    &Vec::from_iter(items.chunks(RUN)),
                    answer,
                    |answers| {
                        self.settings.go_on()?;
                        answers.into_iter().try_for_each(&mut emit)
                    },
                )
            }
        }
    }

    /// Hands `emit` each board with its distance.
    #[inline]
    pub fn distances<'i, T: AsRef<Position> + Sync, E: From<Error>>(
        &self,
        boards: &'i [T],
        mut emit: impl FnMut(&'i T, Answered<u32>) -> Result<(), E>,
    ) -> Result<(), E> {
        let Means::Table(table, batch) = &self.means else {
            let ask = |question: &Question, board: &T| question.distance(board.as_ref());
            return self.each(boards, ask, |board, answer| emit(board, answered(answer)?));
        };
        let mut distances = Vec::new();
        batch
            .distances(&self.keys(boards)?, &mut distances)
            .map_err(|it| Error::from(table.blame(it)))?;
        boards.iter().zip(distances).try_for_each(|(board, it)| emit(board, Ok(it.map(u32::from))))
    }

    /// Hands `emit` each board with the blank's steps in its first shortest solution.
    #[inline]
    pub fn solve<'i, T: AsRef<Position> + Sync, E: From<Error>>(
        &self,
        boards: &'i [T],
        mut emit: impl FnMut(&'i T, Answered<&[Move]>) -> Result<(), E>,
    ) -> Result<(), E> {
        let Means::Table(table, batch) = &self.means else {
            let ask = |question: &Question, board: &T| question.solve(board.as_ref());
            return self.each(boards, ask, |board, answer| match answered(answer)? {
                Ok(steps) => emit(board, Ok(steps.as_deref())),
                Err(unfinished) => emit(board, Err(unfinished)),
            });
        };
        let blame = |cause| Error::from(table.blame(cause));
        let (keys, mut next) = (self.keys(boards)?, boards.iter());
        let mut emit =
            |steps: Option<&[Move]>| next.next().map_or(Ok(()), |it| emit(it, Ok(steps)));
        if batch.expect_solutions(keys.len()).map_err(blame)? {
            let mut outcome = Ok(());
            let take = |steps: Option<&[Move]>| {
                if outcome.is_ok()
                    && let Err(cause) = emit(steps)
                {
                    outcome = Err(cause);
                }
            };
            batch.solve(&keys, take).map_err(blame)?;
            return outcome;
        }
        let walk = |run: &&[Board]| Vec::from_iter(run.iter().map(|it| batch.solver().solve(it)));
        self.settings.threads.in_order(&Vec::from_iter(keys.chunks(RUN)), walk, |solutions| {
            let mut solutions =
                solutions.iter().map(|it: &Result<Option<Solution>, _>| it.as_ref());
            solutions.try_for_each(|it| emit(it.map_err(|&cause| blame(cause))?.as_deref()))
        })
    }

    #[inline]
    fn keys(&self, boards: &[impl AsRef<Position>]) -> Result<Vec<Board>, Error> {
        let mut keys = Vec::with_capacity(boards.len());
        for board in boards {
            keys.push(*key(board.as_ref(), &self.goal)?);
        }
        Ok(keys)
    }
}

/// A board that is unfinished does not end a batch.
fn answered<T>(answer: Result<Option<T>, Error>) -> Result<Answered<T>, Error> {
    match answer {
        Err(Error::Unfinished(unfinished)) => Ok(Err(unfinished)),
        answer => answer.map(Ok),
    }
}
