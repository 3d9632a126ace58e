//! The multi-tile metric.

use slidebase::{Goal, Metric, Shape};
use xtask::Result;

use crate::bench::Bench;
use crate::lookups::per_board;
use crate::report::{self, Target};
use crate::{building, measure};

pub fn run(bench: &Bench) -> Result {
    for (name, goal) in Goal::NAMED {
        let (boards, goal) = (bench.boards(*goal)?, goal.on(Shape::EIGHT_PUZZLE));
        let single = bench.store.solver(goal)?;
        let multi =
            bench.store.table_in(goal, Metric::MultiTile)?.solver_in(goal, Metric::MultiTile)?;
        let [ours, single] = measure::medians(
            21,
            [&mut || per_board(&boards, |it| multi.solve(it)), &mut || {
                per_board(&boards, |it| single.solve(it))
            }],
        )?;
        let work = format!("multi-tile 3x3 solution, {name}");
        report::compare(&work, ours, ("single-tile", single), Target::TimeWithin(2.0));
    }
    building::build_large(bench, building::HARDEST_3X4, Metric::MultiTile, 30.0)
}
