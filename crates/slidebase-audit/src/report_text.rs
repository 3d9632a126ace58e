//! A report as a page of text.

use std::fmt::{self, Display, Formatter};

use slidebase_puzzle::Scoring;

use crate::{AuditReport, DistanceRow, Inconsistency, Rated, RatedMove, SampleMakeUp};

const LONGEST_BAR: f64 = 32.0;
/// With costs there can be thousands of distances, and the chart then has some of them.
const MOST_CHART_ROWS: usize = 64;

impl Display for AuditReport {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.write_boards(f)?;
        self.write_admissible(f)?;
        self.write_consistent(f)?;
        writeln!(
            f,
            "mean: {:.2}, where the mean distance is {:.2}",
            self.mean(),
            self.mean_distance()
        )?;
        self.write_chart(f)?;
        self.write_trials(f)
    }
}

impl AuditReport {
    fn write_boards(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { size, goal, scoring, boards, .. } = self;
        let metric =
            if *scoring == Scoring::default() { String::new() } else { format!(", in {scoring}") };
        let Some(SampleMakeUp { near_moves, scrambles, scramble_moves, seed }) = self.sample else {
            return writeln!(
                f,
                "tried all {boards} boards that reach the {size} goal {goal}{metric}"
            );
        };
        writeln!(f, "tried a sample of {boards} boards that reach the {size} goal {goal}{metric}")?;
        writeln!(f, "  all that are within {near_moves} moves of one solved board")?;
        writeln!(
            f,
            "  those along the shortest solutions of {scrambles} scrambles of {scramble_moves} moves, from seed {seed}"
        )
    }

    fn write_admissible(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Some(Rated { board, distance, value }) = &self.nearest_overestimate else {
            return writeln!(f, "admissible: {}", self.without_faults());
        };
        writeln!(
            f,
            "admissible: no; it is above the distance on {} of these boards",
            self.overestimates
        )?;
        writeln!(
            f,
            "  the nearest is {board}, which has the distance {distance} and gets {}",
            rounded(*value)
        )
    }

    fn write_consistent(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Some(Inconsistency { from, step }) = &self.nearest_inconsistency else {
            return writeln!(f, "consistent: {}", self.without_faults());
        };
        let before = rounded(from.value);
        let Some(RatedMove { written, cost, board, value }) = step else {
            return writeln!(
                f,
                "consistent: no; {} is solved, and gets {before} instead of 0",
                from.board
            );
        };
        writeln!(
            f,
            "consistent: no; it falls by more than a move costs on {} of their moves",
            self.inconsistencies
        )?;
        writeln!(
            f,
            "  the nearest is {written} from {} to {board}, which costs {cost} and takes it from {before} to {}",
            from.board,
            rounded(*value)
        )
    }

    fn without_faults(&self) -> &'static str {
        if self.sample.is_some() { "not proved, though the sample has no fault" } else { "yes" }
    }

    fn write_chart(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let ends = self.by_distance.iter().map(|row| row.mean.max(row.distance.into()));
        let scale = LONGEST_BAR / ends.fold(1.0, f64::max);
        writeln!(
            f,
            "\ndistance   boards   lowest  highest     mean    error  █ mean, ░ short of the distance, ▓ past it"
        )?;
        for row in self.by_distance.iter().step_by(self.by_distance.len().div_ceil(MOST_CHART_ROWS))
        {
            let DistanceRow { distance, boards, mean, lowest, highest } = *row;
            let [lowest, highest] = [lowest, highest].map(|value| (value * 100.0).round() / 100.0);
            let error = row.error();
            let line = format!(
                "{distance:8} {boards:8} {lowest:8} {highest:8} {mean:8.2} {error:+8.2}  {}",
                bar(mean * scale, f64::from(distance) * scale)
            );
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }

    fn write_trials(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "\nthe mean number of boards that A* expands, or - where that is too many to count"
        )?;
        write!(f, "distance   boards  with this  with manhattan  solutions too long")?;
        for row in &self.a_star {
            let mean = |mean: Option<f64>| mean.map_or("-".into(), |mean| format!("{mean:.1}"));
            let too_long = row.too_long.map_or("-".into(), |count| count.to_string());
            write!(
                f,
                "\n{:8} {:8} {:>10} {:>15} {too_long:>19}",
                row.distance,
                row.boards,
                mean(row.expanded),
                mean(row.expanded_by_manhattan)
            )?;
        }
        Ok(())
    }
}

/// Both lengths are in characters.
fn bar(mean: f64, distance: f64) -> String {
    let mean = mean.round() as usize;
    let distance = distance.round() as usize;
    let shared = mean.min(distance);
    ["█".repeat(shared), "░".repeat(distance - shared), "▓".repeat(mean - shared)].concat()
}

/// Enough decimals to show any excess that counts as a fault.
fn rounded(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}
