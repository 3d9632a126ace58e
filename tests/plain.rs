//! The answers that every crate's tests are tested against. Nothing here uses slidebase.

#![allow(dead_code, reason = "each crate's tests use a part")]

use std::collections::{HashMap, VecDeque};

pub type Tiles = Vec<u8>;

/// Every size of up to 12 cells.
pub fn small_sizes<Size: std::str::FromStr>() -> impl Iterator<Item = Size> {
    "2x2 2x3 2x4 2x5 2x6 3x2 3x3 3x4 4x2 4x3 5x2 6x2".split(' ').flat_map(str::parse)
}

/// The tiles after the blank goes the way of `letter`.
pub fn slide(tiles: &[u8], columns: usize, letter: char) -> Option<Tiles> {
    let blank = tiles.iter().position(|&tile| tile == 0)?;
    let target = neighbour(blank, columns, tiles.len(), letter)?;
    let mut tiles = tiles.to_vec();
    tiles.swap(blank, target);
    Some(tiles)
}

pub fn neighbour(cell: usize, columns: usize, cells: usize, letter: char) -> Option<usize> {
    match letter {
        'u' if cell >= columns => Some(cell - columns),
        'd' if cell + columns < cells => Some(cell + columns),
        'l' if !cell.is_multiple_of(columns) => Some(cell - 1),
        'r' if cell % columns + 1 < columns => Some(cell + 1),
        _ => None,
    }
}

/// Makes a solvable board unsolvable, and the other way round.
pub fn swap_two_tiles(tiles: &mut [u8]) {
    let cell = |wanted: u8| tiles.iter().position(|&tile| tile == wanted).unwrap();
    tiles.swap(cell(1), cell(2));
}

/// Whether a board can reach the goal `ordered`, by the textbook's count of inversions. A Fenwick
/// tree does the counting, so that a million tiles are quick.
pub fn is_solvable(tiles: &[usize], columns: usize) -> bool {
    let mut tree = vec![0; tiles.len()];
    let mut inversions = 0;
    for &tile in tiles.iter().rev().filter(|&&tile| tile != 0) {
        let mut node = tile;
        while node > 0 {
            inversions += tree[node];
            node &= node - 1;
        }
        node = tile;
        while node < tree.len() {
            tree[node] += 1;
            node += node & node.wrapping_neg();
        }
    }
    let rows_below_blank = tiles.iter().rev().position(|&tile| tile == 0).unwrap() / columns;
    (inversions + rows_below_blank * (columns + 1)).is_multiple_of(2)
}

pub fn replay(tiles: &[u8], columns: usize, letters: &str) -> Option<Tiles> {
    letters.chars().try_fold(tiles.to_vec(), |tiles, letter| slide(&tiles, columns, letter))
}

/// Like `replay`, for any number of tiles and moves.
pub fn replay_in_place(
    mut tiles: Vec<u32>,
    columns: usize,
    letters: impl Iterator<Item = char>,
) -> Option<Vec<u32>> {
    let mut blank = tiles.iter().position(|&tile| tile == 0)?;
    for letter in letters {
        let target = neighbour(blank, columns, tiles.len(), letter)?;
        tiles.swap(blank, target);
        blank = target;
    }
    Some(tiles)
}

pub fn manhattan(tiles: &[u32], goal: &[u32], columns: usize) -> usize {
    let homes: HashMap<u32, usize> = goal.iter().copied().zip(0..).collect();
    let moved = tiles.iter().zip(0..).filter(|&(&tile, _)| tile != 0);
    moved.map(|(tile, cell)| steps_between(cell, homes[tile], columns)).sum()
}

fn steps_between(one: usize, other: usize, columns: usize) -> usize {
    (one / columns).abs_diff(other / columns) + (one % columns).abs_diff(other % columns)
}

#[derive(Clone, Default)]
pub struct Known {
    pub distance: usize,
    /// The first shortest solution in the search's order.
    pub solution: String,
    pub solutions: u64,
}

/// Breadth-first search from `goal`, with a queue and a hash map.
pub fn search(goal: &[u8], columns: usize, order: &str) -> HashMap<Tiles, Known> {
    search_pushing(goal, columns, order, 1)
}

/// The first shortest solution in the order u, d, l, r, by IDA* with Manhattan distance.
pub fn ida_star(start: &[u8], goal: &[u8], columns: usize) -> String {
    let home = |tile: usize| goal.iter().position(|&other| usize::from(other) == tile).unwrap();
    let gap = |one, other| steps_between(one, other, columns);
    let gaps_of = |tile| (0..goal.len()).map(|cell| gap(cell, home(tile)) * tile.min(1)).collect();
    let gaps: Vec<Vec<usize>> = (0..goal.len()).map(gaps_of).collect();
    let estimate = |tiles: &[u8]| tiles.iter().zip(0..).map(|(&t, c)| gaps[t as usize][c]).sum();

    let mut path = String::new();
    (0..).find(|&bound| descend(start, columns, bound, &estimate, &mut path));
    path
}

fn descend(
    tiles: &[u8],
    columns: usize,
    bound: usize,
    estimate: &impl Fn(&[u8]) -> usize,
    path: &mut String,
) -> bool {
    match estimate(tiles) {
        0 => return true,
        needed if path.len() + needed > bound => return false,
        _ => {}
    }
    for (letter, opposite) in "udlr".chars().zip("durl".chars()) {
        let next = slide(tiles, columns, letter).filter(|_| !path.ends_with(opposite));
        path.push(letter);
        if next.is_some_and(|next| descend(&next, columns, bound, estimate, path)) {
            return true;
        }
        path.pop();
    }
    false
}

/// Every order of the numbers below `cells`.
pub fn arrangements(cells: usize) -> Vec<Tiles> {
    (0..cells).fold(vec![vec![]], |shorter, tile| {
        let insert = |tiles: &Tiles, at| [&tiles[..at], &[tile as u8], &tiles[at..]].concat();
        shorter.iter().flat_map(|tiles| (0..=tile).map(move |at| insert(tiles, at))).collect()
    })
}

/// A seeded generator, good enough to pick test cases.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    /// The numbers below `count`, shuffled.
    pub fn order(&mut self, count: usize) -> Vec<u32> {
        let mut numbers: Vec<u32> = (0..count as u32).collect();
        for last in 1..count {
            numbers.swap(last, self.below(last + 1));
        }
        numbers
    }

    /// Shuffled tiles, with the blank in the given cell.
    pub fn tiles(&mut self, cells: usize, blank: usize) -> Tiles {
        let mut tiles = Vec::new();
        for tile in 1..cells {
            tiles.insert(self.below(tile), tile as u8);
        }
        tiles.insert(blank, 0);
        tiles
    }

    /// The tiles after random moves, none of which undoes the one before.
    pub fn scramble(&mut self, tiles: &[u8], columns: usize, moves: usize) -> Tiles {
        let mut trail = vec![tiles.to_vec(); 2];
        while trail.len() < moves + 2 {
            let next = slide(&trail[trail.len() - 1], columns, b"udlr"[self.below(4)].into());
            trail.extend(next.filter(|next| *next != trail[trail.len() - 2]));
        }
        trail.pop().unwrap()
    }
}

/// A row of `depths.tsv`.
pub struct Depths {
    pub shape: &'static str,
    pub blank: usize,
    pub counts: Vec<usize>,
}

pub fn depths() -> impl Iterator<Item = Depths> {
    include_str!("depths.tsv").lines().filter(|line| line.starts_with(char::is_numeric)).map(
        |row| {
            let [shape, blank, _, counts] = row.split('\t').collect::<Vec<_>>()[..] else {
                panic!()
            };
            let counts = counts.split(',').map(|count| count.parse().unwrap()).collect();
            Depths { shape, blank: blank.parse().unwrap(), counts }
        },
    )
}

/// Each move's letters and result: by `order`, and the shortest slide first.
pub fn pushes(tiles: &[u8], columns: usize, order: &str, most: usize) -> Vec<(String, Tiles)> {
    let runs =
        order.chars().flat_map(|letter| (1..=most).map(move |n| letter.to_string().repeat(n)));
    runs.filter_map(|run| replay(tiles, columns, &run).map(|next| (run, next))).collect()
}

/// Like `search`, where one move pushes up to `most` tiles.
pub fn search_pushing(
    goal: &[u8],
    columns: usize,
    order: &str,
    most: usize,
) -> HashMap<Tiles, Known> {
    let mut known = HashMap::from([(goal.to_vec(), Known { solutions: 1, ..Known::default() })]);
    let mut queue = VecDeque::from([goal.to_vec()]);
    while let Some(tiles) = queue.pop_front() {
        let mut here = known[&tiles].clone();
        for (run, next) in pushes(&tiles, columns, order, most).into_iter().rev() {
            let distance = here.distance + 1;
            let there = known.entry(next).or_insert_with_key(|next| {
                queue.push_back(next.clone());
                Known { distance, ..Known::default() }
            });
            if there.distance < here.distance {
                here.solution = run + &there.solution;
                here.solutions += there.solutions;
            }
        }
        known.insert(tiles, here);
    }
    known
}

/// The fields of each row of a data file, below its comments and its heading.
pub fn rows(file: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    file.lines()
        .filter(|line| line.starts_with(char::is_numeric))
        .map(|row| row.split('\t').collect())
}
