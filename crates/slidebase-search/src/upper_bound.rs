//! The quick solutions that a search keeps in hand.

use std::time::Duration;

use slidebase_board::{Move, Position};
use slidebase_cpu::{Budget, Limit, Meter, Threads};
use slidebase_quick::{Effort, short_solution, solution_of_one_round};

/// The least quick solution takes about as long as a search takes for this many nodes.
pub const NODES_OF_A_SOLUTION: u64 = 100_000;
/// Up to 25 cells, a beam that is one board wider takes about as long as this many more nodes.
const NODES_PER_WIDTH: u64 = 300;
/// However short the time limit, the first solution gets enough for the default effort on a 10x10.
const LEAST_TIME: Duration = Duration::from_secs(2);
/// Nobody notices this wait, and with none at all the solution would be several times as long.
const TIME_AFTER_CANCELLING: Duration = Duration::from_millis(50);
/// On a 5x5, it is hardly ever more than two moves from the shortest.
const CLOSER_LOOK: Option<Effort> = Effort::new(7);

/// What a search may spend on its first solution, even once its own budget has run out.
pub fn first_solution_allowance(meter: &Meter) -> (Effort, Budget) {
    if meter.limit() == Some(Limit::Cancelled) {
        return (Effort::LEAST, Budget::new().time(Some(TIME_AFTER_CANCELLING)));
    }
    let budget = meter.budget().clone();
    let time = budget.time_limit().map(|time| time.max(LEAST_TIME));
    (Effort::default(), budget.time(time))
}

/// The best solution so far for one board.
pub struct UpperBound<'a> {
    board: &'a Position,
    goal: &'a Position,
    meter: &'a Meter,
    threads: Threads,
    pub steps: Option<Vec<Move>>,
    /// The greatest so far.
    effort: Option<Effort>,
}

impl<'a> UpperBound<'a> {
    pub fn new(
        board: &'a Position,
        goal: &'a Position,
        meter: &'a Meter,
        threads: Threads,
    ) -> Self {
        Self { board, goal, meter, threads, steps: None, effort: None }
    }

    pub fn length(&self) -> Option<u32> {
        self.steps.as_ref().map(|steps| steps.len() as u32)
    }

    /// Finds a solution if there is none yet, even once the budget has run out.
    pub fn ensure(&mut self) {
        if self.steps.is_none() {
            let (effort, budget) = first_solution_allowance(self.meter);
            self.find(effort, budget);
        }
    }

    /// Finds one that is all but shortest.
    pub fn look_closer(&mut self) {
        self.improve_with(CLOSER_LOOK.unwrap_or_default());
    }

    /// Spends a part of the next round's time on a shorter solution. Unless that `can_settle` the
    /// question and so save the round, it is only for those who watch or stop the search.
    pub fn improve_before_round(&mut self, expected_nodes: u64, can_settle: bool) {
        let worth_nodes = expected_nodes / if can_settle { 8 } else { 100 };
        if worth_nodes >= NODES_OF_A_SOLUTION {
            self.improve_with(Effort::widest_within(worth_nodes / NODES_PER_WIDTH));
        }
    }

    fn improve_with(&mut self, effort: Effort) {
        if self.effort < Some(effort) && self.meter.limit().is_none() {
            self.find(effort, self.meter.budget().clone().time(self.meter.time_left()));
        }
    }

    /// Its boards are not counted among the search's nodes.
    fn find(&mut self, effort: Effort, budget: Budget) {
        self.effort = Some(effort);
        let meter = self.meter.start_part(&budget.nodes(None).threads(self.threads.0));
        let found = match self.steps {
            Some(_) => solution_of_one_round(self.board, self.goal, effort, &meter),
            None => short_solution(self.board, self.goal, 0, Some(effort), &meter),
        };
        if let Some(found) = found {
            self.offer(found);
        }
    }

    /// Keeps a solution if it is the best so far.
    pub fn offer(&mut self, found: Vec<Move>) {
        self.meter.offer_length(found.len() as u32);
        if self.steps.as_ref().is_none_or(|best| found.len() < best.len()) {
            self.steps = Some(found);
        }
    }
}
