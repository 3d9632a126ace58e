//! Every shortest solution: each is a path on which every move leads nearer by all that it costs.

use std::collections::{BTreeMap, HashMap};

use slidebase::{Board, Solver, TableError};
use slidebase_board::{Order, Position, Push, Scoring, Steps};

/// The shortest solutions of one board, as the boards that they pass and the moves between those.
#[derive(Debug)]
pub struct ShortestPaths {
    start: Position,
    /// The first is for the start, and a move leads only to a later one. The goal has no moves.
    junctions: Vec<Vec<BestMove>>,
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
        let mut junctions: Vec<Vec<BestMove>> = Vec::new();
        // By their distances, the boards that best moves lead to, each with where those moves are listed.
        let mut ahead: BTreeMap<u32, HashMap<Position, Vec<(usize, usize)>>> = BTreeMap::new();
        ahead.entry(distance).or_default().insert(board.clone(), Vec::new());
        while let Some((distance, boards)) = ahead.pop_last() {
            for (board, arrivals) in boards {
                let own = junctions.len();
                for (junction, index) in arrivals {
                    junctions[junction][index].junction = own;
                }
                let mut moves = Vec::new();
                for push in board.pushes(scoring.metric(), order) {
                    let next = board.after_push(push);
                    let Some(left) = distance.checked_sub(scoring.cost(next.tile(push.blank)))
                    else {
                        continue;
                    };
                    let level = ahead.entry(left).or_default();
                    if level.contains_key(&next) || is_as_near(&next, left)? {
                        level.entry(next).or_default().push((own, moves.len()));
                        moves.push(BestMove { push, junction: own });
                    }
                }
                junctions.push(moves);
            }
        }
        Ok(Self { start: board.clone(), junctions })
    }

    /// How many there are, or `None` if that takes more than 64 bits.
    pub fn count(&self) -> Option<u64> {
        let mut counts = vec![1_u64; self.junctions.len()];
        for (own, moves) in
            self.junctions.iter().enumerate().rev().filter(|(_, moves)| !moves.is_empty())
        {
            counts[own] =
                moves.iter().try_fold(0_u64, |sum, best| sum.checked_add(counts[best.junction]))?;
        }
        Some(counts[0])
    }

    /// All of them, in order.
    pub fn list(&self) -> Vec<Steps> {
        let mut solutions = Vec::new();
        // Beginnings of solutions with where they lead, the next one last.
        let mut untried = vec![(Steps::default(), 0)];
        while let Some((steps, junction)) = untried.pop() {
            for best in self.junctions[junction].iter().rev() {
                let mut longer = steps.clone();
                longer.append(&self.start.steps_of([best.push]));
                untried.push((longer, best.junction));
            }
            if self.junctions[junction].is_empty() {
                solutions.push(steps);
            }
        }
        solutions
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
