//! Somebody's moves, and what they do to a board.

use slidebase_board::{Metric, Move, Position, Size};

use crate::{Notation, NotationError, wording};

/// A board and the moves that somebody gave for it.
#[derive(Clone, Debug)]
pub struct Answer {
    pub(crate) board: Position,
    /// The likeliest meaning of the text.
    reading: Reading,
    /// What else it could mean.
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
    pub fn read_for(
        board: Position,
        text: &str,
        notation: Notation,
    ) -> Result<Self, NotationError> {
        if wording::gives_up(text) {
            return Ok(Self { board, reading: Reading::NoSolution, others: Vec::new() });
        }
        let size = board.size();
        let mut others = Vec::new();
        let reading = match notation {
            Notation::Blank => Reading::Steps(wording::directions(text, size, notation)?),
            Notation::Tile => of_tiles_moves(&wording::directions(text, size, notation)?),
            Notation::Numbers => read_tiles(text, size.cells(), &mut others)?,
            Notation::Any => read_any(text, size, &mut others)?,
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
        let merit = |replay: &Replay| (replay.reaches(goal), replay.illegal.unwrap_or(usize::MAX));
        let mut best = self.reading.play(&self.board, metric);
        for reading in &self.others {
            let replay = reading.play(&self.board, metric);
            if merit(&replay) > merit(&best) {
                best = replay;
            }
        }
        best
    }
}

/// The blank goes the opposite way to each tile.
fn of_tiles_moves(directions: &[Move]) -> Reading {
    Reading::Steps(directions.iter().map(|step| step.opposite()).collect())
}

/// Adds the reading in each notation to `others`, and returns the likeliest.
fn read_any(text: &str, size: Size, others: &mut Vec<Reading>) -> Result<Reading, NotationError> {
    let directions = wording::directions(text, size, Notation::Any);
    if let Ok(directions) = &directions {
        others.extend([Reading::Steps(directions.clone()), of_tiles_moves(directions)]);
    }
    let mut without_count = Vec::new();
    let numbers = read_tiles(text, size.cells(), &mut without_count);
    others.extend(numbers.clone());
    others.extend(without_count);
    // If neither can be read, the error is the second one's, which suits the text.
    let blank = directions.map(Reading::Steps);
    if text.contains(char::is_alphabetic) { numbers.or(blank) } else { blank.or(numbers) }
}

/// A first number that counts the rest, as `solve` writes it, may or may not be a tile. If it could
/// be either, the reading without it goes to `others`.
fn read_tiles(
    text: &str,
    cells: usize,
    others: &mut Vec<Reading>,
) -> Result<Reading, NotationError> {
    let as_tiles = |numbers: &[usize]| {
        if numbers.iter().all(|tile| (1..cells).contains(tile)) {
            Ok(Reading::Tiles(numbers.to_vec()))
        } else {
            Err(NotationError::NoSuchTile { highest: cells - 1 })
        }
    };
    let numbers = wording::numbers(text)?;
    let all = as_tiles(&numbers);
    if let [count, rest @ ..] = &numbers[..]
        && *count == rest.len()
    {
        if all.is_err() {
            return as_tiles(rest);
        }
        others.push(as_tiles(rest)?);
    }
    all
}

impl Reading {
    fn play(&self, board: &Position, metric: Metric) -> Replay {
        let mut replay = Replay { steps: Vec::new(), end: board.clone(), length: 0, illegal: None };
        match self {
            Self::NoSolution => {}
            Self::Steps(steps) => replay.play_steps(steps, metric),
            Self::Tiles(tiles) => replay.slide_tiles(tiles, metric),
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
        self.steps = legal.to_vec();
        self.length = metric.length(steps);
    }

    fn slide_tiles(&mut self, tiles: &[usize], metric: Metric) {
        let mut unplayed = tiles.len();
        for &tile in tiles {
            let Some(steps) = steps_to_slide(&self.end, tile, metric) else { break };
            let _ = self.end.play(&steps);
            self.steps.extend(steps);
            unplayed -= 1;
        }
        let legal = metric.length(&self.steps);
        self.illegal = (unplayed > 0).then_some(legal + 1);
        self.length = legal + unplayed;
    }
}

/// The steps that slide a tile, with any between it and the blank that the metric lets it push.
fn steps_to_slide(board: &Position, tile: usize, metric: Metric) -> Option<Vec<Move>> {
    for step in Move::ALL {
        let mut cell = board.blank();
        for pushed in 1..=metric.reach() {
            let Some(next) = board.size().neighbour(cell, step) else { break };
            if board.tile(next) as usize == tile {
                return Some(vec![step; pushed]);
            }
            cell = next;
        }
    }
    None
}
