//! One question's searches, under one budget.

use std::cell::{OnceCell, RefCell};
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use slidebase_board::{Position, Steps};
use slidebase_cpu::{Budget, Limit, Meter};
use slidebase_quick::{Effort, MAX_QUICK_CELLS};
use slidebase_search::Bounds;
use slidebase_storage::StorageError;

use super::pace::{FinishedRound, Pace};
use super::pushes::PushRound;
use super::round::{GoalRound, RoundEnd};
use super::visited::Visited;
use super::walk::WalkRound;
use super::word::WordRanking;
use crate::ladder::{Footing, Rung, Sight};
use crate::short::short_steps;
use crate::solver::GoalSolver;

/// A node costs time in proportion to the cells, so these figures are divided by those.
const DEFAULT_NODES_TIMES_CELLS: u64 = 4_000_000_000;
const NODES_A_SECOND_TIMES_CELLS: f64 = 500e6;
const NODES_TIMES_CELLS_PER_REPORT: u64 = 400_000;
/// Each rung of larger tables is trusted to save no more than this factor.
const MOST_GAIN_OF_A_RUNG: f64 = 1000.0;
/// However short the time limit, the first solution gets this long.
const LEAST_TIME: Duration = Duration::from_secs(2);
const TIME_AFTER_CANCELLING: Duration = Duration::from_millis(50);

/// One question's searches, from [`GoalSolver::start`]. A board with other tiles is unsolvable here.
pub struct GoalSearch<'s> {
    solver: &'s GoalSolver<'s>,
    meter: Meter,
    /// A glance uses no tables that it would have to build, and finds no short solution.
    is_glance: bool,
    visited: RefCell<Visited>,
    /// Of the first board, which is the one that the question is about.
    known: OnceCell<Bounds>,
}

/// What one board's search has found so far.
struct Finding {
    lower: u32,
    solution: Option<Steps>,
    limit: Option<Limit>,
}

/// The lengths that a search is after.
#[derive(Clone, Copy)]
struct Sought {
    /// The board is known to be no nearer.
    at_least: u32,
    /// It need not look for a longer solution.
    at_most: Option<u32>,
    /// Whether a short solution is wanted where there is no proof.
    wants_fallback: bool,
}

impl GoalSolver<'_> {
    /// Starts the clock on one question, which may take several searches.
    pub fn start(&self, budget: &Budget) -> GoalSearch<'_> {
        let meter = if budget.has_limit() || self.always_finishes() {
            Meter::start(budget)
        } else {
            Meter::start(&budget.clone().nodes(Some(self.default_nodes())))
        };
        GoalSearch {
            solver: self,
            meter,
            is_glance: false,
            visited: RefCell::default(),
            known: OnceCell::new(),
        }
    }

    /// Starts a search that builds no tables and finds no short solutions. With a limit on the nodes,
    /// what it proves is the same on every machine.
    pub fn start_glance(&self, budget: &Budget) -> GoalSearch<'_> {
        GoalSearch { is_glance: true, ..self.start(budget) }
    }

    fn default_nodes(&self) -> u64 {
        DEFAULT_NODES_TIMES_CELLS / self.variant.size().cells() as u64
    }
}

impl GoalSearch<'_> {
    /// What the budget lets it prove about a board, or `None` if that is unsolvable. It need not look
    /// for a solution that is longer than `most`.
    pub fn bounds(
        &self,
        board: &Position,
        most: Option<u32>,
    ) -> Result<Option<Bounds>, StorageError> {
        if !self.solver.variant.classes.is_reached_from(board) {
            return Ok(None);
        }
        let sought = Sought { at_least: 0, at_most: most, wants_fallback: !self.is_glance };
        let mut finding = self.deepen(board, sought)?;
        if finding.limit.is_some() && sought.wants_fallback {
            self.ensure_solution(board, &mut finding);
        }
        if std::env::var("N").is_ok() { eprintln!("{} {}", finding.lower, self.nodes()); }
        let bounds = self.as_bounds(board, finding);
        self.known.get_or_init(|| bounds.clone());
        Ok(Some(bounds))
    }

    /// Like [`bounds`](Self::bounds), but it waits for no proof. A glance solves an easy board and
    /// raises the lower bound of any other, which then gets a short solution.
    pub fn quick_bounds(
        &self,
        board: &Position,
        effort: Option<Effort>,
    ) -> Result<Option<Bounds>, StorageError> {
        const NODES_TIMES_CELLS_PER_WIDTH: usize = 10_000;

        let budget = self.meter.budget().clone().time(self.meter.time_left());
        let meter = Meter::start(&budget.clone().nodes(None));
        let nodes =
            NODES_TIMES_CELLS_PER_WIDTH * effort.unwrap_or_default().width() / board.size().cells();
        let glance = self.solver.start_glance(&budget.nodes(Some(nodes as u64)).watch(|_| {}));
        let glanced = glance.bounds(board, None)?;
        let Some(lower) =
            glanced.as_ref().filter(|bounds| bounds.limit().is_some()).map(Bounds::lower)
        else {
            return Ok(glanced);
        };
        meter.set_bound(lower);
        let solution = short_steps(&self.solver.variant, board, effort, &meter);
        let limit = meter.limit().filter(|&limit| limit == Limit::Cancelled);
        Ok(Some(self.as_bounds(board, Finding { lower, solution, limit })))
    }

    /// The distance of a solvable board, straight from the goal's own table if that is at hand.
    pub fn look_up(&self, board: &Position) -> Option<Result<u32, StorageError>> {
        let sight = self.solver.ready.clone()?;
        self.solver
            .variant
            .classes
            .is_reached_from(board)
            .then(|| self.solver.whole(sight).distance(board))
    }

    /// The distance of a solvable board that is known to be no nearer than `at_least`, or else `at_most`
    /// if that is less. `None` if the budget runs out.
    pub fn distance_between(
        &self,
        board: &Position,
        at_least: u32,
        at_most: u32,
    ) -> Result<Option<u32>, StorageError> {
        if let Some(distance) = self.look_up(board) {
            return Ok(Some(distance?.min(at_most)));
        }
        let sought =
            Sought { at_least, at_most: Some(at_most.saturating_sub(1)), wants_fallback: false };
        let finding = self.deepen(board, sought)?;
        Ok(finding.limit.is_none().then_some(finding.lower.min(at_most)))
    }

    /// Once the budget has run out, what is known about the board that it was first asked about.
    pub fn stopped(&self) -> Bounds {
        let limit = self.meter.limit().unwrap_or(Limit::OutOfReach);
        self.known.get().cloned().unwrap_or(Bounds::unknown(limit)).stopped_by(limit)
    }

    /// The boards generated so far.
    pub fn nodes(&self) -> u64 {
        self.meter.nodes()
    }

    fn as_bounds(&self, board: &Position, Finding { lower, solution, limit }: Finding) -> Bounds {
        Bounds::scored(board, &self.solver.variant.scoring, lower, solution, limit)
    }
}

/// The rounds.
impl GoalSearch<'_> {
    fn deepen(&self, board: &Position, sought: Sought) -> Result<Finding, StorageError> {
        let mut finding = Finding { lower: sought.at_least, solution: None, limit: None };
        match self.run_rounds(board, sought, &mut finding) {
            Err(StorageError::Stopped(limit)) => finding.limit = Some(limit),
            ended => ended?,
        }
        Ok(finding)
    }

    fn run_rounds(
        &self,
        board: &Position,
        sought: Sought,
        finding: &mut Finding,
    ) -> Result<(), StorageError> {
        let GoalSolver { variant, order, .. } = self.solver;
        if variant.classes.is_met_by(board) {
            finding.solution = Some(Steps::default());
            return Ok(());
        }
        finding.lower = finding.lower.max(self.solver.estimates(board).lower_bound());
        if board.size().cells() > MAX_QUICK_CELLS {
            return Err(Limit::OutOfReach.into());
        }
        let mut pace = Pace::default();
        loop {
            let footing = self.footing()?;
            let sums = match &footing.rung {
                Rung::Patterns(sums) => sums,
                Rung::Whole(sight) => {
                    let whole = self.solver.whole(sight.clone());
                    finding.lower = whole.distance(board)?;
                    finding.solution = Some(whole.solution(board, *order)?);
                    return Ok(());
                }
            };
            if self.run_on(&footing, sums, board, sought, finding, &mut pace)? {
                return Ok(());
            }
            pace.forget_growth();
        }
    }

    /// Runs rounds with one rung's tables. Returns `false` if it is time for the next rung.
    fn run_on(
        &self,
        footing: &Footing,
        sums: &[Vec<Sight>],
        board: &Position,
        sought: Sought,
        finding: &mut Finding,
        pace: &mut Pace,
    ) -> Result<bool, Limit> {
        let GoalSolver { variant, order, .. } = self.solver;
        let is_tuned = PushRound::serves(variant) && !sums.is_empty();
        let rankings: Vec<_> = sums.iter().flatten().filter(|_| is_tuned).map(WordRanking::new).collect();
        let parity = variant.length_parity(board);
        loop {
            let walk = WalkRound::new(variant, self.solver.terrain(), board, *order, sums);
            finding.lower = finding.lower.max(walk.first_estimate());
            finding.lower += parity.map_or(0, |parity| (finding.lower + parity) % 2);
            if sought.at_most.is_some_and(|most| finding.lower > most) {
                return Ok(true);
            }
            if sought.wants_fallback && self.is_out_of_reach(board, footing, finding, pace) {
                return Err(Limit::OutOfReach);
            }
            let bound = pace.bound(finding.lower).min(sought.at_most.unwrap_or(u32::MAX));
            self.meter.set_bound(finding.lower);
            self.visited.borrow_mut().start_round();
            let finished = if is_tuned {
                self.finish_round(&mut PushRound::new(variant, board, *order, &rankings, bound), footing)
            } else {
                self.finish_round(&mut walk.within(finding.lower, bound), footing)
            };
            let Some((round, nodes)) = finished? else { return Ok(false) };
            if let Some(steps) = round.best {
                finding.lower = variant.scoring.length(board, &steps) as u32;
                finding.solution = Some(steps);
                return Ok(true);
            }
            finding.lower = round.beyond;
            pace.record(
                FinishedRound { bound, nodes },
                variant.highest_cost(),
            );
        }
    }

    /// How it ended and its nodes, or `None` if it is given up for larger tables.
    fn finish_round(&self, round: &mut dyn GoalRound, footing: &Footing) -> Result<Option<(RoundEnd, u64)>, Limit> {
        let nodes_per_report = NODES_TIMES_CELLS_PER_REPORT / self.solver.variant.size().cells() as u64;
        let mut nodes = 0;
        loop {
            if let Some(end) = round.end() {
                return Ok(Some((end, nodes)));
            }
            self.meter.check()?;
            if self.solver.ladder.nodes() >= footing.good_until {
                return Ok(None);
            }
            let new_nodes = round.advance(nodes_per_report, &mut self.visited.borrow_mut());
            nodes += new_nodes;
            self.solver.ladder.nodes.fetch_add(new_nodes, Relaxed);
            self.meter.report_nodes(new_nodes, None);
        }
    }

    fn footing(&self) -> Result<Footing, StorageError> {
        let GoalSolver { ready, ladder, .. } = self.solver;
        let rung = match ready {
            Some(sight) => Rung::Whole(sight.clone()),
            None if self.is_glance => Rung::none(),
            None => return ladder.climb(self.solver.supply(), ladder.nodes(), &self.meter),
        };
        Ok(Footing { rung, good_until: u64::MAX, rungs_above: 0 })
    }

    /// A short solution may be far longer than the shortest. So this gives up only if even a round that
    /// goes a third of the way from the bound to that solution would overrun the budget.
    fn is_out_of_reach(
        &self,
        board: &Position,
        footing: &Footing,
        finding: &mut Finding,
        pace: &Pace,
    ) -> bool {
        if self.solver.always_finishes() || !pace.is_telling() {
            return false;
        }
        self.ensure_solution(board, finding);
        let Some(steps) = &finding.solution else { return false };
        let length = self.solver.variant.scoring.length(board, steps);
        let likely = (2 * u64::from(finding.lower) + length) / 3;
        let rate = NODES_A_SECOND_TIMES_CELLS / board.size().cells() as f64;
        let in_time = self.meter.time_left().map_or(0.0, |time| time.as_secs_f64() * rate);
        let in_nodes =
            self.meter.budget().node_limit().unwrap_or(0).max(self.solver.default_nodes());
        let affordable =
            in_time.max(in_nodes as f64) * MOST_GAIN_OF_A_RUNG.powi(footing.rungs_above as i32);
        pace.forecast(likely.try_into().unwrap_or(u32::MAX)) > affordable
    }

    /// Finds a solution if there is none yet, even once the budget has run out.
    fn ensure_solution(&self, board: &Position, finding: &mut Finding) {
        if finding.solution.is_some() {
            return;
        }
        let budget = self.meter.budget().clone().nodes(None).watch(|_| {});
        let (effort, budget) = if self.meter.limit() == Some(Limit::Cancelled) {
            (Effort::LEAST, Budget::new().time(Some(TIME_AFTER_CANCELLING)))
        } else {
            let time = budget.time_limit().map(|time| time.max(LEAST_TIME));
            (Effort::default(), budget.time(time))
        };
        let variant = &self.solver.variant;
        finding.solution = short_steps(variant, board, Some(effort), &Meter::start(&budget));
        let length = finding.solution.as_ref().map(|steps| variant.scoring.length(board, steps));
        if let Some(length) = length.and_then(|length| length.try_into().ok()) {
            self.meter.offer_length(length);
        }
    }
}
