use slidebase::{Board, Solver, TableError};

/// The whole distribution of distances to one goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// How many boards are at each distance, from 0 to the largest.
    pub counts: Vec<usize>,
    /// The boards at the largest distance, sorted by their tiles.
    pub hardest: Vec<Board>,
}

impl Stats {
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
    let mut hardest: Vec<_> = ranks.filter_map(|(rank, _)| solver.ranking().unrank(rank)).collect();
    hardest.sort();
    Ok(Stats { counts: counts[..=largest].to_vec(), hardest })
}
