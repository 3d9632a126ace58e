//! A* with the heuristic, beside A* with Manhattan distance.
//!
//! A search meets boards whose values have not been asked for, and to ask for each at once would be slow.
//! So it guesses those, and notes the boards. When their values are in, it is run again. A run that has
//! guessed nothing is the true one.

use slidebase_puzzle::{Bounds, Error, Estimator, Heuristic, Limit, Position, Puzzle};
use slidebase_textbook::{Algorithm, SearchWork, Strategy, Textbook};

use crate::ledger::Ledger;
use crate::{AuditError, TrialRow};

const BOARDS_AT_A_DISTANCE: usize = 10;
/// The distances are about this many moves apart.
const MOVES_BETWEEN_DISTANCES: f64 = 4.0;
/// A search that is still guessing after so many runs is given up.
const MOST_RUNS: usize = 50;

/// How far the trials go.
#[derive(Clone, Copy)]
pub struct TrialLimits {
    distances: u32,
    nodes: u64,
}

impl TrialLimits {
    /// Every value is at hand. A 3x3 never needs more nodes, unless boards are expanded again.
    pub const OF_EVERY_BOARD: Self = Self { distances: 7, nodes: 500_000 };
    /// Each node may take a call of the heuristic.
    pub const OF_A_SAMPLE: Self = Self { distances: 6, nodes: 50_000 };
}

pub struct Trials<'p> {
    puzzle: &'p Puzzle,
    limits: TrialLimits,
    textbook: Textbook,
    estimator: Estimator,
    /// The nearest first.
    trials: Vec<Trial>,
    runs: usize,
    /// The sums of the subjects' values and of their Manhattan distances. A guess is in that proportion.
    totals: Option<(f64, f64)>,
}

struct Trial {
    board: Position,
    distance: u32,
    result: TrialResult,
}

#[derive(Clone, Copy, PartialEq)]
enum TrialResult {
    Pending,
    OutOfNodes,
    Solved { expanded: u64, is_too_long: bool },
}

impl<'p> Trials<'p> {
    /// It has no boards yet.
    pub fn new(puzzle: &'p Puzzle, limits: TrialLimits) -> Result<Self, AuditError> {
        let size = puzzle.goal().size();
        let textbook = Textbook::new(puzzle.goal_or_default(), size, puzzle.scoring().clone())?;
        let budget = puzzle.budget().clone().time(None).nodes(Some(limits.nodes));
        let textbook = textbook.with_budget(budget);
        Ok(Self {
            puzzle,
            limits,
            textbook,
            estimator: puzzle.estimator(size)?,
            trials: Vec::new(),
            runs: 0,
            totals: None,
        })
    }

    /// Takes a few of the subjects at each of a few distances.
    pub fn pick_boards(&mut self, ledger: &Ledger) {
        let goal = self.puzzle.goal();
        let costs =
            goal.tiles().filter(|&tile| tile != 0).map(|tile| self.puzzle.scoring().cost(tile));
        let mean_cost = f64::from(costs.clone().sum::<u32>()) / costs.count() as f64;
        let stride = (MOVES_BETWEEN_DISTANCES * mean_cost) as u32;
        let mut levels = ledger.levels();
        for least in (1..=self.limits.distances).map(|row| row * stride) {
            let Some((distance, places)) = levels.find(|&(distance, _)| distance >= least) else {
                break;
            };
            let count = places.len().min(BOARDS_AT_A_DISTANCE);
            for pick in 0..count {
                let board = ledger.board_at(places.start + pick * places.len() / count);
                self.trials.push(Trial {
                    board: board.clone(),
                    distance,
                    result: TrialResult::Pending,
                });
            }
        }
    }

    /// Runs the searches that are not finished, and has the ledger want the values that they guessed.
    pub fn run(&mut self, ledger: &mut Ledger) -> Result<(), AuditError> {
        self.runs += 1;
        if self.runs > MOST_RUNS {
            return Ok(());
        }
        let manhattan = |board: &Position| self.estimator.value(Heuristic::Manhattan, board) as f64;
        let (total_value, total_manhattan) = *self.totals.get_or_insert_with(|| {
            let total_value = ledger.rated().map(|rated| rated.value).sum();
            let total_manhattan = ledger.subjects().map(|(board, _)| manhattan(board)).sum();
            (total_value, total_manhattan)
        });
        let guess = |board: &Position| manhattan(board) * total_value / total_manhattan.max(1.0);
        for trial in &mut self.trials {
            let result = trial.run(&self.textbook, self.puzzle, ledger, guess)?;
            // Boards that are as far or further would fare no better.
            if result == TrialResult::OutOfNodes {
                break;
            }
        }
        Ok(())
    }

    pub fn rows(&self) -> Result<Vec<TrialRow>, AuditError> {
        let mut rows = Vec::new();
        for trials in self.trials.chunk_by(|one, next| one.distance == next.distance) {
            let own: Vec<_> = trials.iter().map(|trial| trial.result).collect();
            let mut by_manhattan = Vec::new();
            for trial in trials {
                let work = self.textbook.search(&trial.board, Strategy::new(Algorithm::AStar))?;
                by_manhattan.push(trial.result_of(work, self.puzzle)?);
            }
            let expanded = mean_expanded(&own);
            let is_too_long = |result: &&TrialResult| {
                matches!(result, TrialResult::Solved { is_too_long: true, .. })
            };
            rows.push(TrialRow {
                distance: trials[0].distance,
                boards: trials.len(),
                expanded,
                expanded_by_manhattan: mean_expanded(&by_manhattan),
                too_long: expanded.map(|_| own.iter().filter(is_too_long).count()),
            });
        }
        Ok(rows)
    }
}

impl Trial {
    /// Searches, unless it is finished. It keeps the result only if no value was guessed.
    fn run(
        &mut self,
        textbook: &Textbook,
        puzzle: &Puzzle,
        ledger: &mut Ledger,
        guess: impl Fn(&Position) -> f64,
    ) -> Result<TrialResult, AuditError> {
        if self.result != TrialResult::Pending {
            return Ok(self.result);
        }
        let mut guessed = Vec::new();
        let work = textbook.a_star_with(&self.board, |board| {
            ledger.value(board).unwrap_or_else(|| {
                guessed.push(board.clone());
                guess(board)
            })
        })?;
        let result = self.result_of(work, puzzle)?;
        if guessed.is_empty() {
            self.result = result;
        }
        for board in guessed {
            ledger.want(board);
        }
        Ok(result)
    }

    fn result_of(&self, work: Option<SearchWork>, puzzle: &Puzzle) -> Result<TrialResult, Error> {
        let work = work.expect("a board that has a distance is solvable");
        match work.solution {
            Ok(steps) => {
                let is_too_long =
                    puzzle.scoring().length(&self.board, &steps) > self.distance.into();
                Ok(TrialResult::Solved { expanded: work.counts.expanded, is_too_long })
            }
            Err(Limit::Cancelled) => Err(Error::Unfinished(Bounds::unknown(Limit::Cancelled))),
            Err(_) => Ok(TrialResult::OutOfNodes),
        }
    }
}

/// `None` unless all were solved.
fn mean_expanded(results: &[TrialResult]) -> Option<f64> {
    let mut total = 0;
    for result in results {
        let TrialResult::Solved { expanded, .. } = result else { return None };
        total += expanded;
    }
    Some(total as f64 / results.len() as f64)
}
