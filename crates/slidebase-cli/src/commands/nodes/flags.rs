use std::num::NonZeroU64;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgGroup, ValueEnum, value_parser};
use slidebase_puzzle::{Budget, Heuristic, Order};
use slidebase_textbook::{Algorithm, GoalTest, Strategy, Textbook, TextbookError, Weight};

use crate::boards::Run;
use crate::failure::{Failure, Result};
use crate::flags::{
    BoardsArgs, FormatArgs, MetricArgs, NotationArgs, TargetArgs, one_of, parse_seconds,
};
use crate::interrupt;

const MEGABYTE: usize = 1_000_000;

#[derive(clap::Args)]
#[command(group = ArgGroup::new("traced").multiple(true).requires("algorithm"))]
pub struct NodesArgs {
    #[command(flatten)]
    pub boards: BoardsArgs,
    /// The search to run [default: all of them, in one table]
    #[arg(long, value_parser = one_of::<Algorithm>(&["bfs", "ucs", "iddfs", "greedy", "astar", "idastar"]))]
    algorithm: Option<Algorithm>,
    /// What guides greedy, astar and idastar [default: manhattan, or in the table each but zero]
    #[arg(long, value_parser = one_of::<Heuristic>(&["zero", "misplaced", "manhattan", "linear-conflicts"]))]
    heuristic: Option<Heuristic>,
    /// What astar multiplies its heuristic by; above 1, the solution may not be the shortest
    #[arg(long, allow_negative_numbers = true)]
    weight: Option<Weight>,
    /// Test a board for being the goal as it leaves the frontier, or as soon as it is made
    #[arg(long, value_name = "WHEN", default_value = "expansion")]
    goal_test: GoalTestName,
    /// The order in which the blank's moves are tried
    #[arg(long, default_value = "udlr")]
    order: Order,
    #[command(flatten)]
    pub target: TargetArgs,
    #[command(flatten)]
    pub metric: MetricArgs,
    #[command(flatten)]
    pub notation: NotationArgs,
    /// Print the first expansions, with g, h and f
    #[arg(long, group = "traced", conflicts_with = "csv")]
    pub trace: bool,
    /// Draw the search tree as far as those expansions
    #[arg(long, value_name = "FILE", group = "traced")]
    pub svg: Option<PathBuf>,
    /// How many expansions --trace and --svg show
    #[arg(long, value_name = "N", default_value_t = 10, requires = "traced", value_parser = value_parser!(u64).range(1..=1000))]
    first: u64,
    /// Stop a search once it has generated this many boards [default: 200000000, or no limit with --time-limit]
    #[arg(long, value_name = "N")]
    max_nodes: Option<NonZeroU64>,
    /// Stop a search once it holds this many megabytes
    #[arg(long, value_name = "MB", default_value_t = Textbook::DEFAULT_BYTES / MEGABYTE)]
    max_memory: usize,
    /// Stop a search after this long
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    pub format: FormatArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum GoalTestName {
    Expansion,
    Generation,
}

impl NodesArgs {
    /// The searches to run on each board.
    pub fn strategies(&self) -> Result<Vec<Strategy>> {
        let weight = self.weight.unwrap_or(Weight::ONE);
        let Some(algorithm) = self.algorithm else {
            let all = Strategy::all(self.heuristic);
            return Ok(all.map(|strategy| strategy.weighted(weight)).collect());
        };
        if self.weight.is_some() && algorithm != Algorithm::AStar {
            return Err(Failure::Input(format!(
                "--weight is for --algorithm astar, and not {algorithm}"
            )));
        }
        let heuristic = self.heuristic.unwrap_or_default();
        Ok(vec![Strategy::new(algorithm).guided_by(heuristic).weighted(weight)])
    }

    pub fn textbook(&self, run: &Run) -> Result<Textbook, TextbookError> {
        let goal_test = match self.goal_test {
            GoalTestName::Expansion => GoalTest::OnExpansion,
            GoalTestName::Generation => GoalTest::OnGeneration,
        };
        let budget = Budget::new().nodes(self.max_nodes.map(NonZeroU64::get)).time(self.time_limit);
        let is_traced = self.trace || self.svg.is_some();
        Ok(Textbook::new(run.goal, run.entries[0].board.size(), run.scoring.clone())?
            .with_order(self.order)
            .with_goal_test(goal_test)
            .with_budget(budget.cancel_on(interrupt::flag()))
            .with_memory(self.max_memory.saturating_mul(MEGABYTE))
            .tracing(if is_traced { self.first } else { 0 }))
    }
}
