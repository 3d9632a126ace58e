//! Moves as people write them. `docs/input.md` has the rules.

use slidebase_board::{Metric, Move, Size};

use crate::{Notation, NotationError};

/// Words that a sentence may have around its moves. Any other is refused, as it could be "not".
const FILLERS: &str = "and answer are blank done empty finally first go gap is it move moved moves \
                       next path slide solution space step steps the then tile tiles times to total";
// Each of these is in the order of `Move::ALL`.
const WORDS: [&str; 4] = ["up", "down", "left", "right"];
const COMPASS_POINTS: [&str; 4] = ["north", "south", "west", "east"];
const ARROWS: [&str; 4] = ["^↑⬆⇧▲", "vV↓⬇⇩▼", "<←⬅⇦◀", ">→➡⇨▶⮕"];

/// The characters that a text writes its moves with.
#[derive(Clone, Copy, PartialEq)]
enum Signs {
    /// Among these, an arrow to the right only leads from one move to the next.
    Letters,
    ArrowsAndPoints,
}

impl Signs {
    fn of(text: &str) -> Self {
        let is_lettered = |word: &str| Self::Letters.starts(word) && !is_filler(word);
        let mut words = words(text, Self::Letters);
        let has_letters = words.any(|word| named_move(word).is_some() || is_lettered(word));
        if has_letters { Self::Letters } else { Self::ArrowsAndPoints }
    }

    fn read(self, sign: char) -> Option<Move> {
        if self == Self::Letters {
            return sign.try_into().ok();
        }
        Move::ALL.into_iter().find(|&step| {
            let is_point = COMPASS_POINTS[step as usize].starts_with(sign.to_ascii_lowercase());
            is_point || ARROWS[step as usize].contains(sign)
        })
    }

    fn starts(self, word: &str) -> bool {
        word.starts_with(|sign| self.read(sign).is_some())
    }

    /// Whether a word is these signs run together, perhaps with counts.
    fn spell(self, word: &str) -> bool {
        self.starts(word) && word.chars().all(|c| c.is_ascii_digit() || self.read(c).is_some())
    }
}

/// The directions that a text names, whether they are the blank's or the tiles'.
pub fn directions(text: &str, size: Size, notation: Notation) -> Result<Vec<Move>, NotationError> {
    if let Some(steps) = plain_letters(text.trim_ascii()) {
        return Ok(steps);
    }
    let text = without_remark(text);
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
        Err(unexpected(text, char::is_numeric, notation))
    } else {
        Err(NotationError::Miscounted { said, listed: steps.len() })
    }
}

/// The numbers that a text names.
pub fn numbers(text: &str) -> Result<Vec<usize>, NotationError> {
    let mut numbers = Vec::new();
    for word in words(without_remark(text), Signs::Letters).filter(|word| !is_filler(word)) {
        if !word.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(unexpected(word, |c| !c.is_ascii_digit(), Notation::Numbers));
        }
        numbers.push(word.parse().unwrap_or(usize::MAX));
    }
    Ok(numbers)
}

/// Whether the text says that there is no solution.
pub fn gives_up(text: &str) -> bool {
    let text = text.trim_matches(|c: char| !c.is_alphanumeric());
    let phrases = ["unsolvable", "impossible", "no solution", "not solvable"];
    phrases.iter().any(|phrase| phrase.eq_ignore_ascii_case(text))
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
        if listed == 0 {
            return Err(unexpected(&number.to_string(), char::is_numeric, self.notation));
        }
        Err(NotationError::Miscounted { said: number, listed })
    }

    fn repeat(&mut self, times: usize) -> Result<(), NotationError> {
        let longest_push = self.size.narrow().rows() - 1;
        let is_possible = self.may_repeat && (1..=longest_push.max(99)).contains(&times);
        let Some(&step) = self.steps.last().filter(|_| is_possible) else {
            return Err(NotationError::Repeat);
        };
        self.steps.extend(std::iter::repeat_n(step, times - 1));
        self.may_repeat = false;
        Ok(())
    }

    /// Reads signs that are run together, each with any count after it.
    fn run_of_signs(&mut self, word: &str, signs: Signs) -> Result<(), NotationError> {
        let notation = self.notation;
        let mut rest = word;
        while let Some(found) = rest.chars().next() {
            self.push(signs.read(found).ok_or(NotationError::Unexpected { found, notation })?);
            rest = &rest[found.len_utf8()..];
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            if digits > 0 {
                self.repeat(rest[..digits].parse().map_err(|_| NotationError::Repeat)?)?;
                rest = &rest[digits..];
            }
        }
        self.may_repeat &= word.chars().count() == 1;
        Ok(())
    }
}

/// A shortcut for what programs write. It looks letters up, since a branch on each would be
/// mispredicted.
fn plain_letters(text: &str) -> Option<Vec<Move>> {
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

/// Drops a closing remark in brackets, such as `(2 moves)`. It has a word that is no move.
fn without_remark(text: &str) -> &str {
    let closed = text.trim_end_matches([' ', '\t', '.', '"']).strip_suffix([')', ']']);
    let Some((before, remark)) = closed.and_then(|closed| closed.rsplit_once(['(', '['])) else {
        return text;
    };
    let has_prose = words(remark, Signs::Letters).any(is_prose);
    let names_a_move = words(remark, Signs::Letters).any(|word| named_move(word).is_some());
    // Only `(0 moves)` can be the whole answer.
    let may_stand_here = !before.trim().is_empty() || remark.contains('0');
    if has_prose && !names_a_move && may_stand_here { before } else { text }
}

fn is_prose(word: &str) -> bool {
    let is_signs = Signs::Letters.spell(word) || Signs::ArrowsAndPoints.spell(word);
    word.len() > 2 && word.chars().all(char::is_alphabetic) && !is_signs
}

fn words(text: &str, signs: Signs) -> impl Iterator<Item = &str> + Clone {
    let is_separator = move |c: char| {
        let leads_on = signs == Signs::Letters && ARROWS[Move::Right as usize].contains(c);
        c.is_whitespace() || ",;:.!|/-=[](){}'\"`，、\u{FE0F}".contains(c) || leads_on
    };
    text.split(is_separator).filter(|word| !word.is_empty())
}

fn is_filler(word: &str) -> bool {
    FILLERS.split_whitespace().any(|filler| filler.eq_ignore_ascii_case(word))
}

/// `x3` or `twice`.
fn repeat_count(word: &str) -> Option<usize> {
    if word.eq_ignore_ascii_case("twice") {
        return Some(2);
    }
    word.strip_prefix(['x', 'X', '×', '*'])?.parse().ok()
}

fn named_move(word: &str) -> Option<Move> {
    Move::ALL.into_iter().find(|&step| {
        let names = [WORDS[step as usize], COMPASS_POINTS[step as usize]];
        names.iter().any(|name| name.eq_ignore_ascii_case(word))
    })
}

fn unexpected(text: &str, is_odd: fn(char) -> bool, notation: Notation) -> NotationError {
    NotationError::Unexpected { found: text.chars().find(|&c| is_odd(c)).unwrap_or(' '), notation }
}
