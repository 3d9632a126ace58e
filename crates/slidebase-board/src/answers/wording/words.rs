//! What one word of an answer can be.

use crate::{Excerpt, Move, Notation, NotationError};

/// Words that a sentence may have around its moves. Any other is refused, as it could be "not".
#[rustfmt::skip]
const FILLERS: &[&str] = &[
    "action", "actions", "and", "answer", "are", "blank", "by", "direction", "done", "empty",
    "finally", "first", "go", "gap", "goal", "in", "into", "is", "it", "move", "moved", "moves",
    "next", "of", "optimal", "path", "puzzle", "reaches", "sequence", "shortest", "slide", "slides",
    "solution", "solved", "solves", "space", "step", "steps", "swap", "the", "then", "this", "tile",
    "tiles", "times", "to", "total", "with",
];
// Each of these is in the order of `Move::ALL`.
const WORDS: [&str; 4] = ["up", "down", "left", "right"];
const COMPASS_POINTS: [&str; 4] = ["north", "south", "west", "east"];
const ARROWS: [&str; 4] = ["^↑⬆⇧▲⇑￪", "vV↓⬇⇩▼⇓￬", "<←⬅⇦◀⇐￩⟵", ">→➡⇨▶⮕⇒￫⟶"];

/// The characters that a text writes its moves with.
#[derive(Clone, Copy, PartialEq)]
pub enum Signs {
    /// Among these, an arrow to the right only leads from one move to the next.
    Letters,
    ArrowsAndPoints,
}

impl Signs {
    pub fn of(text: &str) -> Self {
        let is_lettered = |word: &str| named_move(word).is_some() || Self::Letters.starts(word);
        let mut words = words(text, Self::Letters).filter(|word| !is_filler(word));
        let has_letters = words.any(|word| is_lettered(split_digits(word).1));
        if has_letters { Self::Letters } else { Self::ArrowsAndPoints }
    }

    pub fn read(self, sign: char) -> Option<Move> {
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

pub fn words(text: &str, signs: Signs) -> impl Iterator<Item = &str> + Clone {
    let is_separator = move |c: char| {
        let leads_on = signs == Signs::Letters && ARROWS[Move::Right as usize].contains(c);
        c.is_whitespace() || ",;:.!|/-=_$\\[](){}'\"`•–—‘’“”，、\u{FE0F}".contains(c) || leads_on
    };
    text.split(is_separator).map(without_emphasis).filter(|word| !word.is_empty())
}

/// Markdown's stars are dropped, but not that of `*3`.
fn without_emphasis(word: &str) -> &str {
    if repeat_count(word).is_some() { word } else { word.trim_matches('*') }
}

pub fn is_filler(word: &str) -> bool {
    // Most words of a long answer are ruled out without a search.
    let could_be = word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_alphabetic());
    could_be && FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(word))
}

/// `x3` or `twice`.
pub fn repeat_count(word: &str) -> Option<usize> {
    if word.eq_ignore_ascii_case("twice") {
        return Some(2);
    }
    word.strip_prefix(['x', 'X', '×', '*'])?.parse().ok()
}

pub fn named_move(word: &str) -> Option<Move> {
    let word = word.trim_end_matches("wards").trim_end_matches("ward");
    Move::ALL.into_iter().find(|&step| {
        let names = [WORDS[step as usize], COMPASS_POINTS[step as usize]];
        names.iter().any(|name| name.eq_ignore_ascii_case(word))
    })
}

/// A word's leading digits, and the rest.
pub fn split_digits(word: &str) -> (&str, &str) {
    word.split_at(word.bytes().take_while(u8::is_ascii_digit).count())
}

fn is_signs(word: &str) -> bool {
    Signs::Letters.spell(word) || Signs::ArrowsAndPoints.spell(word)
}

/// Whether a text has a word that says something about moves, so that it must not be passed over.
pub fn has_moves(text: &str) -> bool {
    words(text, Signs::ArrowsAndPoints).any(|word| {
        let is_named = named_move(word).is_some() || repeat_count(word).is_some();
        // Compass letters spell too many words, such as "we".
        let is_arrow = !word.starts_with(char::is_alphabetic) && is_signs(word);
        is_named || is_arrow || Signs::Letters.spell(split_digits(word).1)
    })
}

pub fn is_prose(word: &str) -> bool {
    word.len() > 2 && word.chars().all(char::is_alphabetic) && !is_signs(word)
}

/// Whether the text says that there is no solution.
pub fn gives_up(text: &str) -> bool {
    let text = text.trim_matches(|c: char| !c.is_alphanumeric());
    let phrases = ["unsolvable", "impossible", "no solution", "not solvable"];
    phrases.iter().any(|phrase| phrase.eq_ignore_ascii_case(text))
}

/// Whether a word is part of some way to write moves.
fn is_known(word: &str) -> bool {
    let (_, rest) = split_digits(word);
    let is_move = named_move(rest).is_some() || is_signs(rest);
    rest.is_empty() || is_move || is_filler(word) || repeat_count(word).is_some()
}

/// Rules out most text that is no answer, such as a name, by its first word.
pub fn could_be_answer(text: &str) -> bool {
    let may_be_framed = text.contains([':', '=', '<', '\\', '\n']);
    may_be_framed || gives_up(text) || words(text, Signs::Letters).next().is_none_or(is_known)
}

/// The first word that is no part of any way to write directions.
pub fn first_unknown(text: &str, notation: Notation) -> Option<NotationError> {
    let signs = Signs::of(text);
    let word = words(text, signs).find(|word| !is_known(word))?;
    Some(unreadable(word, |c| c.is_ascii_digit() || signs.read(c).is_some(), notation))
}

/// Names a word, or if only one of its characters is wrong, that character.
pub fn unreadable(
    word: &str,
    is_right: impl Fn(char) -> bool,
    notation: Notation,
) -> NotationError {
    let mut wrong = word.chars().filter(|&c| !is_right(c));
    match (wrong.next(), wrong.next()) {
        (Some(found), None) => NotationError::Unexpected { found, notation },
        _ => NotationError::UnexpectedWord { word: Excerpt::of(word), notation },
    }
}
