use std::collections::{HashMap, VecDeque};

use slidebase_cpu::Budget;
use slidebase_search::{Layout, Patterns};

use crate::plain::{self, Tiles};
use crate::position;

/// Stands for every tile outside the pattern.
const OTHER: u8 = 99;

/// The moves of the pattern's own tiles, by a search in which the others move for nothing.
fn plain_distances(goal: Tiles, columns: usize) -> HashMap<Tiles, u8> {
    let mut known = HashMap::new();
    let mut queue = VecDeque::from([(goal, 0)]);
    while let Some((tiles, distance)) = queue.pop_front() {
        if known.contains_key(&tiles) {
            continue;
        }
        let blank = tiles.iter().position(|&tile| tile == 0).unwrap();
        for next in "udlr".chars().filter_map(|letter| plain::slide(&tiles, columns, letter)) {
            match next[blank] {
                OTHER => queue.push_front((next, distance)),
                _ => queue.push_back((next, distance + 1)),
            }
        }
        known.insert(tiles, distance);
    }
    known
}

/// Compares every entry of the first few patterns of a picture.
fn agrees_with_a_plain_search(picture: &str, patterns_to_check: usize) {
    let tables = Patterns::build(Layout::from_picture(picture).unwrap(), &Budget::new()).unwrap();
    let goal = tables.layout().goal();
    for (pattern, letter) in (b'a'..).enumerate().take(patterns_to_check) {
        let cells = goal.tiles().zip(picture.replace('/', "").into_bytes());
        let (own, others): (Tiles, Tiles) =
            cells
                .map(|(tile, mark)| {
                    if tile == 0 || mark == letter { (tile as u8, 0) } else { (OTHER, tile as u8) }
                })
                .unzip();
        for (tiles, distance) in plain_distances(own, goal.size().columns()) {
            let mut others = others.iter().filter(|&&tile| tile != 0);
            let whole: Tiles = tiles
                .iter()
                .map(|tile| *if *tile == OTHER { others.next().unwrap() } else { tile })
                .collect();
            let found = tables.distances(&position(&whole, goal.size())).unwrap();
            assert_eq!(found[pattern], distance, "{picture} {tiles:?}");
        }
    }
}

#[test]
fn every_entry_of_format_1_is_what_a_plain_search_finds() {
    for picture in ["aab/aab/ab.", "aab/a.b/abb", "aa/ab/bb/ab/b."] {
        agrees_with_a_plain_search(picture, 2);
    }
    agrees_with_a_plain_search("aaa/bbb/bcc/ac.", 3);
}

#[test]
fn every_entry_of_format_2_is_what_a_plain_search_finds() {
    agrees_with_a_plain_search("aab/aac/ad.", 4);
    agrees_with_a_plain_search("aab/abb/ccc/ddd/eee/f.f", 1);
    // Two tiles can shut the blank into its corner.
    agrees_with_a_plain_search("bbccd/eeffd/gghhi/jjkka/llia.", 1);
}

#[test]
fn a_picture_that_is_no_layout_is_refused() {
    for picture in [
        "",
        ".aa/aaa/bbb",
        "aaa/aaa/ccc",
        "aaa/aaa/cc.",
        "aaa/aaa/aaa/bb.",
        "ab/c?/a.",
        "aab/abb/cc. ab/b.",
        "aaaaa/aaabb/bbccc/ddddd/eeee.",
    ] {
        assert_eq!(Layout::from_picture(picture), None, "{picture}");
    }
}
