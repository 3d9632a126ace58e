//! Lists of directions, of tiles, and of the two together.

use alloc::string::ToString;
use alloc::vec::Vec;

use super::words::{Signs, is_filler, named_move, repeat_count, split_digits, unreadable, words};
use crate::{Metric, Move, Notation, NotationError, Size};

/// The directions that a text names, whether they are the blank's or the tiles'.
pub fn directions(text: &str, size: Size, notation: Notation) -> Result<Vec<Move>, NotationError> {
    let signs = Signs::of(text);
    let mut reader =
        StepReader { steps: Vec::new(), said_count: None, may_repeat: false, size, notation };
    let mut words = words(text, signs);
    while let Some(word) = words.next() {
        if let Some(times) = repeat_count(word) {
            reader.repeat(times)?;
        } else if let Ok(number) = word.parse() {
            let is_last = words.clone().all(is_filler);
            reader.number(number, is_last)?;
        } else if let Some(step) = named_move(word) {
            reader.push(step);
        } else if !is_filler(word) {
            reader.run_of_signs(word, signs)?;
        }
    }
    let StepReader { steps, said_count, .. } = reader;
    let Some(said) = said_count else { return Ok(steps) };
    if Metric::ALL.iter().any(|metric| metric.length(&steps) == said) {
        Ok(steps)
    } else if steps.is_empty() {
        Err(unreadable(&said.to_string(), |_| false, notation))
    } else {
        Err(NotationError::Miscounted { said, listed: steps.len() })
    }
}

/// The numbers that a text names.
pub fn numbers(text: &str) -> Result<Vec<usize>, NotationError> {
    let mut numbers = Vec::new();
    for word in words(text, Signs::Letters).filter(|word| !is_filler(word)) {
        if !word.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(unreadable(word, |c| c.is_ascii_digit(), Notation::Numbers));
        }
        numbers.push(word.parse().unwrap_or(usize::MAX));
    }
    Ok(numbers)
}

/// The directions with their numbers, if each has one before it, as in `1U-4L` or `move 7 left`.
pub fn numbered_directions(text: &str) -> Option<Vec<(usize, Move)>> {
    let signs = Signs::of(text);
    let mut pairs = Vec::new();
    let mut number = None;
    for word in words(text, signs).filter(|word| !is_filler(word)) {
        let (digits, direction) = split_digits(word);
        if !digits.is_empty() && number.replace(digits.parse().ok()?).is_some() {
            return None;
        }
        if !direction.is_empty() {
            let step = named_move(direction).or_else(|| signs.read(direction.parse().ok()?))?;
            pairs.push((number.take()?, step));
        }
    }
    // A last number can only count the moves.
    let is_whole = number.is_none_or(|count| count == pairs.len());
    (is_whole && !pairs.is_empty()).then_some(pairs)
}

struct StepReader {
    steps: Vec<Move>,
    /// The number of moves, where the text starts with it as `solve` does.
    said_count: Option<usize>,
    /// Whether the latest word was one move, which a count may follow.
    may_repeat: bool,
    size: Size,
    notation: Notation,
}

impl StepReader {
    fn push(&mut self, step: Move) {
        self.steps.push(step);
        self.may_repeat = true;
    }

    /// A number counts all the moves if it comes first or last, and otherwise repeats one.
    fn number(&mut self, number: usize, is_last: bool) -> Result<(), NotationError> {
        let listed = self.steps.len();
        if listed == 0 && self.said_count.is_none() {
            self.said_count = Some(number);
            return Ok(());
        }
        if is_last && number == listed {
            return Ok(());
        }
        if self.may_repeat {
            return self.repeat(number);
        }
        if let (0, Some(first)) = (listed, self.said_count) {
            return Err(unreadable(&first.to_string(), |_| false, self.notation));
        }
        Err(NotationError::Miscounted { said: number, listed })
    }

    fn repeat(&mut self, times: usize) -> Result<(), NotationError> {
        let longest_push = self.size.narrow().rows() - 1;
        let is_possible = self.may_repeat && (1..=longest_push.max(99)).contains(&times);
        let Some(&step) = self.steps.last().filter(|_| is_possible) else {
            return Err(NotationError::Repeat);
        };
        self.steps.extend(core::iter::repeat_n(step, times - 1));
        self.may_repeat = false;
        Ok(())
    }

    /// Reads signs that are run together, each with any count after it.
    fn run_of_signs(&mut self, word: &str, signs: Signs) -> Result<(), NotationError> {
        let notation = self.notation;
        let mut rest = word;
        while let Some(found) = rest.chars().next() {
            self.push(signs.read(found).ok_or(NotationError::Unexpected { found, notation })?);
            let digits;
            (digits, rest) = split_digits(&rest[found.len_utf8()..]);
            if !digits.is_empty() {
                self.repeat(digits.parse().map_err(|_| NotationError::Repeat)?)?;
            }
        }
        self.may_repeat &= word.chars().count() == 1;
        Ok(())
    }
}

/// A shortcut for what programs write. It looks letters up, since a branch on each would be
/// mispredicted.
pub fn plain_letters(text: &str) -> Option<Vec<Move>> {
    const NO_MOVE: u8 = 4;
    const CODES: [u8; 256] = {
        let mut codes = [NO_MOVE; 256];
        codes[b'u' as usize] = Move::Up as u8;
        codes[b'd' as usize] = Move::Down as u8;
        codes[b'l' as usize] = Move::Left as u8;
        codes[b'r' as usize] = Move::Right as u8;
        codes
    };
    let codes = text.bytes().map(|byte| CODES[usize::from(byte)]);
    let all_bits = codes.clone().fold(0, |bits, code| bits | code);
    (all_bits < NO_MOVE).then(|| codes.map(Move::from_code).collect())
}
