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
use crate::walkers::{Walk, Walker, Wanted};

/// An iteration is shared if the one before generated this many nodes.
const WORTH_THREADS: u64 = 50_000;
/// About 4,400 beginnings, of which a third stay on a 4x4.
const PREFIX_LEN: usize = 8;

pub struct Iteration<'a> {
    pub bound: u32,
    pub wanted: Wanted,
    pub order: Order,
    /// The nodes of the iteration before, which foretell this one's size.
    pub earlier_nodes: u64,
    pub meter: &'a Meter,
    /// The walk gives up when the meter reads this, whatever the budget.
    pub give_up_at: u64,
    pub lacks_tables: bool,
}

impl Iteration<'_> {
    /// The solutions of exactly `bound` moves, in order. `None` if it had to stop.
    pub fn run<W: Walker>(&self, walker: &mut W, threads: Threads) -> Option<Vec<Vec<Move>>> {
        let is_large = self.earlier_nodes >= WORTH_THREADS && self.bound as usize > PREFIX_LEN;
        let stopped = AtomicBool::new(false);
        let found = if is_large && threads.count() > 1 {
            self.share(walker, threads, &stopped)
        } else {
            walker.prepare(self.earlier_nodes, 1);
            self.walk(walker, &[], &stopped, || false)
        };
        (!stopped.into_inner()).then_some(found)
    }

    fn share<W: Walker>(
        &self,
        model: &W,
        threads: Threads,
        stopped: &AtomicBool,
    ) -> Vec<Vec<Move>> {
        let (prefixes, taken) = (prefixes(self.order), AtomicUsize::new(0));
        let (winner, found) = (AtomicUsize::new(usize::MAX), Mutex::new(BTreeMap::new()));
        threads.each(|| {
            let mut walker = model.fork();
            walker.prepare(self.earlier_nodes, threads.count());
            loop {
                let at = taken.fetch_add(1, Relaxed);
                let is_beaten = || winner.load(Relaxed) < at;
                let prefix = prefixes.get(at).filter(|_| !is_beaten() && !stopped.load(Relaxed));
                let Some(prefix) = prefix else { break };
                let solutions = self.walk(&mut walker, prefix, stopped, is_beaten);
                if !solutions.is_empty() {
                    found.lock().unwrap_or_else(PoisonError::into_inner).insert(at, solutions);
                    if self.wanted == Wanted::First {
                        winner.fetch_min(at, Relaxed);
                    }
                }
            }
        });
        let found = found.into_inner().unwrap_or_else(PoisonError::into_inner).into_values();
        found.flatten().take(if self.wanted == Wanted::First { 1 } else { usize::MAX }).collect()
    }

    fn walk(
        &self,
        walker: &mut impl Walker,
        prefix: &[Move],
        stopped: &AtomicBool,
        is_beaten: impl Fn() -> bool,
    ) -> Vec<Vec<Move>> {
        let report = |new_nodes: u64| -> ControlFlow<()> {
            let (nodes, bound) = (self.meter.count(new_nodes), self.bound);
            self.meter.report(Status { bound, nodes, new_nodes, lacks_tables: self.lacks_tables });
            if is_beaten() {
                return Break(());
            }
            if nodes >= self.give_up_at || self.meter.limit().is_some() {
                stopped.store(true, Relaxed);
            }
            if stopped.load(Relaxed) { Break(()) } else { Continue(()) }
        };
        let mut walk = Walk::new(prefix, self.bound, self.wanted, &report);
        let ended = walker.walk(&mut walk);
        let (found, unreported) = walk.finish();
        // Many short walks add up too.
        if ended.is_continue() && !prefix.is_empty() {
            let _ = report(unreported);
        } else {
            self.meter.count(unreported);
        }
        found
    }
}

/// Every way to begin that undoes no move, in order.
fn prefixes(order: Order) -> Vec<[Move; PREFIX_LEN]> {
    (0..PREFIX_LEN).fold(vec![[Move::Up; PREFIX_LEN]], |shorter, at| {
        let extended = |prefix: [Move; PREFIX_LEN]| {
            let steps = order.moves().into_iter();
            steps.filter(move |step| at == 0 || step.opposite() != prefix[at - 1]).map(
                move |step| {
                    let mut longer = prefix;
                    longer[at] = step;
                    longer
                },
            )
        };
        shorter.into_iter().flat_map(extended).collect()
    })
}
