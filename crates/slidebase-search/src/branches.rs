//! Splitting an iteration by the beginnings of its paths.
//!
//! Two beginnings with the same estimate can differ a thousandfold in what grows from them. So a
//! much shorter iteration, the *pilot*, first shows where the nodes are.

use std::collections::HashMap;
use std::ops::ControlFlow::{Break, Continue};

use slidebase_board::{Move, Order};
use slidebase_cpu::Meter;

use crate::forecast::GROWTH;
use crate::patterns::Homes;
use crate::walkers::{PathSample, Probe, Walker, Wanted};

/// A path that has hardly forked by here is not worth following further.
const LONGEST_PREFIX: usize = 64;
const SAMPLES_PER_PART: usize = 8;
/// What the estimates say of a fork weighs as much as this many of the pilot's nodes.
const WEIGHT_OF_ESTIMATES: f64 = 8.0;

/// The paths that begin in one way. Any thread or machine can search them.
#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    pub prefix: Vec<Move>,
    /// About what part of the iteration's nodes it has.
    pub share: f64,
}

impl Branch {
    pub const WHOLE: Self = Self { prefix: Vec::new(), share: 1.0 };
}

pub struct RoundSplitter<'a> {
    pub bound: u32,
    pub order: Order,
    pub wanted: Wanted,
    pub parts: usize,
    pub meter: &'a Meter,
}

/// A branch, with the pilot's samples that lie in it.
type Sampled<'s> = (Branch, Vec<&'s PathSample>);

impl RoundSplitter<'_> {
    /// Branches that hold each wanted solution of `bound` moves once, in order. None should be larger
    /// than one of `parts` equal parts, so there are some more than that.
    pub fn split(&self, walker: &mut impl Walker) -> Vec<Branch> {
        let samples = if self.parts > 1 { self.run_pilot(walker) } else { Vec::new() };
        let mut branches = Vec::new();
        let mut unsplit = vec![(Branch::WHOLE, samples.iter().collect::<Vec<_>>())];
        let mut shortest = HashMap::new();
        while let Some((branch, samples)) = unsplit.pop() {
            if self.is_duplicate(walker, &branch.prefix, &mut shortest) {
                continue;
            }
            let is_small = branch.share * self.parts as f64 <= 1.0;
            if is_small || branch.prefix.len() >= LONGEST_PREFIX.min(self.bound as usize) {
                branches.push(branch);
            } else {
                unsplit.extend(self.forks(walker, &branch, &samples).into_iter().rev());
            }
        }
        let total: f64 = branches.iter().map(|branch| branch.share).sum();
        for branch in &mut branches {
            branch.share /= total;
        }
        branches
    }

    /// Whether an earlier beginning leads to the same board, and makes this one needless. `shortest`
    /// has the fewest moves to each board so far.
    fn is_duplicate(
        &self,
        walker: &impl Walker,
        prefix: &[Move],
        shortest: &mut HashMap<Homes, usize>,
    ) -> bool {
        let Some(board) = walker.board_after(prefix) else { return false };
        let fewest = shortest.entry(board).or_insert(usize::MAX);
        let is_tie = *fewest == prefix.len();
        let is_needless = *fewest < prefix.len() || (is_tie && self.wanted != Wanted::All);
        *fewest = prefix.len().min(*fewest);
        is_needless
    }

    /// Deepens until it has enough samples, or would cost more than a fiftieth of the iteration.
    fn run_pilot(&self, model: &impl Walker) -> Vec<PathSample> {
        let report = |nodes: u64| {
            self.meter.count(nodes);
            if self.meter.limit().is_some() { Break(()) } else { Continue(()) }
        };
        let mut samples = Vec::new();
        let mut walker = model.fork();
        let mut bound = walker.estimate();
        while walker.takes_samples()
            && bound + 4 <= self.bound
            && samples.len() < SAMPLES_PER_PART * self.parts
            && self.meter.limit().is_none()
        {
            let earlier_nodes: u64 = samples.iter().map(|sample: &PathSample| sample.nodes).sum();
            walker.prepare(GROWTH * earlier_nodes);
            // It follows every path of a tie, as branches do that are searched apart.
            let mut probe = Probe::new(&[], bound, Wanted::All, 0, walker.node_cost(), &report);
            probe.samples = Some(Vec::new());
            let _ = walker.walk(&mut probe);
            self.meter.count(probe.unreported_nodes);
            samples = probe.samples.unwrap_or_default();
            bound += 2;
        }
        samples
    }

    /// The branches that are one move longer, and still within the bound.
    fn forks<'s>(
        &self,
        walker: &mut impl Walker,
        branch: &Branch,
        samples: &[&'s PathSample],
    ) -> Vec<Sampled<'s>> {
        let depth = branch.prefix.len();
        let mut forks = Vec::new();
        for step in self.order.moves() {
            if branch.prefix.last() == Some(&step.opposite()) {
                continue;
            }
            let prefix = [&branch.prefix[..], &[step]].concat();
            let Some(estimate) = walker.estimate_after(&prefix) else { continue };
            let Some(spare) = self.bound.checked_sub(depth as u32 + 1 + estimate) else { continue };
            let share = (GROWTH as f64).powi((spare / 2).min(64) as i32);
            let inside = samples.iter().filter(|sample| sample.path.get(depth) == Some(&step));
            forks.push((Branch { prefix, share }, inside.copied().collect::<Vec<_>>()));
        }
        scale_shares(&mut forks, WEIGHT_OF_ESTIMATES);
        for (fork, samples) in &mut forks {
            fork.share += samples.iter().map(|sample| sample.nodes as f64).sum::<f64>();
        }
        scale_shares(&mut forks, branch.share);
        forks
    }
}

fn scale_shares(forks: &mut [Sampled], total: f64) {
    let sum: f64 = forks.iter().map(|(fork, _)| fork.share).sum();
    for (fork, _) in forks {
        fork.share *= total / sum;
    }
}
