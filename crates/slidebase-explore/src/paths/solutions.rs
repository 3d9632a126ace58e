//! Every shortest solution: each is a path on which every move leads nearer by all that it costs.

use std::collections::HashMap;
use std::ops::Range;

use slidebase::{Board, Solver, TableError};
use slidebase_board::{Order, Position, Push, Scoring, Steps};

/// A 3x3's solutions seldom pass more boards than this.
const USUAL_BOARDS: usize = 100;

/// The shortest solutions of one board, as the boards that they pass and the moves between those.
#[derive(Debug)]
pub struct ShortestPaths {
    /// The first is the start.
    junctions: Vec<Junction>,
    moves: Vec<BestMove>,
}

#[derive(Debug)]
struct Junction {
    board: Position,
    distance: u32,
    /// Its own among all the moves. The goal has none.
    moves: Range<usize>,
}

#[derive(Clone, Copy, Debug)]
struct BestMove {
    push: Push,
    junction: usize,
}

impl ShortestPaths {
    /// Of a board at `distance`. `is_as_near` says whether a board is at a distance, given that it is
    /// no nearer.
    pub fn find<E>(
        board: &Position,
        distance: u32,
        scoring: &Scoring,
        order: Order,
        is_as_near: impl Fn(&Position, u32) -> Result<bool, E>,
    ) -> Result<Self, E> {
        let mut junctions = vec![Junction { board: board.clone(), distance, moves: 0..0 }];
        let mut numbers: HashMap<Position, usize> = HashMap::with_capacity(USUAL_BOARDS);
        let mut moves = Vec::with_capacity(USUAL_BOARDS);
        junctions.reserve(USUAL_BOARDS);
        let mut own = 0;
        while let Some(junction) = junctions.get(own) {
            let board = junction.board.clone();
            let distance = junction.distance;
            let first_move = moves.len();
            for push in board.pushes(scoring.metric(), order) {
                let next = board.after_push(push);
                let cost = scoring.cost(next.tile(push.blank));
                let Some(left) = distance.checked_sub(cost) else { continue };
                if is_as_near(&next, left)? {
                    let junction = *numbers.entry(next.clone()).or_insert(junctions.len());
                    if junction == junctions.len() {
                        junctions.push(Junction { board: next, distance: left, moves: 0..0 });
                    }
                    moves.push(BestMove { push, junction });
                }
            }
            junctions[own].moves = first_move..moves.len();
            own += 1;
        }
        Ok(Self { junctions, moves })
    }

    /// How many there are, or `None` if that takes more than 64 bits.
    pub fn count(&self) -> Option<u64> {
        let mut nearest_first: Vec<usize> = (0..self.junctions.len()).rev().collect();
        nearest_first.sort_unstable_by_key(|&junction| self.junctions[junction].distance);
        let mut counts = vec![0_u64; self.junctions.len()];
        for own in nearest_first {
            let at_goal = u64::from(self.junctions[own].distance == 0);
            let mut moves = self.moves_from(own).iter();
            counts[own] =
                moves.try_fold(at_goal, |sum, best| sum.checked_add(counts[best.junction]))?;
        }
        Some(counts[0])
    }

    /// All of them, in order.
    pub fn list(&self) -> Vec<Steps> {
        let mut solutions = Vec::new();
        let mut path = Vec::new();
        // Each with the number of moves before it, the next one last. The start has no move.
        let mut untried = vec![(0, None)];
        while let Some((depth, best)) = untried.pop() {
            path.truncate(depth);
            path.extend(best.map(|best: BestMove| best.push));
            let junction = best.map_or(0, |best| best.junction);
            for &next in self.moves_from(junction).iter().rev() {
                untried.push((path.len(), Some(next)));
            }
            if self.junctions[junction].distance == 0 {
                solutions.push(self.junctions[0].board.steps_of(path.iter().copied()));
            }
        }
        solutions
    }

    fn moves_from(&self, junction: usize) -> &[BestMove] {
        &self.moves[self.junctions[junction].moves.clone()]
    }

    /// Those that a table gives, or `None` if the board is unsolvable. That reads so many entries that
    /// the whole table's checksum is checked first.
    pub fn by(solver: &Solver, board: Board) -> Result<Option<Self>, TableError> {
        solver.distances()?;
        let Some(distance) = solver.distance(&board)? else { return Ok(None) };
        let is_as_near = |next: &Position, left: u32| {
            let key = next.as_board().ok_or(TableError::Damaged)?;
            Ok(solver.distance(key)?.map(u32::from) == Some(left))
        };
        let scoring = solver.metric().into();
        Self::find(&board.into(), distance.into(), &scoring, solver.order(), is_as_near).map(Some)
    }
}

/// How many shortest solutions there are: 1 for the goal itself, and 0 if there is none.
pub fn count_solutions(solver: &Solver, board: Board) -> Result<u64, TableError> {
    let Some(paths) = ShortestPaths::by(solver, board)? else { return Ok(0) };
    paths.count().ok_or(TableError::Damaged)
}

/// Every shortest solution, in the solver's order.
pub fn solutions(solver: &Solver, board: Board) -> Result<Vec<Steps>, TableError> {
    Ok(ShortestPaths::by(solver, board)?.map(|paths| paths.list()).unwrap_or_default())
}
