//! A round for pushes on the 4x4, which is tuned because their tables prune so little.
//!
//! A lookup waits on memory. So many boards are taken off the stack at a time, and all their entries are
//! asked for before any is read.
//!
//! Children replace their parents in order, so the stack is always sorted and its deepest boards come
//! first. Every solution has as many moves as the bound. So the first that is met is the first in order.

use slidebase_board::{Move, Order, Position, Size, Steps};

use super::round::{GoalRound, RoundEnd};
use super::visited::Visited;
use super::word::{BoardWord, WordPush, WordRanking};
use crate::variant::Variant;

const CELLS: usize = Size::FIFTEEN_PUZZLE.cells();
const BOARDS_AT_ONCE: usize = 128;
/// A board with fewer moves left has so few below it that to look for an earlier visit does not pay.
const LEAST_ROOM_NOTED: u32 = 26;
/// A path has two bits for each move but the first. No 4x4 takes more than 43 pushes.
const CHOICE_BITS: u32 = 2;

pub struct PushRound<'a> {
    variant: &'a Variant,
    board: &'a Position,
    rankings: &'a [WordRanking<'a>],
    first_pushes: Vec<WordPush>,
    /// For each cell, the three pushes along its column. Those along the rows follow.
    lines: Vec<[WordPush; 3]>,
    /// The next is the last.
    stack: Vec<PushNode>,
    children: Vec<PushNode>,
    ranks: Vec<u32>,
    bound: u32,
    best: Option<Steps>,
}

#[derive(Clone, Copy, Default)]
struct PushNode {
    /// Which of its line's pushes each move was, the latest lowest.
    path: u128,
    board: BoardWord,
    /// Two pushes in a row along one line are never needed, so the next is across the last.
    next_line: u32,
    room: u32,
}

impl<'a> PushRound<'a> {
    pub fn serves(variant: &Variant) -> bool {
        variant.has_pushes() && variant.size() == Size::FIFTEEN_PUZZLE
    }

    /// The board is at least `bound` moves from the goal, and that is not 0.
    pub fn new(
        variant: &'a Variant,
        board: &'a Position,
        order: Order,
        rankings: &'a [WordRanking<'a>],
        bound: u32,
    ) -> Self {
        let pushes_from = |blank: usize| {
            order.moves().into_iter().flat_map(move |step| WordPush::all(blank, step))
        };
        let line = |line: usize| {
            let along: Vec<_> = pushes_from(line % CELLS)
                .filter(|push| is_vertical(push) == (line < CELLS))
                .collect();
            std::array::from_fn(|choice| along[choice])
        };
        let first_pushes: Vec<_> = pushes_from(board.blank()).collect();
        let start =
            PushNode { path: 0, board: BoardWord::new(variant, board), next_line: 0, room: bound };
        Self {
            variant,
            board,
            rankings,
            children: first_pushes
                .iter()
                .zip(0..)
                .map(|(push, choice)| start.child(push, choice))
                .collect(),
            first_pushes,
            lines: (0..2 * CELLS).map(line).collect(),
            stack: Vec::new(),
            ranks: Vec::new(),
            bound,
            best: None,
        }
    }

    /// Keeps the children that one table does not rule out.
    fn prune(&mut self, ranking: &WordRanking) {
        self.ranks.clear();
        self.ranks.extend(self.children.iter().map(|child| {
            let rank = ranking.rank(child.board);
            ranking.entries.prefetch(rank);
            rank
        }));
        // A branch on each entry would be mispredicted, so every child is copied and some are counted.
        let mut kept = 0;
        for (index, &rank) in self.ranks.iter().enumerate() {
            let child = self.children[index];
            self.children[kept] = child;
            kept += usize::from(ranking.entries.distance(rank).unwrap_or(u32::MAX) <= child.room);
        }
        self.children.truncate(kept);
    }

    /// Puts the children on the stack, unless one of them is a solution.
    fn keep_children(&mut self, visited: &mut Visited) {
        let mut kept = 0;
        for index in 0..self.children.len() {
            let child = self.children[index];
            if child.room == 0 && child.board.is_at_goal(self.variant) {
                self.best = Some(self.steps_of(child.path));
                self.stack.clear();
                return;
            }
            let is_noted = child.room >= LEAST_ROOM_NOTED;
            let is_repeat =
                is_noted && visited.has_better_visit(child.board.0.into(), self.bound - child.room);
            self.children[kept] = child;
            kept += usize::from(child.room > 0 && !is_repeat);
        }
        self.stack.extend(self.children[..kept].iter().rev());
    }

    fn make_children(&mut self) {
        let rest = self.stack.len().saturating_sub(BOARDS_AT_ONCE);
        let parents = &self.stack[rest..];
        self.children.resize(3 * parents.len(), PushNode::default());
        for (children, parent) in
            self.children.as_chunks_mut::<3>().0.iter_mut().zip(parents.iter().rev())
        {
            for (choice, push) in self.lines[parent.next_line as usize].iter().enumerate() {
                children[choice] = parent.child(push, choice);
            }
        }
        self.stack.truncate(rest);
    }

    fn steps_of(&self, path: u128) -> Steps {
        let choice = |later: u32| (path >> (CHOICE_BITS * later)) as usize;
        let mut word = self.first_pushes[choice(self.bound - 1)];
        let mut pushes = vec![word.push];
        for later in (0..self.bound - 1).rev() {
            word = self.lines[line_after(&word)][choice(later) % (1 << CHOICE_BITS)];
            pushes.push(word.push);
        }
        self.board.steps_of(pushes)
    }
}

impl GoalRound for PushRound<'_> {
    fn advance(&mut self, nodes: u64, visited: &mut Visited) -> u64 {
        let mut tried = 0;
        while tried < nodes && !self.children.is_empty() {
            tried += self.children.len() as u64;
            for ranking in self.rankings {
                self.prune(ranking);
            }
            self.keep_children(visited);
            self.make_children();
        }
        tried
    }

    fn end(&mut self) -> Option<RoundEnd> {
        self.children
            .is_empty()
            .then(|| RoundEnd { best: self.best.take(), beyond: self.bound + 1 })
    }
}

impl PushNode {
    #[inline(always)]
    fn child(&self, push: &WordPush, choice: usize) -> Self {
        Self {
            path: (self.path << CHOICE_BITS) | choice as u128,
            board: self.board.after(push),
            next_line: line_after(push) as u32,
            room: self.room - 1,
        }
    }
}

#[inline(always)]
fn is_vertical(word: &WordPush) -> bool {
    matches!(word.push.step, Move::Up | Move::Down)
}

#[inline(always)]
fn line_after(word: &WordPush) -> usize {
    word.end + CELLS * usize::from(is_vertical(word))
}
