use slidebase::{Solver, TableError};
use slidebase_board::Position;

/// The whole distribution of distances to one goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// How many boards are at each distance, from 0 to the largest.
    pub counts: Vec<usize>,
    /// The boards at the largest distance, sorted by their tiles.
    pub hardest: Vec<Position>,
}

impl Stats {
    /// `counts` has a number for each distance up to the largest, which is that of the `hardest`.
    pub fn new(counts: Vec<usize>, mut hardest: Vec<Position>) -> Self {
        hardest.sort();
        Self { counts, hardest }
    }

    /// How many boards are solvable.
    pub fn boards(&self) -> usize {
        self.counts.iter().sum()
    }

    /// The distance of the hardest boards.
    pub fn largest_distance(&self) -> usize {
        self.counts.len() - 1
    }

    /// The mean distance of the solvable boards.
    pub fn mean(&self) -> f64 {
        let counts = self.counts.iter().enumerate();
        let total: f64 = counts.map(|(distance, &count)| distance as f64 * count as f64).sum();
        total / self.boards() as f64
    }
}

/// Reads the solver's whole table.
pub fn stats(solver: &Solver) -> Result<Stats, TableError> {
    let distances = solver.distances()?;
    let mut counts = [0; 256];
    for &distance in distances {
        counts[usize::from(distance)] += 1;
    }
    let largest = counts.iter().rposition(|&count| count > 0).unwrap_or(0);
    let ranks = (0..).zip(distances).filter(|&(_, &distance)| usize::from(distance) == largest);
    let hardest = ranks.filter_map(|(rank, _)| solver.ranking().unrank(rank)).map(Position::from);
    Ok(Stats::new(counts[..=largest].to_vec(), hardest.collect()))
}
