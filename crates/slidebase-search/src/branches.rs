//! Splitting an iteration by the beginnings of its paths.

use slidebase_board::{Move, Order};

use crate::walkers::Walker;

/// About how many times as many nodes a walk takes with two more moves to spare.
#[doc(hidden)]
pub const GROWTH: u64 = 7;
/// A path that has hardly forked by here is not worth following further.
const LONGEST_PREFIX: usize = 48;

/// The paths that begin in one way. Any thread or machine can search them.
#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    pub prefix: Vec<Move>,
    /// Its part of the iteration's nodes, as far as the estimates foretell.
    pub share: f64,
}

impl Branch {
    pub const WHOLE: Self = Self { prefix: Vec::new(), share: 1.0 };
}

/// Branches that hold each path of `bound` moves once, in order. None should be larger than one of
/// `parts` equal parts, so there are some more than that.
pub fn split(walker: &mut impl Walker, bound: u32, order: Order, parts: usize) -> Vec<Branch> {
    let mut branches = Vec::new();
    let mut unsplit = vec![Branch::WHOLE];
    while let Some(branch) = unsplit.pop() {
        let is_small = branch.share * parts as f64 <= 1.0;
        if is_small || branch.prefix.len() >= LONGEST_PREFIX.min(bound as usize) {
            branches.push(branch);
        } else {
            unsplit.extend(forks(walker, bound, order, &branch).into_iter().rev());
        }
    }
    branches
}

/// The branches that are one move longer, and still within the bound.
fn forks(walker: &mut impl Walker, bound: u32, order: Order, branch: &Branch) -> Vec<Branch> {
    let mut forks = Vec::new();
    for step in order.moves() {
        if branch.prefix.last() == Some(&step.opposite()) {
            continue;
        }
        let prefix = [&branch.prefix[..], &[step]].concat();
        let Some(estimate) = walker.estimate_after(&prefix) else { continue };
        let Some(spare) = bound.checked_sub(prefix.len() as u32 + estimate) else { continue };
        let share = (GROWTH as f64).powi((spare / 2).min(64) as i32);
        forks.push(Branch { prefix, share });
    }
    let total: f64 = forks.iter().map(|fork| fork.share).sum();
    for fork in &mut forks {
        fork.share *= branch.share / total;
    }
    forks
}

/// The moves that they all begin with.
pub fn common_prefix(branches: &[Branch]) -> &[Move] {
    let (Some(first), Some(last)) = (branches.first(), branches.last()) else { return &[] };
    let pairs = first.prefix.iter().zip(&last.prefix);
    &first.prefix[..pairs.take_while(|(first, last)| first == last).count()]
}
