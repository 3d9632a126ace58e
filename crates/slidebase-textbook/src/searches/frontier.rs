//! The frontier of a best-first search.
//!
//! A book would use a binary heap. Here very many nodes have the same `f`, so a list for each `f` does
//! the same job in much less time.

use std::collections::BTreeMap;
use std::mem::replace;

use super::nodes::NodeId;

/// A node that waits its turn.
#[derive(Clone, Copy)]
pub struct Queued {
    pub id: NodeId,
    pub h: i32,
}

/// The nodes that have one `f`. The last is the next to go.
#[derive(Default)]
struct Layer {
    nodes: Vec<Queued>,
    is_sorted: bool,
}

/// Gives out the node with the least `f`. Of those it takes the one with the lowest `h`, and then the oldest.
///
/// A layer is sorted only once, when the search first comes to it. Any nodes that join it after that go
/// ahead of the rest. In plain A* that is their rightful place: they are children of its best node, and
/// so have a lower `h`.
pub struct PriorityQueue {
    /// The `f` of the `front`, which is below that of every other layer.
    least_f: i64,
    front: Layer,
    /// How many of the front's nodes were there before the latest expansion.
    older: usize,
    others: BTreeMap<i64, Layer>,
}

impl PriorityQueue {
    pub fn new(f: i64, node: Queued) -> Self {
        let front = Layer { nodes: vec![node], is_sorted: true };
        Self { least_f: f, front, older: 0, others: BTreeMap::new() }
    }

    #[inline(always)]
    pub fn push(&mut self, f: i64, node: Queued) {
        if f > self.least_f {
            self.others.entry(f).or_default().nodes.push(node);
            return;
        }
        if f < self.least_f {
            self.put_front_back(f);
        }
        let nodes = &mut self.front.nodes;
        let mut place = nodes.len();
        nodes.push(node);
        while place > self.older && nodes[place - 1].h <= node.h {
            nodes.swap(place - 1, place);
            place -= 1;
        }
    }

    /// The next node, with its `f`.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(i64, Queued)> {
        while self.front.nodes.is_empty() {
            self.bring_layer_forward()?;
        }
        self.older = self.front.nodes.len() - 1;
        Some((self.least_f, self.front.nodes.pop()?))
    }

    /// Only a weight, a greedy search or an inconsistent heuristic makes `f` fall.
    #[cold]
    fn put_front_back(&mut self, lower_f: i64) {
        let front = replace(&mut self.front, Layer { nodes: Vec::new(), is_sorted: true });
        self.others.insert(self.least_f, front);
        self.least_f = lower_f;
        self.older = 0;
    }

    #[cold]
    fn bring_layer_forward(&mut self) -> Option<()> {
        (self.least_f, self.front) = self.others.pop_first()?;
        if !self.front.is_sorted {
            self.front.nodes.sort_by_key(|node| node.h);
            self.front.nodes.reverse();
            self.front.is_sorted = true;
        }
        Some(())
    }
}
