//! A beam search whose cost does not depend on the size of the board.

use slidebase_board::Move;

use super::marks::MarkedGrid;
use super::remoteness::remoteness;
use super::score::TrailScore;
use super::tree::{MoveTree, Twig};
use crate::grid::Grid;
use crate::selection::{REMEMBERED, Recent, each_move, keep_best, scatter};

/// The levels that a search goes on for without finding a better board.
const PATIENCE: usize = 50;

#[derive(Clone, Copy)]
pub struct TrailNode {
    hash: u64,
    score: i32,
    /// What the beam keeps boards by. It is the score, and more for each step that a tile has left, the
    /// further behind the beam that tile's home is.
    pub rank: i32,
    manhattan: u32,
    /// How the sum of each tile's steps from home, times the remoteness of that home, has changed.
    remote_steps: i32,
    blank_remoteness: i32,
    /// While it is a child that may yet be dropped, its parent's.
    pub twig: Twig,
    /// The move from the parent.
    step: Move,
    /// The blank's moves from here, but for the one back.
    moves: u8,
}

pub struct TrailBeam<'a> {
    pub board: MarkedGrid,
    pub tree: MoveTree,
    pub level: Vec<TrailNode>,
    children: Vec<TrailNode>,
    score: &'a TrailScore,
    remoteness: Vec<i32>,
    width: usize,
    /// Only a solution of fewer moves than this is wanted, counted from the present level.
    to_beat: usize,
    scratch_ranks: Vec<i32>,
    recent: Recent,
    /// The board with the least score so far.
    best: TrailNode,
    idle_levels: usize,
}

impl<'a> TrailBeam<'a> {
    /// About the most memory that a search takes for each board of its width.
    pub fn bytes_per_board(manhattan: usize) -> usize {
        let levels = 2 * manhattan + PATIENCE;
        // A growing list may have room for twice its items.
        2 * levels * MoveTree::BYTES_PER_TWIG
    }

    pub fn new(grid: &Grid, score: &'a TrailScore, width: usize, to_beat: usize) -> Self {
        let first = TrailNode {
            hash: 0,
            score: 0,
            rank: 0,
            manhattan: grid.manhattan(),
            remote_steps: 0,
            blank_remoteness: 0,
            twig: Twig::ROOT,
            step: Move::Up,
            moves: grid.area().moves_from(grid.blank()),
        };
        Self {
            board: MarkedGrid::new(grid.clone()),
            tree: MoveTree::default(),
            level: vec![first],
            children: Vec::new(),
            score,
            remoteness: remoteness(grid),
            width,
            to_beat,
            scratch_ranks: Vec::new(),
            recent: Recent::new(REMEMBERED * width.max(256)),
            best: first,
            idle_levels: 0,
        }
    }

    pub fn is_solved(&self) -> bool {
        self.best.manhattan == 0
    }

    /// Whether it has reached the goal, run out of boards, or stalled.
    pub fn is_over(&self) -> bool {
        self.is_solved() || self.level.is_empty() || self.idle_levels > PATIENCE
    }

    /// The way to the best board: each twig, and the move that leads to it.
    pub fn best_line(&self) -> Vec<(Twig, Move)> {
        self.tree.way_to(self.best.twig)
    }

    /// Goes one move deeper, unless it [is over](Self::is_over). Returns how many boards it scored.
    pub fn advance(&mut self) -> usize {
        let leader = self.level.iter().min_by_key(|node| node.rank);
        let front = leader.map_or(0, |node| node.blank_remoteness);
        self.to_beat = self.to_beat.saturating_sub(1);
        self.children.clear();
        // The board is still near the last twig of the level, so it starts there.
        while let Some(parent) = self.level.pop() {
            self.tree.visit(parent.twig, |step| self.board.slide(step));
            for step in each_move(parent.moves) {
                self.add_child(&parent, step, front);
            }
        }
        let scored = self.children.len();
        keep_best(&mut self.children, self.width, &mut self.scratch_ranks, |child| child.rank);
        std::mem::swap(&mut self.level, &mut self.children);
        self.idle_levels += 1;
        for node in &mut self.level {
            node.twig = self.tree.add(node.twig, node.step);
            if node.score < self.best.score {
                self.best = *node;
                self.idle_levels = 0;
            }
        }
        scored
    }

    /// `front` is the remoteness of the beam as a whole.
    #[inline(always)]
    fn add_child(&mut self, parent: &TrailNode, step: Move, front: i32) {
        let grid = &self.board.grid;
        let to = grid.blank();
        let from = to.after(step);
        let home = grid[from];
        let change = to.distance(home) as i32 - from.distance(home) as i32;
        let manhattan = parent.manhattan.wrapping_add_signed(change);
        let key = |place| scatter((grid.cell(home) * grid.cells() + grid.cell(place)) as u64);
        let hash = parent.hash ^ key(from) ^ key(to);
        if manhattan as usize >= self.to_beat || !self.recent.insert(hash) {
            return;
        }
        let score = parent.score + self.score.change(&self.board, step);
        let remote_steps = parent.remote_steps + change * self.remoteness[grid.cell(home)];
        let rank = score + (remote_steps - front * manhattan as i32) / 2;
        self.children.push(TrailNode {
            hash,
            score: if manhattan == 0 { i32::MIN } else { score },
            rank: if manhattan == 0 { i32::MIN } else { rank },
            manhattan,
            remote_steps,
            blank_remoteness: self.remoteness[grid.cell(from)],
            twig: parent.twig,
            step,
            moves: grid.area().moves_from(from) & !(step.opposite().bit() as u8),
        });
    }
}
