//! One iteration of IDA*, shared among threads without changing which solution comes first.
//!
//! The paths are dealt out by their first few moves, in order. A solution stops only the threads
//! that work on later beginnings.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use slidebase_board::{Move, Order};
use slidebase_cpu::Threads;

use crate::Status;
use crate::meter::Meter;
use crate::walkers::{Probe, Walker, Wanted};

/// An iteration is shared if the one before generated this many nodes.
const WORTH_THREADS: u64 = 50_000;
/// That makes 4 × 3⁷ = 8,748 beginnings. Those that leave the board cost next to nothing.
const PREFIX_LEN: usize = 8;
/// By linear conflicts alone, a longer solution is found either at once or hardly ever.
const DEEPEST_WITHOUT_TABLES: u32 = 64;
const NODES_OF_A_LUCKY_BOARD: u64 = 50_000;

pub struct Iteration<'a> {
    pub bound: u32,
    pub wanted: Wanted,
    pub order: Order,
    /// The nodes of the iteration before, which foretell this one's size.
    pub earlier_nodes: u64,
    pub meter: &'a Meter,
    /// It gives up when the meter reads this, whatever the budget.
    pub give_up_at: Option<u64>,
    pub tables: TableSupply,
}

/// Whether a search has the best pattern tables that there are for its size.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TableSupply {
    Enough,
    CouldBeBuilt,
    NoneExist,
}

impl Iteration<'_> {
    /// The solutions of exactly `bound` moves, in order. `None` if it had to stop.
    pub fn run(&self, walker: &mut impl Walker, threads: Threads) -> Option<Vec<Vec<Move>>> {
        if self.must_stop() {
            return None;
        }
        let is_large = self.earlier_nodes >= WORTH_THREADS && self.bound as usize > PREFIX_LEN;
        let stopped = AtomicBool::new(false);
        let solutions = if is_large && threads.count() > 1 {
            self.share(walker, threads, &stopped)
        } else {
            walker.prepare(self.earlier_nodes, 1);
            self.walk(walker, &[], &stopped, || false)
        };
        if stopped.into_inner() { None } else { Some(solutions) }
    }

    fn must_stop(&self) -> bool {
        let has_given_up = self.give_up_at.is_some_and(|most| self.meter.nodes() >= most);
        has_given_up || self.meter.limit().is_some()
    }

    fn status(&self, nodes: u64, new_nodes: u64) -> Status {
        let is_deep = self.bound > DEEPEST_WITHOUT_TABLES && nodes >= NODES_OF_A_LUCKY_BOARD;
        Status {
            bound: self.bound,
            nodes,
            new_nodes,
            lacks_tables: self.tables == TableSupply::CouldBeBuilt,
            is_out_of_reach: self.tables == TableSupply::NoneExist && is_deep,
            best: None,
        }
    }

    fn share(&self, model: &impl Walker, threads: Threads, stopped: &AtomicBool) -> Vec<Vec<Move>> {
        let prefixes = prefixes(self.order);
        let taken = AtomicUsize::new(0);
        // No beginning from this index on can have the first solution.
        let end = AtomicUsize::new(prefixes.len());
        let by_prefix = Mutex::new(BTreeMap::new());
        threads.each(|| {
            let mut walker = model.fork();
            walker.prepare(self.earlier_nodes, threads.count());
            while !stopped.load(Relaxed) {
                let index = taken.fetch_add(1, Relaxed);
                let is_needless = || index >= end.load(Relaxed);
                if is_needless() {
                    break;
                }
                let solutions = self.walk(&mut walker, &prefixes[index], stopped, is_needless);
                if solutions.is_empty() {
                    continue;
                }
                by_prefix.lock().unwrap_or_else(PoisonError::into_inner).insert(index, solutions);
                if self.wanted == Wanted::First {
                    end.fetch_min(index, Relaxed);
                }
            }
        });
        let by_prefix = by_prefix.into_inner().unwrap_or_else(PoisonError::into_inner);
        let mut solutions: Vec<_> = by_prefix.into_values().flatten().collect();
        if self.wanted == Wanted::First {
            solutions.truncate(1);
        }
        solutions
    }

    /// The solutions that begin with `prefix`.
    fn walk(
        &self,
        walker: &mut impl Walker,
        prefix: &[Move],
        stopped: &AtomicBool,
        is_needless: impl Fn() -> bool,
    ) -> Vec<Vec<Move>> {
        let report = |new_nodes: u64| -> ControlFlow<()> {
            let nodes = self.meter.count(new_nodes);
            self.meter.report(self.status(nodes, new_nodes));
            if is_needless() {
                return Break(());
            }
            if self.must_stop() {
                stopped.store(true, Relaxed);
            }
            if stopped.load(Relaxed) { Break(()) } else { Continue(()) }
        };
        let mut probe = Probe::new(prefix, self.bound, self.wanted, walker.node_cost(), &report);
        let ended = walker.walk(&mut probe);
        // Many short walks add up too.
        if ended.is_continue() && !prefix.is_empty() {
            let _ = report(probe.unreported_nodes);
        } else {
            self.meter.count(probe.unreported_nodes);
        }
        probe.solutions
    }
}

/// Every way to begin that undoes no move, in order.
fn prefixes(order: Order) -> Vec<[Move; PREFIX_LEN]> {
    let mut prefixes = vec![[Move::Up; PREFIX_LEN]];
    for len in 0..PREFIX_LEN {
        for mut prefix in std::mem::take(&mut prefixes) {
            for step in order.moves() {
                if prefix[..len].last() != Some(&step.opposite()) {
                    prefix[len] = step;
                    prefixes.push(prefix);
                }
            }
        }
    }
    prefixes
}

#[test]
fn the_beginnings_are_as_many_as_stated() {
    assert_eq!(prefixes(Order::default()).len(), 8748);
}
