//! Foretelling the size of a round from those before it. Each is a steady factor larger than the last.

/// About how many times as many nodes a round takes with two more moves to spare.
pub const GROWTH: u64 = 7;
/// The factor falls a little from each round to the next.
const SLOWING: f64 = 0.85;
/// That of the narrowest boards.
const LEAST_GROWTH: f64 = 2.0;

/// The latest round that was searched to its end.
#[derive(Clone, Copy, Debug, Default)]
pub struct Forecast {
    /// The moves that its bound left beyond the estimate.
    spare_moves: u32,
    nodes: u64,
    /// Of the round before it.
    earlier_nodes: u64,
}

impl Forecast {
    #[must_use]
    pub fn after_round(self, spare_moves: u32, nodes: u64) -> Self {
        Self { spare_moves, nodes, earlier_nodes: self.nodes }
    }

    /// The likely size of a round with that many moves to spare.
    pub fn nodes_with(self, spare_moves: u32) -> u64 {
        let factor = GROWTH.saturating_pow(spare_moves.abs_diff(self.spare_moves) / 2);
        if spare_moves < self.spare_moves {
            self.nodes / factor
        } else {
            self.nodes.saturating_mul(factor)
        }
    }

    /// A low guess at the size of the round that comes `rounds` after the next one. That one is known
    /// to take at least `next_nodes`.
    pub fn least_nodes_after(self, rounds: u32, next_nodes: u64) -> f64 {
        let measured = self.nodes as f64 / self.earlier_nodes.max(1) as f64;
        let growth = (SLOWING * measured).clamp(LEAST_GROWTH, GROWTH as f64);
        (growth * self.nodes as f64).max(next_nodes as f64) * growth.powf(rounds.into())
    }
}

#[test]
fn a_low_guess_follows_slow_growth_and_distrusts_fast_growth() {
    let after = |first, second| Forecast::default().after_round(0, first).after_round(2, second);
    assert_eq!(after(100, 400).least_nodes_after(1, 0).round(), (400.0_f64 * 3.4 * 3.4).round());
    assert_eq!(after(10, 400).least_nodes_after(1, 0).round(), 400.0 * 7.0 * 7.0);
    assert_eq!(Forecast::default().least_nodes_after(3, 1000).round(), 8000.0);
}
