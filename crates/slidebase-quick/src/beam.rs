//! The beam search: at each depth it keeps the boards with the best learnt scores.

use slidebase_board::Move;
use slidebase_cpu::prefetch;

use crate::grid::Grid;
use crate::lineage::Lineage;
use crate::place::Place;
use crate::score::{Geometry, Lanes, MAX_SIDE, Scorer, Tile, WeightLookup};
use crate::selection::{REMEMBERED, Recent, each_move, keep_best, pair_key};

/// A wide level does not fit the cache, so memory is asked for this many children early.
const PREFETCH_AHEAD: usize = 16;

/// A board, but for its tiles.
#[derive(Clone, Copy, Debug)]
pub struct BeamNode {
    hash: u64,
    pub score: i32,
    /// The part of the score that a child inherits, which is all but the blank's.
    tile_score: i32,
    pub blank: Place,
    manhattan: u16,
    parent: u32,
    /// The move from the parent.
    step: Move,
    /// The blank's moves from here, but for the one back.
    moves: u8,
}

/// The boards at one depth.
#[derive(Default)]
pub struct BeamLevel {
    pub nodes: Vec<BeamNode>,
    /// A tile for each cell of each board.
    pub tiles: Vec<Tile>,
    /// For each row of each board, the blank's score in each of its cells. A slide changes one
    /// tile's share of that, which takes two vector instructions for each row.
    blank_scores: Vec<Lanes>,
}

/// The board that has come nearest to the goal.
#[derive(Clone, Copy)]
struct Nearest {
    manhattan: u16,
    depth: usize,
    index: usize,
}

pub struct Beam<'a> {
    grid: &'a Grid,
    scorer: Scorer<'a>,
    width: usize,
    /// Only solutions of fewer moves are wanted.
    to_beat: usize,
    /// The blank's moves from each cell.
    moves: Vec<u8>,
    level: BeamLevel,
    next: BeamLevel,
    scratch_scores: Vec<i32>,
    recent: Recent,
    lineage: Lineage,
    nearest: Nearest,
    best_score: i32,
    /// The levels since the score or the Manhattan distance last fell.
    idle_levels: usize,
}

impl<'a> Beam<'a> {
    /// Whether the score can describe the grid.
    pub fn fits(grid: &Grid) -> bool {
        grid.rows().max(grid.columns()) <= MAX_SIDE
    }

    /// About the most memory that a search takes for each board of its width.
    pub fn bytes_per_board(rows: usize, columns: usize) -> usize {
        let board = rows * columns * size_of::<Tile>() + rows * size_of::<Lanes>();
        let children = 3 * (2 * size_of::<BeamNode>() + size_of::<i32>());
        let hashes = 2 * REMEMBERED * size_of::<u32>();
        // A byte for each move, with room for three times a shuffled board's Manhattan distance.
        let lineage = rows * columns * (rows + columns);
        2 * board + children + hashes + lineage
    }

    pub fn new(grid: &'a Grid, lookup: &'a WeightLookup, width: usize, to_beat: usize) -> Self {
        let scorer = Scorer::new(lookup, Geometry::of(grid));
        let moves = grid.area().places().map(|place| grid.area().moves_from(place)).collect();
        let level = first_level(grid, &scorer);
        Self {
            grid,
            scorer,
            width,
            to_beat,
            moves,
            nearest: Nearest { manhattan: level.nodes[0].manhattan, depth: 0, index: 0 },
            level,
            next: BeamLevel::default(),
            scratch_scores: Vec::new(),
            recent: Recent::new(REMEMBERED * width.max(256)),
            lineage: Lineage::default(),
            best_score: i32::MAX,
            idle_levels: 0,
        }
    }

    pub fn is_solved(&self) -> bool {
        self.nearest.manhattan == 0
    }

    /// Whether it has reached the goal, run out of boards, or stalled.
    pub fn is_over(&self) -> bool {
        let patience = 40 + 4 * (self.grid.rows() + self.grid.columns()) as usize;
        self.is_solved() || self.level.nodes.is_empty() || self.idle_levels > patience
    }

    #[cfg(any(test, feature = "train"))]
    pub fn level(&self) -> &BeamLevel {
        &self.level
    }

    /// The way to the board that came nearest to the goal: each ancestor's index, and its move.
    pub fn best_line(&self) -> Vec<(usize, Move)> {
        self.lineage.ancestors(self.nearest.depth, self.nearest.index)
    }

    /// Goes one move deeper, unless it [is over](Self::is_over). Returns how many boards it scored.
    #[inline(always)]
    pub fn advance(&mut self) -> usize {
        self.list_children();
        self.sift_children();
        let scored = self.next.nodes.len();
        self.score_children();
        keep_best(&mut self.next.nodes, self.width, &mut self.scratch_scores, |node| node.score);
        self.make_boards();
        std::mem::swap(&mut self.level, &mut self.next);
        self.note_progress();
        scored
    }

    /// Lists the boards that are one move away. Their scores are still their parents'.
    #[inline(always)]
    fn list_children(&mut self) {
        let BeamLevel { nodes, tiles, .. } = &self.level;
        let children = &mut self.next.nodes;
        children.clear();
        let boards = tiles.chunks_exact(self.grid.cells());
        for (parent, (node, board)) in (0..).zip(nodes.iter().zip(boards)) {
            for step in each_move(node.moves) {
                let blank = node.blank.after(step);
                let cell = self.grid.cell(blank);
                let before = board[cell];
                let after = before.moved_to(node.blank);
                let hash = node.hash ^ hash_of(before) ^ hash_of(after);
                let change = after.manhattan() - before.manhattan();
                let manhattan = node.manhattan.wrapping_add_signed(change);
                let moves = self.moves[cell] & !(step.opposite().bit() as u8);
                children.push(BeamNode { hash, blank, manhattan, parent, step, moves, ..*node });
            }
        }
    }

    /// Drops the children that were met before, or that cannot lead to a short enough solution.
    #[inline(always)]
    fn sift_children(&mut self) {
        let moves_left = self.to_beat.saturating_sub(self.lineage.depth() + 1);
        let children = &mut self.next.nodes;
        let mut kept = 0;
        for index in 0..children.len() {
            if let Some(later) = children.get(index + PREFETCH_AHEAD) {
                self.recent.prefetch(later.hash);
            }
            let child = children[index];
            let is_new = self.recent.insert(child.hash);
            children[kept] = child;
            kept += usize::from(is_new & (usize::from(child.manhattan) < moves_left));
        }
        children.truncate(kept);
    }

    #[inline(always)]
    fn score_children(&mut self) {
        let cells = self.grid.cells();
        let rows = self.grid.rows() as usize;
        let lookup = self.scorer.lookup;
        let BeamLevel { tiles, blank_scores, .. } = &self.level;
        let blanks_row = |child: &BeamNode| child.parent as usize * rows + child.blank.row as usize;
        for index in 0..self.next.nodes.len() {
            if let Some(later) = self.next.nodes.get(index + PREFETCH_AHEAD) {
                prefetch(tiles, later.parent as usize * cells + self.grid.cell(later.blank));
                prefetch(blank_scores, blanks_row(later));
            }
            let child = &mut self.next.nodes[index];
            let board = &tiles[child.parent as usize * cells..][..cells];
            let blank = child.blank;
            let before = board[self.grid.cell(blank)];
            let after = before.moved_to(blank.after(child.step.opposite()));
            child.tile_score += self.scorer.change(board, before, after);
            let inherited = i32::from(blank_scores[blanks_row(child)][blank.column as usize]);
            let change = lookup.with_blank(after, blank) - lookup.with_blank(before, blank);
            let score = child.tile_score + inherited + change;
            child.score = if child.manhattan == 0 { i32::MIN } else { score };
        }
    }

    /// Writes out the children that are kept.
    #[inline(always)]
    fn make_boards(&mut self) {
        let cells = self.grid.cells();
        let rows = self.grid.rows() as usize;
        let lookup = self.scorer.lookup;
        let kept_moves = self.lineage.add_level(self.level.nodes.len());
        let BeamLevel { nodes, tiles, blank_scores } = &mut self.next;
        tiles.resize(nodes.len() * cells, Tile::BLANK);
        blank_scores.resize(nodes.len() * rows, Lanes::default());
        let boards = tiles.chunks_exact_mut(cells).zip(blank_scores.chunks_exact_mut(rows));
        for (node, (board, blank_scores)) in nodes.iter().zip(boards) {
            let parent = node.parent as usize;
            kept_moves[parent] |= node.step.bit() as u8;

            let parent_board = &self.level.tiles[parent * cells..][..cells];
            let old_blank = node.blank.after(node.step.opposite());
            let before = parent_board[self.grid.cell(node.blank)];
            let after = before.moved_to(old_blank);
            board.copy_from_slice(parent_board);
            board[self.grid.cell(old_blank)] = after;
            board[self.grid.cell(node.blank)] = Tile::BLANK;

            let inherited = &self.level.blank_scores[parent * rows..][..rows];
            for (row, (lanes, inherited)) in blank_scores.iter_mut().zip(inherited).enumerate() {
                let gained = lookup.blank_lanes(after, row);
                let lost = lookup.blank_lanes(before, row);
                *lanes = std::array::from_fn(|lane| inherited[lane] + gained[lane] - lost[lane]);
            }
        }
    }

    #[inline(always)]
    fn note_progress(&mut self) {
        self.idle_levels += 1;
        for (index, node) in self.level.nodes.iter().enumerate() {
            if node.manhattan < self.nearest.manhattan {
                let depth = self.lineage.depth();
                self.nearest = Nearest { manhattan: node.manhattan, depth, index };
                self.idle_levels = 0;
            }
            if node.score < self.best_score {
                self.best_score = node.score;
                self.idle_levels = 0;
            }
        }
    }
}

/// Only differences of hashes and of scores matter, so the first board's are zero.
fn first_level(grid: &Grid, scorer: &Scorer) -> BeamLevel {
    let blank = grid.blank();
    let tile = |place| if place == blank { Tile::BLANK } else { Tile::new(place, grid[place]) };
    let tiles: Vec<Tile> = grid.area().places().map(tile).collect();
    let blank_scores = (0..grid.rows()).map(|row| scorer.of_blank(&tiles, row)).collect();
    let first = BeamNode {
        hash: 0,
        score: 0,
        tile_score: 0,
        blank,
        manhattan: grid.manhattan() as u16,
        parent: 0,
        step: Move::Up,
        moves: grid.area().moves_from(blank),
    };
    BeamLevel { nodes: vec![first], tiles, blank_scores }
}

#[inline(always)]
fn hash_of(tile: Tile) -> u64 {
    pair_key(tile.row().0, tile.column().0)
}
