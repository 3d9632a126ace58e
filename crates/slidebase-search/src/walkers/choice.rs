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
/// A partition that falls short by more pairs of moves counts as no worse.
const GREATEST_SHORTFALL: u8 = 7;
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

/// The indices of the partitions that promise the quickest walk, and its cost in lookups. It takes the
/// best one, and then the one that adds most, for as long as that pays.
pub fn best_for(partitions: &[Vec<usize>], samples: &[SurveySample]) -> (Vec<usize>, f32) {
    let mut selection = Selection::default();
    // By sample, the least shortfall of the selected partitions.
    let mut shortfalls = vec![GREATEST_SHORTFALL; samples.len()];
    let mut least_cost = f32::INFINITY;
    loop {
        if selection.partitions.len() < LEAST_CHOSEN {
            least_cost = f32::INFINITY;
        }
        let mut best = None;
        for (index, boards) in boards_met(partitions.len(), samples, &shortfalls).enumerate() {
            let partition = &partitions[index];
            // Counting the views takes longer than this first test.
            if boards * LOOKUPS_PER_BOARD >= least_cost || selection.partitions.contains(&index) {
                continue;
            }
            let Some(views) = selection.views_with(partition) else { continue };
            let cost = boards * (LOOKUPS_PER_BOARD + views as f32 / partition.len() as f32);
            if cost < least_cost {
                least_cost = cost;
                best = Some(index);
            }
        }
        let Some(best) = best else { return (selection.partitions, least_cost) };
        selection.add(best, &partitions[best]);
        for (shortfall, sample) in shortfalls.iter_mut().zip(samples) {
            *shortfall = sample.shortfalls[best].min(*shortfall);
        }
    }
}

/// By partition, the boards that a walk would meet if that one joined those that have these `shortfalls`.
fn boards_met(
    partitions: usize,
    samples: &[SurveySample],
    shortfalls: &[u8],
) -> impl Iterator<Item = f32> {
    let mut boards = vec![0.0; partitions];
    let mut met_anyway = 0.0;
    for (sample, &so_far) in samples.iter().zip(shortfalls) {
        if so_far == 0 {
            met_anyway += sample.weight;
            continue;
        }
        let met: [f32; GREATEST_SHORTFALL as usize + 1] = std::array::from_fn(|pairs| {
            sample.weight * GROWTH.pow(so_far.min(pairs as u8).into()) as f32
        });
        for (boards, &shortfall) in boards.iter_mut().zip(&sample.shortfalls) {
            *boards += met[usize::from(shortfall.min(GREATEST_SHORTFALL))];
        }
    }
    boards.into_iter().map(move |boards| boards + met_anyway)
}
