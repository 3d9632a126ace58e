//! How fast the rounds grow. That sets the next bound, and tells when a proof is out of reach.

/// With costs, nearly every length occurs. The bound then rises by steps that make each round between
/// these many times the one before.
const GROWTH: [u64; 2] = [3, 8];
/// Smaller rounds say little about later ones.
pub const TELLING_NODES: u64 = 200_000;
/// No board that is large enough to be out of reach has rounds that grow more slowly.
const LEAST_GROWTH_PER_MOVE: f64 = 1.5;

/// The rounds that have been finished with one set of tables.
#[derive(Default)]
pub struct Pace {
    latest: Option<FinishedRound>,
    before: Option<FinishedRound>,
    /// How far past the lower bound the next round reaches.
    stride: u32,
}

#[derive(Clone, Copy)]
pub struct FinishedRound {
    pub bound: u32,
    pub nodes: u64,
}

impl Pace {
    /// The bound of the next round, given that no solution is below `lower`.
    pub fn bound(&self, lower: u32) -> u32 {
        lower.saturating_add(self.stride)
    }

    /// Starts again, since better tables have made the rounds smaller.
    pub fn forget_growth(&mut self) {
        self.before = None;
        self.latest = None;
    }

    /// The stride stays below `highest_cost`, so where every move costs 1 no length is skipped.
    pub fn record(&mut self, round: FinishedRound, highest_cost: u32) {
        self.before = self.latest.replace(round);
        let Some(before) = self.before else { return };
        if round.nodes < GROWTH[0] * before.nodes {
            self.stride = (2 * self.stride + 1).min(2 * (highest_cost - 1));
        } else if round.nodes > GROWTH[1] * before.nodes {
            self.stride /= 2;
        }
    }

    /// How many times the nodes grow as the bound rises by `length`, which is so many `moves`.
    pub fn growth(&self, length: u64, moves: u64) -> f64 {
        let least = LEAST_GROWTH_PER_MOVE.powf(moves as f64);
        let telling = self.latest.filter(|latest| latest.nodes >= TELLING_NODES);
        let (Some(before), Some(latest)) = (self.before, telling) else { return least };
        let rounds = length as f64 / f64::from(latest.bound - before.bound);
        (latest.nodes as f64 / before.nodes as f64).powf(rounds).max(least)
    }
}
