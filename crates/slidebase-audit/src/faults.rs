//! Comparing the values with the distances, and with each other.

use slidebase_puzzle::{Notation, Order, Scoring};

use crate::ledger::Ledger;
use crate::{DistanceRow, Inconsistency, Rated, RatedMove};

/// An excess of up to this is taken for rounding, as in a sum of square roots that was printed. Distances
/// are whole numbers, so it could never cost A\* its shortest solution.
const TOLERANCE: f64 = 0.001;

/// How many there are of some fault, and the one that is nearest to the goal.
pub struct Faults<T> {
    pub count: usize,
    pub nearest: Option<T>,
}

impl<T> Faults<T> {
    const NONE: Self = Self { count: 0, nearest: None };

    /// They are met in the order of their distances.
    fn add(&mut self, fault: impl FnOnce() -> T) {
        self.count += 1;
        self.nearest.get_or_insert_with(fault);
    }
}

pub fn overestimates(ledger: &Ledger) -> Faults<Rated> {
    let mut faults = Faults::NONE;
    for rated in ledger.rated() {
        if rated.value > f64::from(rated.distance) + TOLERANCE {
            faults.add(|| rated.cloned());
        }
    }
    faults
}

/// Every board that is one move from a subject must have its value.
pub fn inconsistencies(ledger: &Ledger, scoring: &Scoring) -> Faults<Inconsistency> {
    let mut faults = Faults::NONE;
    for from in ledger.rated() {
        if from.distance == 0 && from.value.abs() > TOLERANCE {
            faults.add(|| Inconsistency { from: from.cloned(), step: None });
        }
        for push in from.board.pushes(scoring.metric(), Order::default()) {
            let board = from.board.after_push(push);
            let cost = scoring.cost(board.tile(push.blank));
            let value = ledger.value(&board).expect("its value was asked for");
            if from.value > f64::from(cost) + value + TOLERANCE {
                faults.add(|| {
                    let written = Notation::Blank.spell(from.board, &from.board.steps_of([push]));
                    let step = Some(RatedMove { written, cost, board, value });
                    Inconsistency { from: from.cloned(), step }
                });
            }
        }
    }
    faults
}

pub fn by_distance(ledger: &Ledger) -> Vec<DistanceRow> {
    let mut rows = Vec::new();
    for (distance, places) in ledger.levels() {
        let values = ledger.values_at(places);
        let total = values.iter().fold(0.0, |total, value| total + value);
        rows.push(DistanceRow {
            distance,
            boards: values.len(),
            mean: total / values.len() as f64,
            lowest: values.iter().copied().fold(f64::INFINITY, f64::min),
            highest: values.iter().copied().fold(f64::NEG_INFINITY, f64::max),
        });
    }
    rows
}
