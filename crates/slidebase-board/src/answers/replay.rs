//! What moves do to a board.

use alloc::vec::Vec;

use crate::{Goal, Metric, Move, Position, Push, Scoring, Steps};

/// What the text of an answer means.
#[derive(Clone, Debug)]
pub enum Reading {
    Steps(Vec<Move>),
    /// The tiles to slide, each with the way that it is said to go.
    Tiles(Vec<(usize, Option<Move>)>),
    /// The boards along the way.
    Boards(Vec<Position>),
    /// The claim that the board is unsolvable.
    NoSolution,
}

/// What an [`Answer`](crate::Answer) does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// The blank's steps, up to the first that cannot be made.
    pub steps: Steps,
    /// The board after them.
    pub end: Position,
    /// The number of moves in the whole answer, or the cost of those that can be made.
    pub length: u64,
    /// The place, from 1, of the first move that cannot be made.
    pub illegal: Option<usize>,
}

impl Replay {
    /// Whether every move is legal and the last one ends on `goal`.
    pub fn reaches(&self, goal: &Goal) -> bool {
        self.illegal.is_none() && goal.is_met_by(&self.end)
    }
}

impl Reading {
    pub fn play(&self, board: &Position, scoring: &Scoring) -> Replay {
        let metric = scoring.metric();
        let mut replay =
            Replay { steps: Steps::default(), end: board.clone(), length: 0, illegal: None };
        match self {
            Self::NoSolution => {}
            Self::Steps(steps) => replay.play_steps(steps, metric),
            Self::Tiles(tiles) => replay.slide_tiles(tiles, metric),
            Self::Boards(boards) => replay.follow_boards(boards, metric),
        }
        if scoring.has_costs() {
            replay.length = scoring.length(board, &replay.steps);
        }
        replay
    }
}

impl Replay {
    fn play_steps(&mut self, steps: &[Move], metric: Metric) {
        let mut legal = steps;
        if let Err(refused) = self.end.play(steps) {
            legal = &steps[..refused];
            self.illegal = Some(metric.length(&steps[..=refused]));
        }
        self.steps = legal.to_vec().into();
        self.length = metric.length(steps) as u64;
    }

    fn slide_tiles(&mut self, tiles: &[(usize, Option<Move>)], metric: Metric) {
        self.play_each(tiles.len(), metric, &|board, index| {
            let (tile, way) = tiles[index];
            let steps =
                Move::ALL.into_iter().filter(|step| way.is_none_or(|way| way == step.opposite()));
            find_push(board, steps, |blank, step| {
                let mut beyond = board.tiles_beyond(blank, step).take(metric.reach());
                beyond.position(|own| own as usize == tile)
            })
        });
    }

    /// The first board may be the start.
    fn follow_boards(&mut self, boards: &[Position], metric: Metric) {
        let boards = boards.strip_prefix(core::slice::from_ref(&self.end)).unwrap_or(boards);
        self.play_each(boards.len(), metric, &|board, index| {
            let next = &boards[index];
            find_push(board, Move::ALL.into_iter(), |blank, step| {
                let passed = next.tiles_beyond(blank, step).count().min(metric.reach() - 1);
                let is_legal = board.tiles_beyond(blank, step).nth(passed).is_some();
                let push = Push { blank, step, tiles: passed + 1 };
                (is_legal && board.after_push(push) == *next).then_some(passed)
            })
        });
    }

    /// Plays `count` moves, up to the first for which `push_of` finds no legal one.
    fn play_each(&mut self, count: usize, metric: Metric, push_of: &PushOf) {
        let mut played = 0;
        while played < count
            && let Some(push) = push_of(&self.end, played)
        {
            let steps = self.end.steps_of([push]);
            let _ = self.end.play(&steps);
            self.steps.append(&steps);
            played += 1;
        }
        let legal = metric.length(&self.steps);
        self.illegal = (played < count).then_some(legal + 1);
        self.length = (legal + count - played) as u64;
    }
}

/// The move at an index, from the board before it.
type PushOf<'a> = dyn Fn(&Position, usize) -> Option<Push> + 'a;

/// The first move in any of the directions for which `passed` gives the tiles before the last to slide.
fn find_push(
    board: &Position,
    mut steps: impl Iterator<Item = Move>,
    passed: impl Fn(usize, Move) -> Option<usize>,
) -> Option<Push> {
    steps.find_map(|step| {
        board.blanks().find_map(|blank| Some(Push { blank, step, tiles: passed(blank, step)? + 1 }))
    })
}
