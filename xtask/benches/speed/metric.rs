//! The multi-tile metric.

use slidebase::Metric;
use slidebase_puzzle::Goal;
use xtask::Result;

use crate::bench::{Bench, eight_puzzle};
use crate::lookups::per_board;
use crate::report::{self, Threshold};
use crate::{building, measure};

pub fn run(bench: &Bench) -> Result {
    for (name, goal) in Goal::NAMED {
        let boards = bench.boards(goal)?;
        let goal = eight_puzzle(goal);
        let single = bench.store.solver(goal)?;
        let multi =
            bench.store.table_in(goal, Metric::MultiTile)?.solver_in(goal, Metric::MultiTile)?;
        let mut time_multi = || per_board(&boards, |board| multi.solve(board));
        let mut time_single = || per_board(&boards, |board| single.solve(board));
        let [ours, single] = measure::medians(21, [&mut time_multi, &mut time_single])?;
        let work = format!("multi-tile 3x3 solution, {name}");
        report::compare(&work, ours, ("single-tile", single), Threshold::TimeWithin(2.0));
    }
    building::build_large(bench, building::HARDEST_3X4, Metric::MultiTile, 30.0)
}
