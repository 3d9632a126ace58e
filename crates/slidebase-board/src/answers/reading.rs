//! What an answer's text can mean.

use alloc::vec;
use alloc::vec::Vec;

use super::wording;
use crate::{Move, Notation, NotationError, Position, Size};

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

/// One meaning or more, the likeliest first.
type Readings = Result<Vec<Reading>, NotationError>;

/// Reads the whole text, or failing that what follows its heading or label, or its boards.
pub fn read(board: &Position, text: &str, notation: Notation) -> Readings {
    let text = wording::after_lower_bound(text).unwrap_or(text);
    if let Some(steps) = wording::plain_letters(text.trim_ascii())
        && notation != Notation::Numbers
    {
        return Ok(of_directions(steps, notation));
    }
    let marked = wording::marked_answer(text);
    let whole = read_list(board, &marked, notation);
    if whole.is_ok() {
        return whole;
    }
    let headed = wording::after_heading(&marked);
    let listed = match headed.or_else(|| wording::after_label(&marked)) {
        Some(rest) => read_list(board, rest, notation),
        None => whole,
    };
    if listed.is_ok() {
        return listed;
    }
    match wording::boards(&wording::without_asides(headed.unwrap_or(&marked)), board.size()) {
        Some(boards) => Ok(vec![Reading::Boards(boards?)]),
        None => listed,
    }
}

fn read_list(board: &Position, text: &str, notation: Notation) -> Readings {
    if wording::gives_up(text) {
        return Ok(vec![Reading::NoSolution]);
    }
    let size = board.size();
    let text = wording::without_asides(text);
    let directions = || Ok(of_directions(wording::directions(&text, size, notation)?, notation));
    let first = if notation == Notation::Numbers { of_numbers(&text, size) } else { directions() };
    let mut readings = first.clone().unwrap_or_default();
    let mut cause = first.err();
    if notation == Notation::Any {
        match of_numbers(&text, size) {
            Ok(tiles) => readings.extend(tiles),
            Err(as_tiles) if !text.contains(char::is_alphabetic) => cause = Some(as_tiles),
            Err(_) => {}
        }
    }
    if let Some(pairs) = wording::numbered_directions(&text) {
        readings.extend(of_numbered_directions(board, &pairs, notation));
    }
    match cause {
        Some(cause) if readings.is_empty() && notation == Notation::Numbers => Err(cause),
        Some(cause) if readings.is_empty() => {
            Err(wording::first_unknown(&text, notation).unwrap_or(cause))
        }
        _ => Ok(readings),
    }
}

fn of_directions(directions: Vec<Move>, notation: Notation) -> Vec<Reading> {
    // The blank goes the opposite way to each tile.
    let of_tiles = || Reading::Steps(directions.iter().map(|step| step.opposite()).collect());
    match notation {
        Notation::Blank => vec![Reading::Steps(directions)],
        Notation::Tile => vec![of_tiles()],
        Notation::Any => {
            let of_tiles = of_tiles();
            vec![Reading::Steps(directions), of_tiles]
        }
        Notation::Numbers => Vec::new(),
    }
}

/// A first number that counts the rest, as `solve` writes it, may or may not be a tile.
fn of_numbers(text: &str, size: Size) -> Readings {
    let numbers = wording::numbers(text)?;
    let counted = numbers.split_first().filter(|(count, rest)| **count == rest.len());
    let mut readings = Vec::new();
    for tiles in [Some(&numbers[..]), counted.map(|(_, rest)| rest)].into_iter().flatten() {
        if tiles.iter().all(|tile| (1..size.cells()).contains(tile)) {
            readings.push(Reading::Tiles(tiles.iter().map(|&tile| (tile, None)).collect()));
        }
    }
    let no_such_tile = NotationError::NoSuchTile { highest: size.cells() - 1 };
    if readings.is_empty() { Err(no_such_tile) } else { Ok(readings) }
}

/// The number before a direction is the tile that goes that way, or it numbers the step, or it
/// repeats it.
fn of_numbered_directions(
    board: &Position,
    pairs: &[(usize, Move)],
    notation: Notation,
) -> Vec<Reading> {
    let size = board.size();
    let tiles = Reading::Tiles(pairs.iter().map(|&(tile, step)| (tile, Some(step))).collect());
    if let [(tile, step)] = *pairs {
        // `2 r` is more likely a miscount, unless tile 2 can go right.
        let cell = size.neighbour(board.blank(), step.opposite());
        let is_possible = cell.is_some_and(|cell| board.tile(cell) as usize == tile);
        return if is_possible { vec![tiles] } else { Vec::new() };
    }
    let mut readings = Vec::new();
    if pairs.iter().zip(1..).all(|(&(number, _), place)| number == place) {
        readings.extend(of_directions(pairs.iter().map(|&(_, step)| step).collect(), notation));
    }
    if pairs.iter().all(|&(tile, _)| (1..size.cells()).contains(&tile)) {
        readings.push(tiles);
    }
    if pairs.iter().all(|&(times, _)| (1..size.narrow().rows()).contains(&times)) {
        let steps = pairs.iter().flat_map(|&(times, step)| core::iter::repeat_n(step, times));
        readings.extend(of_directions(steps.collect(), notation));
    }
    readings
}
