//! A sample of the boards that a walk will meet, with what every partition says about each.
//!
//! It goes down a level at a time, and thins each level to a few boards. One that is kept stands for
//! those that were dropped, as in Chen's heuristic sampling (1992).

use slidebase_board::Move;

use super::view::{ViewedBoard, Viewer};

/// How much more a board counts for each pair of moves that it has to spare. That is less than what
/// grows from it, so that the many boards with none are sampled too.
const IMPORTANCE_OF_A_PAIR: f32 = 3.0;

pub struct SurveySample {
    /// How many boards of the walk it stands for.
    pub weight: f32,
    /// By partition, how many pairs of moves its estimate is below the best one.
    pub shortfalls: Vec<u8>,
}

pub struct Survey {
    pub samples: Vec<SurveySample>,
    /// The boards that it generated.
    pub nodes: u64,
}

struct Scout {
    board: ViewedBoard,
    weight: f32,
    /// Its weight, and more if much will grow from it.
    importance: f32,
}

impl Survey {
    /// Keeps about `width` boards at each level. With a width of 0, the start is the only sample.
    pub fn take(viewer: &Viewer, start: &ViewedBoard, moves: u32, width: usize) -> Self {
        let mut survey = Self { samples: vec![SurveySample::of(start, 1.0)], nodes: 0 };
        let mut level = Vec::from_iter(Scout::within(moves, start.clone(), 1.0));
        for moves_left in (0..moves).rev() {
            let mut children = Vec::new();
            for Scout { board, weight, .. } in thin(level, width) {
                survey.samples.push(SurveySample::of(&board, weight));
                for child in Move::ALL.into_iter().filter_map(|step| viewer.after(&board, step)) {
                    survey.nodes += 1;
                    children.extend(Scout::within(moves_left, child, weight));
                }
            }
            level = children;
        }
        survey
    }
}

impl SurveySample {
    fn of(board: &ViewedBoard, weight: f32) -> Self {
        let best = board.best_estimate() as i16;
        let shortfalls = board.estimates.iter().map(|estimate| ((best - estimate) / 2) as u8);
        Self { weight, shortfalls: shortfalls.collect() }
    }
}

impl Scout {
    /// `None` if the board cannot be solved in the moves that are left.
    fn within(moves_left: u32, board: ViewedBoard, weight: f32) -> Option<Self> {
        let spare_pairs = moves_left.checked_sub(board.best_estimate())? / 2;
        let importance = weight * IMPORTANCE_OF_A_PAIR.powi(spare_pairs.min(32) as i32);
        Some(Self { board, weight, importance })
    }
}

/// Keeps each board with a chance in proportion to its importance. Adding up the chances, and
/// keeping a board at each whole number, spreads them more evenly than dice would.
fn thin(mut level: Vec<Scout>, width: usize) -> Vec<Scout> {
    if level.len() <= width {
        return level;
    }
    let total: f32 = level.iter().map(|scout| scout.importance).sum();
    let mut owed = 0.5;
    level.retain_mut(|scout| {
        let chance = (scout.importance / total * width as f32).min(1.0);
        owed += chance;
        if owed < 1.0 {
            return false;
        }
        owed -= 1.0;
        scout.weight /= chance;
        true
    });
    level
}
