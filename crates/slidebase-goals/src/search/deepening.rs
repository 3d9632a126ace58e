//! One board's rounds, each with a higher bound, on whatever tables are worth having by then.

use std::sync::atomic::Ordering::Relaxed;

use slidebase_board::{Position, Steps};
use slidebase_cpu::{Limit, Meter};
use slidebase_quick::MAX_QUICK_CELLS;
use slidebase_search::first_solution_allowance;
use slidebase_storage::StorageError;

use super::pace::{FinishedRound, Pace};
use super::pushes::PushRound;
use super::reach::Prospect;
use super::round::{GoalRound, RoundEnd};
use super::visited::Visited;
use super::walk::WalkRound;
use super::word::WordRanking;
use crate::ladder::{Footing, Rung, Sight};
use crate::short::short_steps;
use crate::solver::GoalSolver;

/// About a millisecond of searching. A node costs time in proportion to the cells.
const NODES_TIMES_CELLS_PER_REPORT: u64 = 400_000;

/// What a search is after.
#[derive(Clone, Copy)]
pub struct Sought {
    /// The board is known to be no nearer.
    pub at_least: u32,
    /// It need not look for a longer solution.
    pub at_most: Option<u32>,
    /// Whether a short solution is wanted where there is no proof.
    pub wants_fallback: bool,
    /// Whether it may build or open tables.
    pub may_build: bool,
}

/// What it has found so far.
pub struct Finding {
    pub lower: u32,
    pub solution: Option<Steps>,
    pub limit: Option<Limit>,
}

pub struct GoalDeepening<'a> {
    solver: &'a GoalSolver<'a>,
    meter: &'a Meter,
    visited: &'a mut Visited,
    board: &'a Position,
    sought: Sought,
    finding: Finding,
    /// That of a solution which is not proved shortest.
    fallback_length: Option<u64>,
    pace: Pace,
}

/// How the rounds on one rung ended.
#[derive(PartialEq)]
enum RungEnd {
    Answered,
    Outgrown,
}

impl<'a> GoalDeepening<'a> {
    /// The board is solvable.
    pub fn new(
        solver: &'a GoalSolver,
        meter: &'a Meter,
        visited: &'a mut Visited,
        board: &'a Position,
        sought: Sought,
    ) -> Self {
        let finding = Finding { lower: sought.at_least, solution: None, limit: None };
        Self {
            solver,
            meter,
            visited,
            board,
            sought,
            finding,
            fallback_length: None,
            pace: Pace::default(),
        }
    }

    pub fn run(mut self) -> Result<Finding, StorageError> {
        match self.climb() {
            Err(StorageError::Stopped(limit)) => {
                self.finding.limit = Some(limit);
                self.find_fallback();
            }
            ended => ended?,
        }
        Ok(self.finding)
    }

    fn climb(&mut self) -> Result<(), StorageError> {
        if self.solver.variant.classes.is_met_by(self.board) {
            self.finding.solution = Some(Steps::default());
            return Ok(());
        }
        loop {
            let footing = self.footing()?;
            match &footing.rung {
                Rung::Whole(sight) => {
                    let whole = self.solver.whole(sight.clone());
                    self.finding.lower = whole.distance(self.board)?;
                    self.finding.solution = Some(whole.solution(self.board, self.solver.order)?);
                    return Ok(());
                }
                Rung::Patterns(sums) if self.run_rounds(&footing, sums)? == RungEnd::Answered => {
                    return Ok(());
                }
                Rung::Patterns(_) => self.pace.forget_growth(),
            }
        }
    }

    fn footing(&mut self) -> Result<Footing, StorageError> {
        let GoalSolver { ready, ladder, .. } = self.solver;
        if let Some(sight) = ready {
            return Ok(Footing::last(Rung::Whole(sight.clone())));
        }
        self.raise(self.solver.variant.estimator.estimates(self.board).lower_bound());
        if self.board.size().cells() > MAX_QUICK_CELLS {
            Err(Limit::OutOfReach.into())
        } else if self.sought.may_build {
            ladder.climb(self.solver.supply(), ladder.nodes(), self.meter)
        } else {
            Ok(Footing::last(Rung::none()))
        }
    }

    fn run_rounds(&mut self, footing: &Footing, sums: &[Vec<Sight>]) -> Result<RungEnd, Limit> {
        let GoalSolver { variant, order, .. } = self.solver;
        let board = self.board;
        let is_tuned = PushRound::serves(variant) && !sums.is_empty();
        let mut rankings = Vec::new();
        if is_tuned {
            rankings.extend(sums.iter().flatten().map(WordRanking::new));
        }
        loop {
            let walk = WalkRound::new(variant, self.solver.terrain(), board, *order, sums);
            self.raise(walk.first_estimate());
            let lower = self.finding.lower;
            let most = self.sought.at_most.unwrap_or(u32::MAX);
            if lower > most {
                return Ok(RungEnd::Answered);
            }
            let bound = self.pace.bound(lower).min(most);
            let nodes_before = self.meter.nodes();
            let end = if is_tuned {
                self.finish(&mut PushRound::new(variant, board, *order, &rankings, bound), footing)?
            } else {
                self.finish(&mut walk.within(lower, bound), footing)?
            };
            let Some(RoundEnd { best, beyond }) = end else { return Ok(RungEnd::Outgrown) };
            if let Some(steps) = best {
                self.finding.lower = variant.scoring.length(board, &steps) as u32;
                self.finding.solution = Some(steps);
                return Ok(RungEnd::Answered);
            }
            self.raise(beyond);
            let nodes = self.meter.nodes() - nodes_before;
            self.pace.record(FinishedRound { bound, nodes }, variant.highest_cost());
        }
    }

    /// `None` if the round is given up for larger tables.
    fn finish(
        &mut self,
        round: &mut dyn GoalRound,
        footing: &Footing,
    ) -> Result<Option<RoundEnd>, Limit> {
        let nodes_per_report = NODES_TIMES_CELLS_PER_REPORT / self.board.size().cells() as u64;
        let mut nodes = 0;
        self.visited.start_round();
        loop {
            if let Some(end) = round.end() {
                return Ok(Some(end));
            }
            self.meter.check()?;
            if self.is_out_of_reach(footing, nodes) {
                return Err(Limit::OutOfReach);
            }
            if self.solver.ladder.nodes() >= footing.good_until {
                return Ok(None);
            }
            let new_nodes = round.advance(nodes_per_report, self.visited);
            nodes += new_nodes;
            self.solver.ladder.nodes.fetch_add(new_nodes, Relaxed);
            self.meter.report_nodes(new_nodes, None);
        }
    }

    /// Takes a new lower bound, and rounds it up to a length that a solution can have.
    fn raise(&mut self, lower: u32) {
        let lower = self.finding.lower.max(lower);
        let parity = self.solver.variant.length_parity(self.board);
        self.finding.lower = lower + parity.map_or(0, |parity| (lower + parity) % 2);
        self.meter.set_bound(self.finding.lower);
    }

    fn is_out_of_reach(&mut self, footing: &Footing, round_nodes: u64) -> bool {
        let prospect = Prospect {
            variant: &self.solver.variant,
            lower: self.finding.lower,
            round_nodes,
            rungs_above: footing.rungs_above,
        };
        if self.solver.always_finishes() || !prospect.is_telling() {
            return false;
        }
        self.find_fallback();
        self.fallback_length.is_some_and(|length| prospect.overruns(length, &self.pace, self.meter))
    }

    /// Finds a solution if one is wanted and there is none yet, even once the budget has run out.
    fn find_fallback(&mut self) {
        if self.finding.solution.is_some() || !self.sought.wants_fallback {
            return;
        }
        let (effort, budget) = first_solution_allowance(self.meter);
        let meter = Meter::start(&budget.nodes(None).watch(|_| {}));
        let steps = short_steps(self.solver, self.board, Some(effort), &meter);
        self.fallback_length =
            steps.as_ref().map(|steps| self.solver.variant.scoring.length(self.board, steps));
        self.finding.solution = steps;
        if let Some(length) = self.fallback_length.and_then(|length| length.try_into().ok()) {
            self.meter.offer_length(length);
        }
    }
}
