use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use slidebase::Board;
use slidebase_explore::{ExploreError, Sampler};

use crate::{board, plain, solver};

fn sampler(goal: &str, distances: Option<RangeInclusive<u8>>, seed: u64) -> Sampler<'static> {
    Sampler::new(&solver(goal), distances, seed).unwrap()
}

#[test]
fn each_wanted_board_comes_exactly_once() {
    let goal = "0 1/2 3/4 5/6 7";
    let known = plain::search(board(goal).tiles(), 2, "udlr");
    for distances in [None, Some(0..=0), Some(20..=24), Some(36..=200), Some(37..=40)] {
        let range = distances.clone().unwrap_or(0..=255);
        let wanted = known.iter().filter(|(_, known)| range.contains(&(known.distance as u8)));
        let wanted: HashSet<_> = wanted.map(|(tiles, _)| tiles.clone()).collect();
        let drawn: Vec<_> = sampler(goal, distances, 1).map(|b| b.tiles().to_vec()).collect();
        assert_eq!(drawn.len(), wanted.len());
        assert_eq!(HashSet::from_iter(drawn), wanted);
    }
}

#[test]
fn early_and_late_draws_are_uniform() {
    // 44 boards are at this distance. Chi-squared with 43 degrees passes 77.4 once in a thousand.
    for nth in [0, 30] {
        let mut times: HashMap<Board, f64> = HashMap::new();
        for seed in 0..44 * 200 {
            let drawn = sampler("1 2 3/4 5 0", Some(14..=14), seed).nth(nth).unwrap();
            *times.entry(drawn).or_default() += 1.0;
        }
        let chi_squared: f64 = times.values().map(|times| (times - 200.0).powi(2) / 200.0).sum();
        assert!(times.len() == 44 && chi_squared < 77.4, "{chi_squared}");
    }
}

/// Users keep seeds, so these boards must never change.
#[test]
fn a_seed_gives_the_same_boards_in_every_release() {
    let first = |sampler: Sampler| sampler.take(3).map(|b| b.to_string()).collect::<Vec<_>>();
    assert_eq!(first(sampler("123456780", None, 1)), ["635014872", "572364018", "674158302"]);
    assert_eq!(
        first(sampler("012345678", Some(10..=20), 7)),
        ["438517260", "534702681", "432680517"]
    );
    assert_eq!(
        first(sampler("1 2 3/4 5 0", Some(9..=9), u64::MAX)),
        ["0 2 4/1 5 3", "4 1 5/3 0 2", "4 2 3/5 0 1"]
    );
}

#[test]
fn asking_for_too_many_says_how_many_there_are() {
    assert_eq!(sampler("123456780", Some(31..=31), 0).exactly(2).unwrap().count(), 2);
    let too_few = sampler("123456780", Some(31..=31), 0).exactly(3).err().unwrap();
    assert_eq!(too_few, ExploreError::TooFew { wanted: 3, available: 2 });
}
