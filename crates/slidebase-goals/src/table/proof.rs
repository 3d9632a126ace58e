//! Proving a table, with no search.

use slidebase_cpu::{Limit, Meter};

use super::entries::GoalTable;
use super::odometer::Odometer;

const STATES_PER_TASK: u32 = 1 << 18;

/// Whether the states that meet the goal are at 0, and every other is as far as its best move makes it.
/// As no move is free, only the true distances are like that.
pub fn is_right(table: &GoalTable, meter: &Meter) -> Result<bool, Limit> {
    let entries = table.entries();
    let starts: Vec<u32> = (0..entries.count()).step_by(STATES_PER_TASK as usize).collect();
    let prove = |&start: &u32| {
        let mut odometer = Odometer::new(&table.space, &table.ranking);
        (start..entries.count().min(start + STATES_PER_TASK)).all(|rank| {
            odometer.turn_to(rank);
            let mut best = table.space.is_goal(odometer.state()).then_some(0);
            odometer.visit_neighbours(|neighbour, cost| {
                let through =
                    entries.distance(neighbour).map(|distance| distance.saturating_add(cost));
                best = best.into_iter().chain(through).min();
            });
            entries.distance(rank) == best
        })
    };
    let mut done = 0;
    let mut are_all_right = true;
    meter.threads().in_order(&starts, prove, |is_right| {
        done += 1;
        are_all_right &= is_right;
        meter.report_tables(f64::from(done) / starts.len() as f64);
        meter.check()
    })?;
    Ok(are_all_right)
}
