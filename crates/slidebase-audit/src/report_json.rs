//! A report as JSON, which is also how Python gets it.

use serde_json::{Value, json};

use crate::{AuditReport, DistanceRow, Inconsistency, Rated, SampleMakeUp, TrialRow};

impl AuditReport {
    /// The report as one JSON object, on one line.
    pub fn to_json(&self) -> String {
        let object = json!({
            "size": self.size.to_string(),
            "goal": self.goal.to_string(),
            "metric": self.scoring.to_string(),
            "boards": self.boards,
            "sample": self.sample.map(sample),
            "admissible": self.is_admissible(),
            "overestimates": self.overestimates,
            "nearest_overestimate": self.nearest_overestimate.as_ref().map(rated),
            "consistent": self.is_consistent(),
            "inconsistencies": self.inconsistencies,
            "nearest_inconsistency": self.nearest_inconsistency.as_ref().map(inconsistency),
            "mean": self.mean(),
            "mean_distance": self.mean_distance(),
            "by_distance": self.by_distance.iter().map(distance_row).collect::<Value>(),
            "a_star": self.a_star.iter().map(trial_row).collect::<Value>(),
        });
        object.to_string()
    }
}

fn sample(SampleMakeUp { near_moves, scrambles, scramble_moves, seed, .. }: SampleMakeUp) -> Value {
    json!({ "near_moves": near_moves, "scrambles": scrambles, "scramble_moves": scramble_moves, "seed": seed })
}

fn rated(Rated { board, distance, value }: &Rated) -> Value {
    let tiles: Value = board.tiles().collect();
    json!({ "board": board.to_string(), "tiles": tiles, "distance": distance, "value": value })
}

fn inconsistency(Inconsistency { from, step }: &Inconsistency) -> Value {
    let mut object = rated(from);
    if let Some(step) = step {
        object["move"] = json!(step.written);
        object["cost"] = json!(step.cost);
        object["next_board"] = json!(step.board.to_string());
        object["next_tiles"] = step.board.tiles().collect();
        object["next_value"] = json!(step.value);
    }
    object
}

fn distance_row(row: &DistanceRow) -> Value {
    json!({
        "distance": row.distance,
        "boards": row.boards,
        "lowest": row.lowest,
        "highest": row.highest,
        "mean": row.mean,
        "error": row.error(),
    })
}

fn trial_row(row: &TrialRow) -> Value {
    json!({
        "distance": row.distance,
        "boards": row.boards,
        "expanded": row.expanded,
        "expanded_by_manhattan": row.expanded_by_manhattan,
        "too_long": row.too_long,
    })
}
