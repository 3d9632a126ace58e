//! A short beam search in a window around the blank, for the moves that lower the potentials most.

use slidebase_board::Move;

use super::potential::Potentials;
use crate::grid::Grid;
use crate::lineage::Lineage;
use crate::place::{Area, Place};
use crate::selection::{Recent, each_move, keep_best, pair_key, scatter};

/// A byte then numbers a window's cells, and its tiles by the cells where they started.
const WINDOW_CELLS: usize = 256;
type Window = [u8; WINDOW_CELLS];

/// How far each search looks.
const DEPTH: usize = 48;
/// Its last moves are short-sighted, so only the first are made.
pub const MOVES_MADE: usize = 32;

#[derive(Clone, Copy)]
struct WindowNode {
    hash: u64,
    score: i32,
    parent: u32,
    blank: u8,
    step: Move,
    /// The blank's moves from here, but for the one back.
    moves: u8,
}

/// A window's tiles and cells, as they are when a search starts.
struct Surroundings {
    /// Counted from the window's corner.
    homes: [Place; WINDOW_CELLS],
    heat: [i32; WINDOW_CELLS],
    /// Added to the score of a board whose blank is in the cell.
    slope: [i32; WINDOW_CELLS],
    blank: u8,
}

/// The beam search, with the memory that it uses again and again.
pub struct Lookahead<'a> {
    width: usize,
    potentials: &'a Potentials,
    /// The window, with its corner at the origin.
    shape: Area,
    places: [Place; WINDOW_CELLS],
    moves: [u8; WINDOW_CELLS],
    recent: Recent,
    parents: Vec<WindowNode>,
    children: Vec<WindowNode>,
    parent_windows: Vec<Window>,
    child_windows: Vec<Window>,
    scratch_scores: Vec<i32>,
}

impl<'a> Lookahead<'a> {
    pub fn new(grid: &Grid, potentials: &'a Potentials, width: usize) -> Self {
        let cells = WINDOW_CELLS as i16;
        let rows = grid.rows().min(cells.isqrt().max(cells / grid.columns()));
        let shape = Area::at(Place::default(), rows, grid.columns().min(cells / rows));
        let mut places = [Place::default(); WINDOW_CELLS];
        for (cell, place) in shape.places().enumerate() {
            places[cell] = place;
        }
        Self {
            width,
            potentials,
            shape,
            places,
            moves: places.map(|place| shape.moves_from(place)),
            recent: Recent::new(16 * width.max(64)),
            parents: Vec::new(),
            children: Vec::new(),
            parent_windows: vec![[0; WINDOW_CELLS]; width],
            child_windows: vec![[0; WINDOW_CELLS]; width],
            scratch_scores: Vec::new(),
        }
    }

    /// About how many boards a search generates.
    pub fn nodes_per_search(&self) -> usize {
        3 * self.width * DEPTH
    }

    /// The next moves. Each search has its own `serial`, so that their hashes differ.
    #[inline(always)]
    pub fn best_moves(
        &mut self,
        grid: &Grid,
        heat: &[i32],
        cancelled_percent: i64,
        serial: usize,
    ) -> Vec<Move> {
        let surroundings = self.look_around(grid, heat, cancelled_percent);
        let blank = surroundings.blank;
        let moves = self.moves[usize::from(blank)];
        let hash = scatter(serial as u64);
        self.parents.clear();
        self.parents.push(WindowNode { hash, score: 0, parent: 0, blank, step: Move::Up, moves });
        self.parent_windows[0] = std::array::from_fn(|cell| cell as u8);
        let mut lineage = Lineage::default();
        for _ in 0..DEPTH {
            self.list_children(&surroundings);
            if self.children.is_empty() {
                break;
            }
            keep_best(&mut self.children, self.width, &mut self.scratch_scores, |child| {
                child.score
            });
            self.descend(lineage.add_level(self.parents.len()));
        }
        let best = (0..self.parents.len()).min_by_key(|&index| self.parents[index].score);
        let line = lineage.ancestors(lineage.depth(), best.unwrap_or(0));
        line.into_iter().take(MOVES_MADE).map(|(_, step)| step).collect()
    }

    fn look_around(&self, grid: &Grid, heat: &[i32], cancelled_percent: i64) -> Surroundings {
        let rows = self.shape.rows();
        let columns = self.shape.columns();
        let top = (grid.blank().row - rows / 2).clamp(0, grid.rows() - rows);
        let left = (grid.blank().column - columns / 2).clamp(0, grid.columns() - columns);
        let corner = Place::new(top, left);
        let blank = grid.blank().relative_to(corner);
        let mut surroundings = Surroundings {
            homes: [Place::default(); WINDOW_CELLS],
            heat: [0; WINDOW_CELLS],
            slope: [0; WINDOW_CELLS],
            blank: (blank.row * columns + blank.column) as u8,
        };
        for (cell, place) in Area::at(corner, rows, columns).places().enumerate() {
            surroundings.homes[cell] = grid[place].relative_to(corner);
            surroundings.heat[cell] = heat[grid.cell(place)];
        }
        let by_row =
            self.slope(&surroundings.homes, Move::Down, |place| place.row, cancelled_percent);
        let by_column =
            self.slope(&surroundings.homes, Move::Right, |place| place.column, cancelled_percent);
        for (slope, place) in surroundings.slope.iter_mut().zip(self.shape.places()) {
            *slope = by_row[place.row as usize] + by_column[place.column as usize];
        }
        surroundings
    }

    /// Most tiles near a wall want to leave it, so the blank would be drawn to the corners and stay
    /// there. This is what cancels that pull: for each line, how much average tiles would gain if
    /// the blank came there from the first.
    fn slope(
        &self,
        homes: &[Place],
        forwards: Move,
        line_of: fn(Place) -> i16,
        cancelled_percent: i64,
    ) -> Vec<i32> {
        let lines = line_of(self.shape.last) as usize + 1;
        let mut gains = vec![0_i64; lines];
        let mut counts = vec![0; lines];
        for (place, &home) in self.shape.places().zip(homes) {
            for start in [place.after(forwards.opposite()), place] {
                let end = start.after(forwards);
                if self.shape.contains(start) && self.shape.contains(end) {
                    let gain = self.potentials.of(end, home) - self.potentials.of(start, home);
                    gains[line_of(end) as usize] += i64::from(gain);
                    counts[line_of(end) as usize] += 1;
                }
            }
        }
        let mut slope = vec![0; lines];
        for line in 1..lines {
            let mean_gain = gains[line] / counts[line];
            slope[line] = slope[line - 1] + (mean_gain * cancelled_percent / 100) as i32;
        }
        slope
    }

    #[inline(always)]
    fn list_children(&mut self, Surroundings { homes, heat, slope, .. }: &Surroundings) {
        let columns = self.shape.columns() as u8;
        let cell_changes = [columns.wrapping_neg(), columns, 1_u8.wrapping_neg(), 1];
        self.children.resize(3 * self.parents.len() + 1, self.parents[0]);
        let mut count = 0;
        for (parent, (node, window)) in (0..).zip(self.parents.iter().zip(&self.parent_windows)) {
            let to = usize::from(node.blank);
            for step in each_move(node.moves) {
                let blank = node.blank.wrapping_add(cell_changes[step as usize]);
                let from = usize::from(blank);
                let tile = window[from];
                let home = homes[usize::from(tile)];
                let potential =
                    |cell: usize| self.potentials.of(self.places[cell], home) - slope[cell];
                let score = node.score + potential(to) - potential(from) + heat[from];
                let hash = node.hash ^ pair_key(tile, node.blank) ^ pair_key(tile, blank);
                let moves = self.moves[from] & !(step.opposite().bit() as u8);
                self.children[count] = WindowNode { hash, score, parent, blank, step, moves };
                count += usize::from(self.recent.insert(hash));
            }
        }
        self.children.truncate(count);
    }

    /// Makes the children the parents.
    #[inline(always)]
    fn descend(&mut self, kept_moves: &mut [u8]) {
        for (child, window) in self.children.iter().zip(&mut self.child_windows) {
            let parent = child.parent as usize;
            kept_moves[parent] |= child.step.bit() as u8;
            let parent_window = &self.parent_windows[parent];
            *window = *parent_window;
            let old_blank = usize::from(self.parents[parent].blank);
            window[old_blank] = parent_window[usize::from(child.blank)];
        }
        std::mem::swap(&mut self.parents, &mut self.children);
        std::mem::swap(&mut self.parent_windows, &mut self.child_windows);
    }
}
