//! How a few coordinates lie along one axis, whatever the board's size.
//!
//! Their *form* keeps their order, and narrows each gap between neighbours to a limit. Mirror
//! images have one form. A *kind* is a form's number, among the forms in ascending order.

use super::tile::{MAX_SIDE, Span};

/// For each span, a kind for each of `N` other things.
pub struct KindTable<const N: usize> {
    pub kinds: Box<[[u8; N]; 256]>,
    pub count: usize,
}

/// The kind of two spans that lie too far apart for their tiles to meet.
pub const APART: u8 = 0;

const PAIR_GAP: i16 = 2;

/// The kinds of two spans, and for each kind, the one that results from swapping the two.
pub fn of_pairs() -> (KindTable<256>, Vec<u8>) {
    let mut forms = Vec::new();
    for first in Span::all(MAX_SIDE) {
        for second in Span::all(MAX_SIDE).filter(|&second| !are_apart(first, second)) {
            let coordinates = [first.at(), first.home(), second.at(), second.home()];
            forms.push((first, second.index(), form(coordinates, PAIR_GAP)));
        }
    }
    let table = number(&forms, APART + 1);
    let mut swapped = vec![APART; table.count];
    for &(first, second, _) in &forms {
        let kind = table.kinds[first.index()][second];
        swapped[usize::from(kind)] = table.kinds[second][first.index()];
    }
    (table, swapped)
}

/// The kinds of a span and one more coordinate.
pub fn of_points(gap: i16) -> KindTable<16> {
    let mut forms = Vec::new();
    for span in Span::all(MAX_SIDE) {
        for point in 0..MAX_SIDE {
            forms.push((span, point as usize, form([span.at(), span.home(), point], gap)));
        }
    }
    number(&forms, 0)
}

/// The kinds of a span and the two walls, by the length of the side.
pub fn of_walls() -> KindTable<16> {
    let mut forms = Vec::new();
    for side in 2..=MAX_SIDE {
        for span in Span::all(side) {
            let [at, home] = [span.at(), span.home()];
            // A mirror swaps the walls, so the one behind the tile is named first.
            let is_backwards = home < at || (home == at && 2 * at >= side);
            let [behind, ahead] = if is_backwards { [side - 1, 0] } else { [0, side - 1] };
            forms.push((span, side as usize, form([at, home, behind, ahead], 2)));
        }
    }
    number(&forms, 0)
}

fn are_apart(first: Span, second: Span) -> bool {
    let start = |span: Span| span.at().min(span.home());
    let end = |span: Span| span.at().max(span.home());
    end(first) + PAIR_GAP <= start(second) || end(second) + PAIR_GAP <= start(first)
}

/// A form is written with an octal digit for each coordinate.
const FORMS: usize = 1 << 12;

fn form<const N: usize>(coordinates: [i16; N], widest_gap: i16) -> usize {
    let mut sorted = coordinates;
    sorted.sort_unstable();
    let mut narrowed = [0; N];
    let mut extent = 0;
    for neighbours in sorted.windows(2) {
        let gap = (neighbours[1] - neighbours[0]).min(widest_gap);
        extent += gap;
        for (narrowed, coordinate) in narrowed.iter_mut().zip(coordinates) {
            *narrowed += if coordinate > neighbours[0] { gap } else { 0 };
        }
    }
    let mirrored = narrowed.map(|coordinate| extent - coordinate);
    let as_digits = |digits: [i16; N]| digits.iter().fold(0, |form, digit| 8 * form + digit);
    as_digits(narrowed).min(as_digits(mirrored)) as usize
}

/// Each item is a span, the index of the other thing, and their form.
fn number<const N: usize>(forms: &[(Span, usize, usize)], first_kind: u8) -> KindTable<N> {
    let mut occurs = [false; FORMS];
    for &(_, _, form) in forms {
        occurs[form] = true;
    }
    let mut kind_of_form = [0; FORMS];
    let mut next_kind = first_kind;
    for form in (0..FORMS).filter(|&form| occurs[form]) {
        kind_of_form[form] = next_kind;
        next_kind += 1;
    }
    let mut kinds = super::boxed([0; N]);
    for &(span, other, form) in forms {
        kinds[span.index()][other] = kind_of_form[form];
    }
    KindTable { kinds, count: next_kind.into() }
}
