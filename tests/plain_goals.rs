//! A plain search for any goal, over whole boards. Nothing here uses slidebase.

#![allow(dead_code, reason = "each crate's tests use a part")]

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, HashMap, HashSet};

use crate::plain::{Dice, Tiles};

/// A puzzle, both as a user would ask for it and as plain rules.
#[derive(Clone, Debug)]
pub struct Rules {
    pub rows: usize,
    pub columns: usize,
    pub goal: String,
    pub metric: String,
    /// A board that meets the goal.
    pub solved: Tiles,
    /// For each cell, the tiles that may end there.
    allowed: Vec<Vec<u8>>,
    /// By tile, from the blank on.
    costs: Vec<u32>,
}

/// A move: the letter of each step, its cost and the board after it.
pub struct PlainMove {
    pub letters: String,
    pub cost: u32,
    pub board: Tiles,
}

pub const KINDS: [&str; 6] = ["usual", "part", "rows", "fringe", "alike", "blanks"];
pub const METRICS: [&str; 4] = ["stm", "mtm", "heavy", "costs"];

/// Every kind of goal with every metric that it can have.
pub fn combinations() -> impl Iterator<Item = (&'static str, &'static str)> {
    let all = KINDS.into_iter().flat_map(|kind| METRICS.map(|metric| (kind, metric)));
    all.filter(|&combination| combination != ("blanks", "mtm"))
}

pub fn written(cells: &[impl ToString], columns: usize) -> String {
    let cells: Vec<String> = cells.iter().map(ToString::to_string).collect();
    cells.chunks(columns).map(|row| row.join(" ")).collect::<Vec<_>>().join("/")
}

impl Rules {
    pub fn random(dice: &mut Dice, rows: usize, columns: usize, kind: &str, metric: &str) -> Self {
        let cells = rows * columns;
        let blank = dice.below(cells);
        let mut solved = dice.tiles(cells, blank);
        let kinds = 1 + dice.below((cells - 2).min(8)) as u8;
        let blanks = 2 + dice.below(cells / 3) as u8;
        for (cell, tile) in solved.iter_mut().enumerate() {
            match kind {
                "alike" if *tile > 0 => *tile = 1 + *tile % kinds,
                "blanks" if *tile < blanks => *tile = 0,
                "rows" | "fringe" => *tile = ((cell + 1) % cells) as u8,
                _ => {}
            }
        }
        let is_free: Vec<bool> = (0..cells).map(|_| kind == "part" && dice.below(2) == 0).collect();
        let label = |cell: usize| match kind {
            "rows" if cell + 1 < cells => cells + cell / columns,
            "fringe" if cell + 1 < cells => cells + (cell / columns).min(cell % columns),
            _ => cell,
        };
        let may_come_from =
            |cell: usize, other: usize| is_free[cell] || label(cell) == label(other);
        let allowed_in = |cell| {
            (0..cells)
                .filter(|&other| may_come_from(cell, other))
                .map(|other| solved[other])
                .collect()
        };
        let word = |cell: usize| if is_free[cell] { "?".into() } else { solved[cell].to_string() };
        let board = written(&(0..cells).map(word).collect::<Vec<_>>(), columns);
        let mut cost = |tile: u8| match metric {
            "heavy" => tile.into(),
            "costs" => [1, 1, 2, 7, 300][dice.below(5)],
            _ => 1,
        };
        let costs: Vec<u32> = (0..=*solved.iter().max().unwrap()).map(&mut cost).collect();
        Self {
            rows,
            columns,
            goal: if matches!(kind, "rows" | "fringe") { kind.into() } else { board },
            metric: if metric == "costs" {
                format!("costs {}", written(&costs[1..], cells))
            } else {
                metric.into()
            },
            allowed: (0..cells).map(allowed_in).collect(),
            solved,
            costs,
        }
    }

    pub fn size(&self) -> String {
        format!("{}x{}", self.rows, self.columns)
    }

    pub fn is_met_by(&self, board: &[u8]) -> bool {
        board.iter().zip(&self.allowed).all(|(tile, allowed)| allowed.contains(tile))
    }

    pub fn shuffled(&self, dice: &mut Dice) -> Tiles {
        dice.order(self.solved.len()).into_iter().map(|cell| self.solved[cell as usize]).collect()
    }

    /// In the order u, d, l, r, then by the blank's cell, and then the shortest first.
    pub fn moves(&self, board: &[u8]) -> Vec<PlainMove> {
        let mut moves = Vec::new();
        for letter in "udlr".chars() {
            for blank in (0..board.len()).filter(|&cell| board[cell] == 0) {
                let mut board = board.to_vec();
                let mut letters = String::new();
                let mut cell = blank;
                while let Some(cost) = self.step(&mut board, &mut cell, letter) {
                    letters.push(letter);
                    moves.push(PlainMove { letters: letters.clone(), cost, board: board.clone() });
                    if self.metric != "mtm" {
                        break;
                    }
                }
            }
        }
        moves
    }

    /// Moves the blank in `cell`, and returns the cost of the tile that slid.
    pub fn step(&self, board: &mut [u8], cell: &mut usize, letter: char) -> Option<u32> {
        let next = crate::plain::neighbour(*cell, self.columns, board.len(), letter)?;
        if board[*cell] != 0 || board[next] == 0 {
            return None;
        }
        board.swap(*cell, next);
        Some(self.costs[usize::from(board[std::mem::replace(cell, next)])])
    }

    /// Every order of the tiles.
    pub fn boards(&self) -> Vec<Tiles> {
        let orders = crate::plain::arrangements(self.solved.len());
        let arranged = orders
            .iter()
            .map(|order| order.iter().map(|&cell| self.solved[usize::from(cell)]).collect());
        let mut boards: Vec<Tiles> = arranged.collect::<HashSet<_>>().into_iter().collect();
        boards.sort();
        boards
    }

    /// Dijkstra's search, from every board that meets the goal.
    pub fn distances(&self) -> HashMap<Tiles, u32> {
        let goals = self.boards().into_iter().filter(|board| self.is_met_by(board));
        let mut queue: BinaryHeap<_> = goals.map(|board| Reverse((0, board))).collect();
        let mut distances = HashMap::new();
        while let Some(Reverse((distance, board))) = queue.pop() {
            if let Entry::Vacant(unknown) = distances.entry(board.clone()) {
                unknown.insert(distance);
                queue.extend(
                    self.moves(&board)
                        .into_iter()
                        .map(|next| Reverse((distance + next.cost, next.board))),
                );
            }
        }
        distances
    }

    /// The moves that start a shortest solution.
    pub fn best_moves(&self, board: &[u8], distances: &HashMap<Tiles, u32>) -> Vec<PlainMove> {
        let mut moves = self.moves(board);
        moves.retain(|next| next.cost + distances[&next.board] == distances[board]);
        moves
    }

    /// The first shortest solution.
    pub fn first_solution(&self, board: &[u8], distances: &HashMap<Tiles, u32>) -> Vec<PlainMove> {
        let first = |board: &[u8]| self.best_moves(board, distances).into_iter().next();
        std::iter::successors(first(board), |last| first(&last.board)).collect()
    }

    pub fn count_solutions(&self, board: &[u8], distances: &HashMap<Tiles, u32>) -> u64 {
        let through = self.best_moves(board, distances).into_iter();
        through.map(|next| self.count_solutions(&next.board, distances)).sum::<u64>().max(1)
    }
}
