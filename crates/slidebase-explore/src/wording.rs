//! Moves as people write them. `docs/input.md` has the rules.

use slidebase_board::{Metric, Move, Size};

use crate::{Notation, NotationError};

/// Words that a sentence may have around its moves. Any other is refused, as it could be "not".
const FILLERS: &str = "and answer are blank done empty finally first go gap is it move moved moves \
                       next path slide solution space step steps the then tile tiles times to total";
const NAMES: [[&str; 2]; 4] =
    [["up", "north"], ["down", "south"], ["left", "west"], ["right", "east"]];
const ARROWS: [&str; 4] = ["^↑⬆⇧▲", "vV↓⬇⇩▼", "<←⬅⇦◀", ">→➡⇨▶⮕"];

/// The directions that a text names, whether they are the blank's or the tiles'.
pub fn directions(text: &str, size: Size, notation: Notation) -> Result<Vec<Move>, NotationError> {
    if let Some(steps) = plain_letters(text.trim_ascii()) {
        return Ok(steps);
    }
    let text = without_remark(text);
    // Among letters, an arrow to the right only leads from one move to the next.
    let is_lettered = |word: &str| word.starts_with(|c| letter(c).is_some()) && !is_filler(word);
    let has_letters = words(text, false).any(|word| name(word).is_some() || is_lettered(word));
    let mut reading = Reading { steps: Vec::new(), said: None, is_open: false, size, notation };
    let mut words = words(text, !has_letters).peekable();
    while let Some(word) = words.next() {
        let sign: fn(char) -> Option<Move> = if has_letters { letter } else { arrow_or_point };
        let times = word.strip_prefix(['x', 'X', '×', '*']).and_then(|times| times.parse().ok());
        if let Some(times) = times.or(word.eq_ignore_ascii_case("twice").then_some(2)) {
            reading.repeat(times)?;
        } else if let Ok(number) = word.parse() {
            reading.number(number, words.clone().all(is_filler))?;
        } else if let Some(step) = name(word) {
            reading.steps.push(step);
            reading.is_open = true;
        } else if !is_filler(word) {
            reading.run(word, sign)?;
        }
    }
    match reading.said {
        Some(said) if Metric::ALL.iter().all(|metric| metric.length(&reading.steps) != said) => {
            Err(match reading.steps.len() {
                0 => unexpected(text, char::is_numeric, notation),
                listed => NotationError::Miscounted { said, listed },
            })
        }
        _ => Ok(reading.steps),
    }
}

/// The numbers that a text names.
pub fn numbers(text: &str) -> Result<Vec<usize>, NotationError> {
    let number = |word: &str| match word.bytes().all(|byte| byte.is_ascii_digit()) {
        true => Ok(word.parse().unwrap_or(usize::MAX)),
        false => Err(unexpected(word, |c| !c.is_ascii_digit(), Notation::Numbers)),
    };
    words(without_remark(text), false).filter(|word| !is_filler(word)).map(number).collect()
}

/// Whether the text says that there is no solution.
pub fn gives_up(text: &str) -> bool {
    let text = text.trim_matches(|c: char| !c.is_alphanumeric());
    ["unsolvable", "impossible", "no solution", "not solvable"]
        .iter()
        .any(|it| it.eq_ignore_ascii_case(text))
}

struct Reading {
    steps: Vec<Move>,
    /// The number of moves, where the text starts with it as `solve` does.
    said: Option<usize>,
    /// Whether the latest word was one move, which a count may follow.
    is_open: bool,
    size: Size,
    notation: Notation,
}

impl Reading {
    fn number(&mut self, number: usize, is_last: bool) -> Result<(), NotationError> {
        let listed = self.steps.len();
        if listed == 0 && self.said.is_none() {
            self.said = Some(number);
        } else if self.is_open && !(is_last && number == listed) {
            self.repeat(number)?;
        } else if !is_last || number != listed {
            let digit = number.to_string().chars().next().unwrap_or('0');
            let stray = NotationError::Unexpected { found: digit, notation: self.notation };
            return Err(if listed == 0 {
                stray
            } else {
                NotationError::Miscounted { said: number, listed }
            });
        }
        Ok(())
    }

    fn repeat(&mut self, times: usize) -> Result<(), NotationError> {
        let is_possible = (1..self.size.narrow().rows().max(100)).contains(&times);
        let step = self.steps.last().copied().filter(|_| is_possible && self.is_open);
        self.steps
            .extend(std::iter::repeat_n(step.ok_or(NotationError::Repeat)?, times.max(1) - 1));
        self.is_open = false;
        Ok(())
    }

    /// Reads signs that are run together, each with any count after it.
    fn run(&mut self, word: &str, sign: fn(char) -> Option<Move>) -> Result<(), NotationError> {
        let (mut rest, notation) = (word, self.notation);
        while let Some(found) = rest.chars().next() {
            self.steps.push(sign(found).ok_or(NotationError::Unexpected { found, notation })?);
            self.is_open = true;
            let count;
            rest = &rest[found.len_utf8()..];
            (count, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
            if !count.is_empty() {
                self.repeat(count.parse().map_err(|_| NotationError::Repeat)?)?;
            }
        }
        self.is_open &= word.chars().count() == 1;
        Ok(())
    }
}

/// A shortcut for what programs write. A table stands in for branches, which moves would defeat.
fn plain_letters(text: &str) -> Option<Vec<Move>> {
    const CODES: [u8; 256] = {
        let mut codes = [4; 256];
        (codes[b'u' as usize], codes[b'd' as usize]) = (0, 1);
        (codes[b'l' as usize], codes[b'r' as usize]) = (2, 3);
        codes
    };
    let codes = text.bytes().map(|byte| CODES[usize::from(byte)]);
    (codes.clone().fold(0, |all, code| all | code) < 4)
        .then(|| codes.map(Move::from_code).collect())
}

/// Drops a closing remark in brackets, such as `(2 moves)`. It has a word that is no move.
fn without_remark(text: &str) -> &str {
    let closed = text.trim_end_matches([' ', '\t', '.', '"']).strip_suffix([')', ']']);
    let remark = closed.and_then(|closed| closed.rsplit_once(['(', '[']));
    let is_prose = |word: &str| {
        let is_move = name(word).is_some() || is_run(word, letter) || is_run(word, arrow_or_point);
        word.chars().all(char::is_alphabetic) && word.len() > 2 && !is_move
    };
    let has_moves = |remark: &str| words(remark, false).any(|word| name(word).is_some());
    let is_remark = |(before, remark): &(&str, &str)| {
        words(remark, false).any(is_prose)
            && !has_moves(remark)
            && (!before.trim().is_empty() || remark.contains('0'))
    };
    remark.filter(is_remark).map_or(text, |(before, _)| before)
}

fn words(text: &str, keeps_right_arrows: bool) -> impl Iterator<Item = &str> + Clone {
    let is_separator = move |c: char| {
        c.is_whitespace()
            || ",;:.!|/-=[](){}'\"`，、\u{FE0F}".contains(c)
            || !keeps_right_arrows && ARROWS[Move::Right as usize].contains(c)
    };
    text.split(is_separator).filter(|word| !word.is_empty())
}

fn is_filler(word: &str) -> bool {
    FILLERS.split_whitespace().any(|filler| filler.eq_ignore_ascii_case(word))
}

fn name(word: &str) -> Option<Move> {
    Move::ALL
        .into_iter()
        .find(|&step| NAMES[step as usize].iter().any(|it| it.eq_ignore_ascii_case(word)))
}

fn letter(c: char) -> Option<Move> {
    c.try_into().ok()
}

fn arrow_or_point(c: char) -> Option<Move> {
    let is_point = |step: Move| NAMES[step as usize][1].starts_with(c.to_ascii_lowercase());
    Move::ALL.into_iter().find(|&step| ARROWS[step as usize].contains(c) || is_point(step))
}

fn is_run(word: &str, sign: fn(char) -> Option<Move>) -> bool {
    word.starts_with(|c| sign(c).is_some())
        && word.chars().all(|c| c.is_ascii_digit() || sign(c).is_some())
}

fn unexpected(text: &str, is_odd: fn(char) -> bool, notation: Notation) -> NotationError {
    NotationError::Unexpected { found: text.chars().find(|&c| is_odd(c)).unwrap_or(' '), notation }
}
