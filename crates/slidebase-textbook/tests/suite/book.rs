//! The searches with no care for speed. Nothing here uses slidebase.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap};

use crate::plain::Tiles;
use crate::plain_goals::Rules;

type Guess<'a> = dyn Fn(&[u8]) -> u64 + 'a;

#[derive(Debug, Default, PartialEq)]
pub struct Work {
    pub letters: String,
    pub expanded: u64,
    pub generated: u64,
}

#[derive(Clone, Default)]
struct Way {
    board: Tiles,
    parent: Tiles,
    letters: String,
    g: u64,
    depth: u64,
}

fn children(rules: &Rules, way: &Way) -> Vec<Way> {
    let moves = rules.moves(&way.board).into_iter().filter(|next| next.board != way.parent);
    moves
        .map(|next| Way {
            board: next.board,
            parent: way.board.clone(),
            letters: format!("{}{}", way.letters, next.letters),
            g: way.g + u64::from(next.cost),
            depth: way.depth + 1,
        })
        .collect()
}

/// A*, or with no `h`, breadth-first search. Returns the largest frontier too.
pub fn best_first(
    rules: &Rules,
    start: &[u8],
    h: Option<&Guess>,
    tests_early: bool,
) -> (Work, u64) {
    let key = |way: &Way| h.map_or((way.depth, 0), |h| (way.g + h(&way.board), h(&way.board)));
    let mut ways = vec![Way { board: start.into(), ..Way::default() }];
    let mut reached = HashMap::from([(start.to_vec(), 0)]);
    let mut frontier = BTreeSet::from([(key(&ways[0]), 0)]);
    let mut work = Work::default();
    let mut largest = 1;
    loop {
        let way = ways[frontier.pop_first().unwrap().1].clone();
        if rules.is_met_by(&way.board) {
            return (Work { letters: way.letters, ..work }, largest);
        }
        work.expanded += 1;
        for child in children(rules, &way) {
            work.generated += 1;
            if let Some(&earlier) = reached.get(&child.board) {
                if h.is_none() || ways[earlier].g <= child.g {
                    continue;
                }
                frontier.remove(&(key(&ways[earlier]), earlier));
            }
            if tests_early && rules.is_met_by(&child.board) {
                return (Work { letters: child.letters, ..work }, largest);
            }
            reached.insert(child.board.clone(), ways.len());
            frontier.insert((key(&child), ways.len()));
            ways.push(child);
        }
        largest = largest.max(frontier.len() as u64);
    }
}

/// IDA*, or with no `h`, iterative deepening.
pub fn deepening(rules: &Rules, start: &[u8], h: Option<&Guess>) -> Work {
    let start = Way { board: start.into(), ..Way::default() };
    let mut work = Work::default();
    let mut bound = h.map_or(0, |h| h(&start.board));
    while let Some(next) = descend(rules, &start, h, bound, &mut work) {
        bound = next;
    }
    work
}

/// The next bound, or `None` once it has a solution.
fn descend(
    rules: &Rules,
    way: &Way,
    h: Option<&Guess>,
    bound: u64,
    work: &mut Work,
) -> Option<u64> {
    if let Some(f) = h.map(|h| way.g + h(&way.board)).filter(|&f| f > bound) {
        return Some(f);
    } else if rules.is_met_by(&way.board) {
        work.letters = way.letters.clone();
        return None;
    } else if h.is_none() && way.depth == bound {
        return Some(bound + 1);
    }
    let children = children(rules, way);
    work.expanded += 1;
    work.generated += children.len() as u64;
    let mut next = u64::MAX;
    for child in &children {
        next = next.min(descend(rules, child, h, bound, work)?);
    }
    Some(next)
}

/// The least cost from the start to each board.
pub fn costs_from(rules: &Rules, start: &[u8]) -> HashMap<Tiles, u64> {
    let mut costs = HashMap::new();
    let mut frontier = BTreeSet::from([(0, start.to_vec())]);
    while let Some((g, board)) = frontier.pop_first() {
        if let Entry::Vacant(unknown) = costs.entry(board.clone()) {
            let moves = rules.moves(&board).into_iter();
            frontier.extend(moves.map(|next| (g + u64::from(next.cost), next.board)));
            unknown.insert(g);
        }
    }
    costs
}
