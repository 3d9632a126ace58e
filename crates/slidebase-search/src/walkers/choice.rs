//! Which partitions guide a walk.
//!
//! Each one more prunes more boards, and costs more lookups on every board. Which of them prune best
//! depends on where the tiles are, so they are tried on a sample of the walk itself.

use super::pruning::MOST_VIEWS;
use super::spare::MOST_CHOSEN;
use super::survey::SurveySample;
use crate::forecast::GROWTH;

/// What a board costs beside its lookups, counted in lookups. It is set high, since a small sample
/// hides some of what another partition would prune.
const LOOKUPS_PER_BOARD: f32 = 20.0;
/// Even a sample of one board gets this many.
const LEAST_CHOSEN: usize = 2;

/// Some partitions, and the views that they need.
#[derive(Default)]
struct Selection {
    partitions: Vec<usize>,
    views: Vec<usize>,
}

impl Selection {
    /// The number of views with one more partition, or `None` if that is too many.
    fn views_with(&self, partition: &[usize]) -> Option<usize> {
        let new_views = partition.iter().filter(|view| !self.views.contains(view)).count();
        let views = self.views.len() + new_views;
        (views <= MOST_VIEWS && self.partitions.len() < MOST_CHOSEN).then_some(views)
    }

    fn add(&mut self, index: usize, partition: &[usize]) {
        self.partitions.push(index);
        for &view in partition {
            if !self.views.contains(&view) {
                self.views.push(view);
            }
        }
    }
}

/// Of some indices of partitions, as many as a walk can use.
pub fn those_that_fit(
    partitions: &[Vec<usize>],
    indices: impl Iterator<Item = usize>,
) -> Vec<usize> {
    let mut selection = Selection::default();
    for index in indices {
        if let Some(partition) = partitions.get(index)
            && selection.views_with(partition).is_some()
        {
            selection.add(index, partition);
        }
    }
    selection.partitions
}

/// The indices of the partitions that promise the quickest walk. It takes the best one, and then
/// the one that adds most, for as long as that pays.
pub fn best_for(partitions: &[Vec<usize>], samples: &[SurveySample]) -> Vec<usize> {
    let alone = boards_met_alone(partitions.len(), samples);
    let mut selection = Selection::default();
    let mut together = vec![f32::INFINITY; samples.len()];
    let mut least_cost = f32::INFINITY;
    loop {
        if selection.partitions.len() < LEAST_CHOSEN {
            least_cost = f32::INFINITY;
        }
        let mut best = None;
        for (index, partition) in partitions.iter().enumerate() {
            let Some(views) = selection.views_with(partition) else { continue };
            let lookups = views as f32 / partition.len() as f32;
            let boards: f32 =
                together.iter().zip(&alone[index]).map(|(old, new)| old.min(*new)).sum();
            let cost = boards * (LOOKUPS_PER_BOARD + lookups);
            if cost < least_cost && !selection.partitions.contains(&index) {
                least_cost = cost;
                best = Some(index);
            }
        }
        let Some(best) = best else { return selection.partitions };
        selection.add(best, &partitions[best]);
        for (old, new) in together.iter_mut().zip(&alone[best]) {
            *old = old.min(*new);
        }
    }
}

/// By partition and then by sample, the boards that a walk by that partition alone would meet there.
fn boards_met_alone(partitions: usize, samples: &[SurveySample]) -> Vec<Vec<f32>> {
    let factors: [f32; 16] = std::array::from_fn(|pairs| (GROWTH as f32).powi(pairs as i32));
    let mut alone = vec![Vec::with_capacity(samples.len()); partitions];
    for sample in samples {
        for (boards, &shortfall) in alone.iter_mut().zip(&sample.shortfalls) {
            boards.push(sample.weight * factors[usize::from(shortfall).min(factors.len() - 1)]);
        }
    }
    alone
}
