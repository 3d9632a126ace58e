//! What an answer's text means. Its form and its board decide that, and never the goal.

use alloc::vec;
use alloc::vec::Vec;

use super::replay::Reading;
use super::wording::{self, MoveRun};
use crate::{Metric, Move, Notation, NotationError, Position, Scoring};

/// One meaning, or in [`Notation::Any`] those of the blank's moves and of the tiles'.
type Readings = Result<Vec<Reading>, NotationError>;

pub fn read(board: &Position, text: &str, notation: Notation, scoring: &Scoring) -> Readings {
    let text = wording::after_lower_bound(text).unwrap_or(text);
    if (*scoring != Scoring::default() || board.has_repeats())
        && let Some(readings) = after_length(board, text, notation, scoring)
    {
        return Ok(readings);
    }
    read_moves(board, text, notation)
}

/// `solve` writes a length before its moves. Where that need not be the number of words after it, or each
/// move starts with a number too, it is taken off here.
fn after_length(
    board: &Position,
    text: &str,
    notation: Notation,
    scoring: &Scoring,
) -> Option<Vec<Reading>> {
    let (length, moves) = text.trim_start().split_once(char::is_whitespace)?;
    let length: u64 = length.parse().ok()?;
    let readings = read_moves(board, moves, notation).ok()?;
    let has_directions = moves.contains(char::is_alphabetic);
    let has_length = |reading: &Reading| {
        let replay = reading.play(board, scoring);
        if has_directions {
            // Moves that cannot be made have no cost to compare.
            return replay.length == length || scoring.has_costs() && replay.illegal.is_some();
        }
        // Were the number a tile, the next could not be beside the blank from the start.
        let is_tile_by_tile = reading.play(board, &Scoring::default()).illegal.is_none();
        replay.length == length && is_tile_by_tile && !moves.contains(',')
    };
    readings.iter().any(has_length).then_some(readings)
}

fn read_moves(board: &Position, text: &str, notation: Notation) -> Readings {
    let readings = match wording::plain_letters(text.trim_ascii()) {
        Some(steps) if notation != Notation::Numbers => of_steps(steps, notation),
        _ => read_any(board, text, notation)?,
    };
    match &readings[0] {
        Reading::Steps(steps) if board.has_several_blanks() && !steps.is_empty() => {
            Err(NotationError::WhichBlank)
        }
        Reading::Tiles(tiles) if board.has_repeats() && matches!(tiles[..], [(_, None), ..]) => {
            let has_blanks = board.has_several_blanks();
            Err(if has_blanks { NotationError::WhichBlank } else { NotationError::WhichTile })
        }
        _ => Ok(readings),
    }
}

fn read_any(board: &Position, text: &str, notation: Notation) -> Readings {
    let marked = wording::marked_answer(text);
    let (answer, run) = wording::find_run(&marked, board.size(), notation);
    let listed = run.and_then(|run| match run {
        MoveRun::Directions(text) => of_directions(board, &text, notation),
        MoveRun::Tiles(text) => Ok(vec![of_tiles(board, &text)?]),
        MoveRun::NoSolution => Ok(vec![Reading::NoSolution]),
    });
    listed.or_else(|cause| {
        let boards = wording::boards(answer, board).ok_or(cause)?;
        Ok(vec![Reading::Boards(boards?)])
    })
}

fn of_directions(board: &Position, text: &str, notation: Notation) -> Readings {
    if let Some(pairs) = wording::numbered_directions(text)
        && let Some(readings) = of_numbered_directions(board, &pairs, text, notation)?
    {
        return Ok(readings);
    }
    if notation == Notation::Numbers {
        return Err(wording::numbers(text).err().unwrap_or(NotationError::NoMoves));
    }
    Ok(of_steps(wording::directions(text, board.size(), notation)?, notation))
}

fn of_steps(steps: Vec<Move>, notation: Notation) -> Vec<Reading> {
    // The blank goes the opposite way to each tile.
    let of_tiles = || Reading::Steps(steps.iter().map(|step| step.opposite()).collect());
    match notation {
        Notation::Tile => vec![of_tiles()],
        Notation::Any => {
            let of_tiles = of_tiles();
            vec![Reading::Steps(steps), of_tiles]
        }
        _ => vec![Reading::Steps(steps)],
    }
}

/// How many of the tiles are where they can be slid or pushed, one after the other.
fn playable(board: &Position, tiles: &[(usize, Option<Move>)]) -> usize {
    let plays = |count: &usize| {
        let reading = Reading::Tiles(tiles[..*count].into());
        reading.play(board, &Metric::MultiTile.into()).illegal.is_none()
    };
    [tiles.len(), 1].into_iter().find(plays).unwrap_or(0)
}

/// `solve` writes the number of moves before the tiles. A first number that fits is that count, unless
/// the moves can start with it as a tile. Only `1 1` could start in both ways.
fn of_tiles(board: &Position, text: &str) -> Result<Reading, NotationError> {
    let numbers = wording::numbers(text)?;
    let mut tiles: Vec<_> = numbers.iter().map(|&tile| (tile, None)).collect();
    if let [count, rest @ ..] = &numbers[..]
        && *count == rest.len()
        && !text.contains(',')
    {
        let start = Reading::Tiles(tiles[..tiles.len().min(3)].into());
        if numbers == [1, 1] || start.play(board, &Scoring::default()).illegal.is_some() {
            tiles.remove(0);
        }
    }
    let cells = board.size().cells();
    if tiles.iter().all(|(tile, _)| (1..cells).contains(tile)) {
        Ok(Reading::Tiles(tiles))
    } else {
        Err(NotationError::NoSuchTile { highest: cells - 1 })
    }
}

/// The number before a direction is the tile that goes that way, if each is where it is said to be.
/// Otherwise it may number the step, or repeat it. `None` for the like of `2 r`, which is a count.
fn of_numbered_directions(
    board: &Position,
    pairs: &[(usize, Move)],
    text: &str,
    notation: Notation,
) -> Result<Option<Vec<Reading>>, NotationError> {
    let size = board.size();
    let tiles: Vec<_> = pairs.iter().map(|&(tile, step)| (tile, Some(step))).collect();
    let playable = playable(board, &tiles);
    let names_tiles = notation == Notation::Numbers
        || board.has_several_blanks()
        || text.to_ascii_lowercase().contains("tile");
    let is_count_of_one = text.starts_with("1 ") && pairs.len() == 1 && !names_tiles;
    if playable == tiles.len() && !is_count_of_one || names_tiles {
        return Ok(Some(vec![Reading::Tiles(tiles)]));
    }
    if pairs.len() == 1 {
        return Ok(None);
    }
    let count_up = pairs.iter().zip(1..).all(|(&(number, _), place)| number == place);
    let could_repeat = pairs.iter().all(|&(times, _)| (1..size.narrow().rows()).contains(&times));
    let steps = match (count_up, could_repeat) {
        (false, false) => return Ok(Some(vec![Reading::Tiles(tiles)])),
        (true, _) if !could_repeat || text.contains('\n') => {
            pairs.iter().map(|&(_, step)| step).collect()
        }
        (false, true) if playable == 0 => {
            pairs.iter().flat_map(|&(times, step)| core::iter::repeat_n(step, times)).collect()
        }
        _ => return Err(NotationError::UnclearNumber { number: pairs[1].0 }),
    };
    Ok(Some(of_steps(steps, notation)))
}
