use slidebase::{Solver, TableError};
use slidebase_board::{Move, Order, Position, Push, Scoring, Steps};

/// A legal move and where it leads.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The blank's move.
    pub step: Move,
    /// How many tiles slide: 1, except in the multi-tile metric.
    pub pushed: usize,
    /// The tile to slide. Of several, it is the one that pushes the others.
    pub tile: u32,
    /// The board after the move.
    pub board: Position,
    /// That board's distance from the goal.
    pub distance: u32,
    /// What the move itself adds to a solution's length: 1, except with costs.
    pub cost: u32,
    /// The blank's cell before the move.
    pub blank: usize,
}

impl Hint {
    /// The blank's steps.
    pub fn steps(&self) -> Steps {
        self.board.steps_of([Push { blank: self.blank, step: self.step, tiles: self.pushed }])
    }

    /// The length of the shortest solution that starts with this move.
    pub fn total(&self) -> u32 {
        self.cost + self.distance
    }
}

/// Every legal move, best first and then in `order`. `distance_of` is asked about the board after each,
/// and is told the move's cost.
pub fn hints<E>(
    board: &Position,
    scoring: &Scoring,
    order: Order,
    distance_of: impl Fn(&Position, u32) -> Result<u32, E>,
) -> Result<Vec<Hint>, E> {
    let mut hints = Vec::with_capacity(4);
    for push in board.pushes(scoring.metric(), order) {
        let Push { blank, step, tiles: pushed } = push;
        let tile = board.tiles_beyond(blank, step).nth(pushed - 1).unwrap_or(0);
        let cost = scoring.cost(tile);
        let next = board.after_push(push);
        let hint = Hint {
            distance: distance_of(&next, cost)?,
            step,
            pushed,
            tile,
            board: next,
            cost,
            blank,
        };
        let place = hints.partition_point(|better: &Hint| better.total() <= hint.total());
        hints.insert(place, hint);
    }
    Ok(hints)
}

/// The [`hints`] that a table gives, or `None` if the board is unsolvable.
pub fn hints_by(solver: &Solver, board: &Position) -> Result<Option<Vec<Hint>>, TableError> {
    let goal = solver.ranking().goal().shape();
    let look_up = |board: &Position| match board.as_board() {
        Some(key) => solver.distance(key),
        None => Err(TableError::OtherSize { board: board.size(), goal }),
    };
    if look_up(board)?.is_none() {
        return Ok(None);
    }
    let distance_of = |next: &Position, _| look_up(next)?.map(u32::from).ok_or(TableError::Damaged);
    hints(board, &solver.metric().into(), solver.order(), distance_of).map(Some)
}
