//! The tree of a search that remembers every board that it has reached.

use std::hash::BuildHasher;
use std::ops::Index;

use hashbrown::hash_table::{Entry, HashTable};
use rustc_hash::FxBuildHasher;

use crate::problem::{Child, MoveId};
use crate::tiles::PackedTiles;

/// Enough for most 8-puzzles with a good heuristic, so that those never wait for the tree to grow.
const USUAL_NODES: usize = 7000;

/// A node's place in the order in which they were made.
pub type NodeId = u32;

/// The start's.
pub const ROOT: NodeId = 0;

/// A board, and the way that it was reached.
#[derive(Clone, Copy)]
pub struct TreeNode<T> {
    pub tiles: T,
    pub g: u64,
    pub last_move: MoveId,
    parent: NodeId,
    /// It is in the frontier, and no cheaper way to its board has been found.
    is_waiting: bool,
}

/// What becomes of a child whose board has been reached before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Duplicates {
    Drop,
    /// It takes the earlier node's place if its `g` is less, even if that has been expanded.
    KeepIfCheaper,
}

pub struct SearchTree<T> {
    nodes: Vec<TreeNode<T>>,
    /// The latest node of each board, found by the hash of its tiles.
    reached: HashTable<NodeId>,
    waiting: usize,
}

impl<T: PackedTiles> SearchTree<T> {
    pub fn new(start: T, no_move: MoveId) -> Self {
        let mut nodes = Vec::with_capacity(USUAL_NODES);
        nodes.push(TreeNode {
            tiles: start,
            g: 0,
            last_move: no_move,
            parent: ROOT,
            is_waiting: true,
        });
        let mut reached = HashTable::with_capacity(USUAL_NODES);
        reached.insert_unique(hash(&start), ROOT, |_| hash(&start));
        Self { nodes, reached, waiting: 1 }
    }

    /// Makes a node for a child, unless it is dropped as a duplicate.
    #[inline(always)]
    pub fn add(
        &mut self,
        parent: NodeId,
        child: &Child<T>,
        duplicates: Duplicates,
    ) -> Option<NodeId> {
        let id = self.nodes.len() as NodeId;
        let g = self[parent].g + child.cost;
        let tiles_of = |&id: &NodeId| &self.nodes[id as usize].tiles;
        let is_same = |id: &NodeId| *tiles_of(id) == child.tiles;
        match self.reached.entry(hash(&child.tiles), is_same, |id| hash(tiles_of(id))) {
            Entry::Vacant(place) => drop(place.insert(id)),
            Entry::Occupied(mut place) => {
                let earlier = *place.get();
                if duplicates == Duplicates::Drop || self.nodes[earlier as usize].g <= g {
                    return None;
                }
                *place.get_mut() = id;
                self.take(earlier);
            }
        }
        let last_move = child.route.id;
        self.nodes.push(TreeNode { tiles: child.tiles, g, last_move, parent, is_waiting: true });
        self.waiting += 1;
        Some(id)
    }

    /// Notes that a node has left the frontier. Returns `false` if it had already.
    #[inline]
    pub fn take(&mut self, id: NodeId) -> bool {
        let was_waiting = std::mem::take(&mut self.nodes[id as usize].is_waiting);
        self.waiting -= usize::from(was_waiting);
        was_waiting
    }

    /// How many boards are in the frontier.
    #[inline]
    pub fn waiting(&self) -> usize {
        self.waiting
    }

    /// The most memory that a search holds for these nodes. So many that their IDs would run out count
    /// as too much for any budget.
    #[inline]
    pub fn bytes(&self) -> usize {
        // A node's share of the frontier, and of the hash table while that is being doubled.
        const BESIDE_EACH: usize = 26;
        let has_ids = self.nodes.len() < NodeId::MAX as usize / 2;
        if has_ids {
            self.nodes.len() * (size_of::<TreeNode<T>>() + BESIDE_EACH)
        } else {
            usize::MAX
        }
    }

    /// The moves from the start to a node.
    pub fn path_to(&self, mut id: NodeId) -> Vec<MoveId> {
        let mut path = Vec::new();
        while id != ROOT {
            path.push(self[id].last_move);
            id = self[id].parent;
        }
        path.reverse();
        path
    }
}

#[inline]
fn hash(tiles: &impl PackedTiles) -> u64 {
    FxBuildHasher.hash_one(tiles)
}

impl<T> Index<NodeId> for SearchTree<T> {
    type Output = TreeNode<T>;

    #[inline]
    fn index(&self, id: NodeId) -> &TreeNode<T> {
        &self.nodes[id as usize]
    }
}
