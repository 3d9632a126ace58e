//! A round for any variant. It makes and undoes moves on one board.

use slidebase_board::{Order, Position, Push, Steps};

use super::round::{GoalRound, RoundEnd};
use super::visited::Visited;
use crate::ladder::Sight;
use crate::state::{GroupBoard, Terrain};
use crate::table::Entries;
use crate::variant::Variant;

/// A table's distance for a state that cannot reach its goal. Sums of these do not overflow.
const UNREACHABLE: u32 = 1 << 28;

pub struct WalkRound<'a> {
    variant: &'a Variant,
    board: &'a Position,
    order: Order,
    state: GroupBoard<'a>,
    sums: Vec<Vec<(&'a Sight, Entries<'a>)>>,
    longest_push: u64,
    /// The moves that led to the state, each with all that has been spent up to and with it.
    path: Vec<(Push, u32)>,
    /// The moves that are still to be tried, the next one last.
    untried: Vec<Untried>,
    blanks: Vec<usize>,
    /// It falls below each solution that is found.
    bound: u32,
    /// No solution is shorter.
    lower: u32,
    beyond: u32,
    best: Option<Steps>,
}

#[derive(Clone, Copy)]
struct Untried {
    /// The number of moves before it.
    depth: usize,
    push: Push,
}

impl<'a> WalkRound<'a> {
    pub fn new(
        variant: &'a Variant,
        terrain: &'a Terrain,
        board: &'a Position,
        order: Order,
        sums: &'a [Vec<Sight>],
    ) -> Self {
        let with_entries = |sight: &'a Sight| (sight, sight.table.entries());
        Self {
            variant,
            board,
            order,
            state: GroupBoard::new(variant, terrain, board),
            sums: sums.iter().map(|sum| sum.iter().map(with_entries).collect()).collect(),
            longest_push: variant.longest_push().into(),
            path: Vec::new(),
            untried: Vec::new(),
            blanks: Vec::new(),
            bound: 0,
            lower: 0,
            beyond: u32::MAX,
            best: None,
        }
    }

    /// The best lower bound that it has for the board.
    pub fn first_estimate(&self) -> u32 {
        self.estimate(u32::MAX)
    }

    /// The board is not at the goal, and no solution is shorter than `lower`.
    pub fn within(mut self, lower: u32, bound: u32) -> Self {
        self.lower = lower;
        self.bound = bound;
        self.add_moves();
        self
    }

    fn spent(&self) -> u32 {
        self.path.last().map_or(0, |&(_, spent)| spent)
    }

    /// A lower bound on the state's distance. It looks no further once that is past `room`.
    #[inline]
    fn estimate(&self, room: u32) -> u32 {
        let mut estimate =
            self.state.way_home.div_ceil(self.longest_push).min(u32::MAX.into()) as u32;
        for sum in &self.sums {
            if estimate > room {
                break;
            }
            let distance = |&(Sight { lens, table }, entries): &(&Sight, Entries)| {
                let kind =
                    |&cell: &u8| lens.kind_of_group[self.state.groups[usize::from(cell)] as usize];
                entries
                    .distance(table.ranking.rank(lens.cells.iter().map(kind)))
                    .unwrap_or(UNREACHABLE)
            };
            estimate = estimate.max(sum.iter().map(distance).sum());
        }
        estimate
    }

    /// They go on the stack in reverse, so that the first in the order is tried first.
    fn add_moves(&mut self) {
        self.blanks.clear();
        match self.path.last() {
            Some(&(last, _)) if !self.variant.has_several_blanks() => {
                self.blanks.push(self.state.end_of(last))
            }
            _ => self.blanks.extend(self.state.blanks()),
        }
        for step in self.order.moves().into_iter().rev() {
            for &blank in self.blanks.iter().rev() {
                let reach = self.state.reach(blank, step);
                if reach == 0 || self.is_needless(Push { blank, step, tiles: 1 }) {
                    continue;
                }
                for tiles in (1..=reach).rev() {
                    self.untried.push(Untried {
                        depth: self.path.len(),
                        push: Push { blank, step, tiles },
                    });
                }
            }
        }
    }

    /// Whether the first shortest solution could not go on with this move.
    ///
    /// It never takes a move back, or makes two pushes where one would do. Moves of several blanks that
    /// share no cell can be made in either order, and it makes the earlier in the order first.
    #[inline]
    fn is_needless(&self, push: Push) -> bool {
        let cells = [push.blank, self.state.end_of(push)];
        let place = |push: Push| {
            (self.order.moves().iter().position(|&step| step == push.step), push.blank)
        };
        for &(earlier, _) in self.path.iter().rev() {
            let end = self.state.end_of(earlier);
            if cells.contains(&end) || cells.contains(&earlier.blank) {
                let goes_on = push.step == earlier.step && self.variant.has_pushes();
                return push.blank == end && (push.step == earlier.step.opposite() || goes_on);
            }
            if place(push) < place(earlier) {
                return true;
            }
        }
        false
    }
}

impl GoalRound for WalkRound<'_> {
    /// A solution that meets the lower bound ends the round. After any other it goes on for shorter
    /// ones, so the last is the first shortest.
    fn advance(&mut self, nodes: u64, visited: &mut Visited) -> u64 {
        for tried in 0..nodes {
            let Some(Untried { depth, push }) = self.untried.pop() else { return tried };
            while self.path.len() > depth
                && let Some((made, _)) = self.path.pop()
            {
                self.state.undo(made);
            }
            let spent = self.spent() + self.state.make(push);
            self.path.push((push, spent));
            let estimate = self.estimate(self.bound.saturating_sub(spent));
            if spent.saturating_add(estimate) > self.bound {
                self.beyond = self.beyond.min(spent.saturating_add(estimate));
            } else if estimate == 0 && self.state.is_at_goal() {
                self.best = Some(self.board.steps_of(self.path.iter().map(|&(push, _)| push)));
                self.bound = spent - 1;
                if spent <= self.lower {
                    self.untried.clear();
                }
            } else if !self.state.key().is_some_and(|key| visited.has_better_visit(key, spent)) {
                self.add_moves();
            }
        }
        nodes
    }

    fn end(&mut self) -> Option<RoundEnd> {
        self.untried.is_empty().then(|| RoundEnd { best: self.best.take(), beyond: self.beyond })
    }
}
