//! Somebody's moves, and what they do to a board.

use slidebase_board::{Board, Metric, Move, Position};

use crate::{Notation, NotationError, wording};

/// A board and the moves that somebody gave for it.
#[derive(Clone, Debug)]
pub struct Answer {
    pub(crate) board: Position,
    reading: Reading,
    /// What else the text could mean.
    others: Vec<Reading>,
}

#[derive(Clone, Debug)]
enum Reading {
    Steps(Vec<Move>),
    Tiles(Vec<usize>),
    /// The claim that the board is unsolvable.
    NoSolution,
}

/// What an [`Answer`] does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// The blank's steps, up to the first that cannot be made.
    pub steps: Vec<Move>,
    /// The board after them.
    pub end: Position,
    /// The number of moves in the whole answer.
    pub length: usize,
    /// The place, from 1, of the first move that cannot be made.
    pub illegal: Option<usize>,
}

impl Replay {
    /// Whether every move is legal and the last one ends on `goal`.
    pub fn reaches(&self, goal: &Position) -> bool {
        self.illegal.is_none() && self.end == *goal
    }
}

impl Answer {
    /// Reads moves in `notation`, or the word `unsolvable`.
    pub fn read(board: Board, text: &str, notation: Notation) -> Result<Self, NotationError> {
        Self::read_for(board.into(), text, notation)
    }

    /// Like [`read`](Self::read), for a board of any size.
    pub fn read_for(
        board: Position,
        text: &str,
        notation: Notation,
    ) -> Result<Self, NotationError> {
        let mut others = Vec::new();
        let mut read = |way: Notation| match way {
            _ if wording::gives_up(text) => Ok(Reading::NoSolution),
            Notation::Numbers => tiles(text, board.size().cells(), &mut others),
            Notation::Tile => {
                let steps = wording::directions(text, board.size(), notation)?;
                Ok(Reading::Steps(steps.into_iter().map(Move::opposite).collect()))
            }
            _ => wording::directions(text, board.size(), notation).map(Reading::Steps),
        };
        let reading = match notation {
            Notation::Any => {
                let readings = Notation::WRITTEN.map(read);
                others.splice(..0, readings.iter().flatten().cloned());
                let [blank, _, numbers] = readings;
                let has_letters = text.contains(char::is_alphabetic);
                if has_letters { numbers.or(blank) } else { blank.or(numbers) }?
            }
            _ => read(notation)?,
        };
        Ok(Self { board, reading, others })
    }

    /// Whether it claims that the board is unsolvable.
    pub fn gives_up(&self) -> bool {
        matches!(self.reading, Reading::NoSolution)
    }

    /// Plays the moves. Of several readings it takes one that reaches `goal`, or else the one that
    /// stays legal longest.
    pub fn replay(&self, goal: &Position, metric: Metric) -> Replay {
        let merit = |it: &Replay| (it.reaches(goal), it.illegal.unwrap_or(usize::MAX));
        let others = self.others.iter().map(|reading| reading.play(&self.board, metric));
        others.fold(self.reading.play(&self.board, metric), |best, other| {
            if merit(&other) > merit(&best) { other } else { best }
        })
    }
}

/// A first number that counts the rest, as `solve` writes it, may or may not be a tile.
fn tiles(text: &str, cells: usize, others: &mut Vec<Reading>) -> Result<Reading, NotationError> {
    let checked = |tiles: &[usize]| match tiles.iter().all(|tile| (1..cells).contains(tile)) {
        true => Ok(Reading::Tiles(tiles.to_vec())),
        false => Err(NotationError::NoSuchTile { highest: cells - 1 }),
    };
    let numbers = wording::numbers(text)?;
    match (checked(&numbers), numbers.split_first().filter(|(count, rest)| **count == rest.len())) {
        (Err(_), Some((_, rest))) => checked(rest),
        (all, counted) => {
            others.extend(counted.and_then(|(_, rest)| checked(rest).ok()));
            all
        }
    }
}

impl Reading {
    fn play(&self, board: &Position, metric: Metric) -> Replay {
        let mut replay = Replay { steps: Vec::new(), end: board.clone(), length: 0, illegal: None };
        match self {
            Self::NoSolution => {}
            Self::Steps(steps) => {
                let refused = replay.end.play(steps).err();
                replay.steps = steps[..refused.unwrap_or(steps.len())].to_vec();
                replay.illegal = refused.map(|at| metric.length(&steps[..=at]));
                replay.length = metric.length(steps);
            }
            Self::Tiles(tiles) => {
                let made =
                    tiles.iter().take_while(|&&tile| push(&mut replay, tile, metric)).count();
                let legal = metric.length(&replay.steps);
                replay.illegal = (made < tiles.len()).then_some(legal + 1);
                replay.length = legal + tiles.len() - made;
            }
        }
        replay
    }
}

/// Slides a tile, with any between it and the blank that the metric lets it push.
fn push(replay: &mut Replay, tile: usize, metric: Metric) -> bool {
    let (board, size) = (&replay.end, replay.end.size());
    let run = Move::ALL.into_iter().find_map(|step| {
        let line = std::iter::successors(Some(board.blank()), |&cell| size.neighbour(cell, step));
        let between =
            line.skip(1).take(metric.reach()).position(|it| board.tile(it) as usize == tile)?;
        Some(vec![step; between + 1])
    });
    run.inspect(|run| replay.steps.extend(run)).is_some_and(|run| replay.end.play(&run).is_ok())
}
