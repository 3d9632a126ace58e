//! The start of a search's tree, for showing how it works.

use slidebase_board::{Position, Steps};

use crate::guidance::{SearchHeuristic, UNIT};
use crate::problem::MoveId;
use crate::searches::PlainSearch;
use crate::tally::SearchEvent;
use crate::tiles::PackedTiles;

/// The boards of a search's first expansions, and their children. A child that was dropped as a duplicate
/// is left out. A search that goes in rounds has a tree for each.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    /// In the order in which they were made.
    pub(crate) boards: Vec<TracedBoard>,
}

/// A node of the search tree.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TracedBoard {
    /// Its board.
    pub board: Position,
    /// The cost from the start.
    pub g: u64,
    /// The heuristic's value, which is 0 for a search that uses none.
    pub h: f64,
    /// Their sum, with any weight. For greedy search it is `h` alone.
    pub f: f64,
    /// The moves from the start.
    pub steps: Steps,
    /// Its round's bound, in a search that has rounds.
    pub bound: Option<f64>,
    /// Its place among the expansions, from 1, if it is one of them.
    pub expansion: Option<usize>,
    pub(crate) parent: Option<usize>,
    /// The move from its parent.
    pub(crate) last_steps: Steps,
    last_move: MoveId,
    pub(crate) is_goal: bool,
    pub(crate) is_cut_off: bool,
}

impl Trace {
    /// Replays what the search has told its tally.
    pub(crate) fn of<T: PackedTiles, H: SearchHeuristic<T>>(
        search: &mut PlainSearch<T, H>,
    ) -> Self {
        let mut boards = Vec::new();
        let mut expansions = 0;
        let mut parent = 0;
        for event in std::mem::take(&mut search.tally.events) {
            match event {
                SearchEvent::Started { bound } => {
                    let bound = bound.map(|bound| bound as f64 / UNIT as f64);
                    boards.push(TracedBoard { bound, ..traced(search, search.start, 0) });
                }
                SearchEvent::Expanded { tiles, g } => {
                    // Of the nodes that fit, a depth-first search takes the latest. Any other has one.
                    let board = search.problem.position(&tiles);
                    let fits = |node: &TracedBoard| {
                        node.expansion.is_none() && node.g == g && node.board == board
                    };
                    parent = boards.iter().rposition(fits).expect("it was kept before");
                    expansions += 1;
                    boards[parent].expansion = Some(expansions);
                }
                SearchEvent::Kept(last_move) | SearchEvent::CutOff(last_move) => {
                    let child = traced_child(search, &boards[parent], last_move);
                    let is_cut_off = matches!(event, SearchEvent::CutOff(_));
                    boards.push(TracedBoard { parent: Some(parent), is_cut_off, ..child });
                }
            }
        }
        Self { boards }
    }

    /// The boards that were expanded, in that order.
    pub fn expansions(&self) -> Vec<&TracedBoard> {
        let mut expanded: Vec<_> =
            self.boards.iter().filter(|node| node.expansion.is_some()).collect();
        expanded.sort_by_key(|node| node.expansion);
        expanded
    }
}

/// A node that has no parent yet.
fn traced<T: PackedTiles, H: SearchHeuristic<T>>(
    search: &mut PlainSearch<T, H>,
    tiles: T,
    g: u64,
) -> TracedBoard {
    let h = search.heuristic.h(&tiles);
    TracedBoard {
        board: search.problem.position(&tiles),
        g,
        h: f64::from(h) / H::PER_MOVE as f64,
        f: search.weighting.f(g, h) as f64 / UNIT as f64,
        steps: Steps::default(),
        bound: None,
        expansion: None,
        parent: None,
        last_steps: Steps::default(),
        last_move: search.no_move,
        is_goal: search.problem.is_goal(&tiles),
        is_cut_off: false,
    }
}

fn traced_child<T: PackedTiles, H: SearchHeuristic<T>>(
    search: &mut PlainSearch<T, H>,
    parent: &TracedBoard,
    last_move: MoveId,
) -> TracedBoard {
    let mut children = search.problem.children(T::of(&parent.board), parent.last_move);
    let child = children.find(|child| child.route.id == last_move).expect("the search made it");
    let last_steps = search.problem.steps(&[last_move]);
    let mut steps = parent.steps.clone();
    steps.append(&last_steps);
    let node = traced(search, child.tiles, parent.g + child.cost);
    TracedBoard { steps, last_steps, last_move, bound: parent.bound, ..node }
}
