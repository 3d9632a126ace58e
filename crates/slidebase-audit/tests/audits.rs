//! Audits, beside what a plain search says of the same heuristics.

#[path = "../../../tests/plain.rs"]
mod plain;
#[path = "../../../tests/plain_goals.rs"]
mod plain_goals;

use std::collections::HashSet;

use plain::{Dice, Tiles};
use plain_goals::{Rules, combinations};
use slidebase_audit::{AuditError, AuditReport, Auditor, Sample};
use slidebase_puzzle::{Position, Puzzle, Scoring, Tables};

const SMALL_SAMPLE: Sample = Sample { scrambles: 5, seed: 1 };

fn puzzle(size: &str) -> Puzzle {
    Puzzle::new(Tables::in_memory()).with_goal_text(None, size.parse().ok()).unwrap()
}

fn bytes(board: &Position) -> Tiles {
    board.tiles().map(|tile| tile as u8).collect()
}

fn manhattan(board: &Position) -> f64 {
    let cells = board.size().cells() as u32;
    let goal: Vec<u32> = (1..=cells).map(|tile| tile % cells).collect();
    plain::manhattan(&board.tiles().collect::<Vec<_>>(), &goal, board.size().columns()) as f64
}

fn audit(puzzle: &Puzzle, heuristic: impl Fn(&Position) -> f64) -> AuditReport {
    let mut auditor = Auditor::new(puzzle, SMALL_SAMPLE).unwrap();
    let mut asked = HashSet::new();
    while let Some(boards) = auditor.next_boards().unwrap() {
        auditor.record(&boards.iter().map(&heuristic).collect::<Vec<_>>()).unwrap();
        assert!(boards.into_iter().all(|board| asked.insert(board)));
    }
    auditor.report().unwrap()
}

#[test]
fn every_fault_is_counted_and_the_nearest_is_named_for_any_goal_and_metric() {
    let mut dice = Dice(34);
    for (kind, metric) in combinations() {
        let rules = Rules::random(&mut dice, 2, 3, kind, metric);
        let known = rules.distances();
        let puzzle = puzzle("2x3").with_goal_text(Some(&rules.goal), None).unwrap();
        let puzzle = puzzle.with_metric(rules.metric.parse::<Scoring>().unwrap());
        let exact = audit(&puzzle, |board| known[&bytes(board)].into());
        assert_eq!((exact.is_admissible(), exact.is_consistent()), (Some(true), Some(true)));
        assert_eq!((exact.boards, exact.mean()), (known.len(), exact.mean_distance()));

        let erratic = |tiles: &Tiles| known[tiles] * u32::from(tiles[0] + tiles[3]) / 4;
        let report = audit(&puzzle, |board| erratic(&bytes(board)).into());
        let too_high = known.iter().filter(|(tiles, distance)| erratic(tiles) > **distance);
        assert_eq!(report.overestimates, too_high.clone().count(), "{rules:?}");
        let nearest = report.nearest_overestimate.map(|rated| rated.distance);
        assert_eq!(nearest, too_high.map(|(_, &distance)| distance).min());

        let mut drops = Vec::new();
        for (tiles, &distance) in &known {
            let falls =
                |next: &&plain_goals::PlainMove| erratic(tiles) > next.cost + erratic(&next.board);
            drops.extend(rules.moves(tiles).iter().filter(falls).map(|_| distance));
        }
        assert_eq!(report.inconsistencies, drops.len(), "{rules:?}");
        assert_eq!(
            report.nearest_inconsistency.map(|fault| fault.from.distance),
            drops.into_iter().min()
        );
    }
}

#[test]
fn a_heuristic_can_be_admissible_and_not_consistent() {
    let report =
        audit(&puzzle("2x4"), |board| if board.blank() == 0 { 0.0 } else { manhattan(board) });
    assert_eq!((report.is_admissible(), report.is_consistent()), (Some(true), Some(false)));
    let step = report.nearest_inconsistency.unwrap().step.unwrap();
    assert_eq!((step.board.blank(), step.value), (0, 0.0));
    assert!(report.a_star.iter().all(|row| row.too_long == Some(0)));
}

#[test]
fn a_goal_that_is_not_at_0_is_a_fault_and_rounding_is_none() {
    let shifted = audit(&puzzle("2x3"), |board| manhattan(board) - 5.0);
    assert_eq!((shifted.is_admissible(), shifted.is_consistent()), (Some(true), Some(false)));
    assert!(shifted.to_string().contains("1 2 3/4 5 0 is solved, and gets -5 instead of 0"));
    let rounded = audit(&puzzle("2x3"), |board| manhattan(board) * 1.000_01);
    assert_eq!((rounded.is_admissible(), rounded.is_consistent()), (Some(true), Some(true)));
}

#[test]
fn a_sample_finds_faults_and_proves_nothing_else() {
    let puzzle = puzzle("5x5");
    let sound = audit(&puzzle, manhattan);
    assert_eq!((sound.is_admissible(), sound.is_consistent()), (None, None));
    assert!(sound.to_string().contains("admissible: not proved"));
    assert_eq!(sound.sample.unwrap().scrambles, 5);
    assert!(
        sound
            .a_star
            .iter()
            .all(|row| row.expanded.is_some() && row.expanded == row.expanded_by_manhattan)
    );

    let inflated = audit(&puzzle, |board| manhattan(board) * 3.0);
    assert_eq!(inflated.nearest_overestimate.unwrap().distance, 1);
}

/// The figures must be those of a search that had every value at hand.
#[test]
fn guessing_values_does_not_change_a_samples_searches() {
    use slidebase_textbook::Textbook;

    let puzzle = puzzle("3x4");
    let uneven = |board: &Position| manhattan(board) * (0.8 + f64::from(board.tile(5)) / 20.0);
    let mut auditor = Auditor::new(&puzzle, Sample { scrambles: 1, seed: 2 }).unwrap();
    let mut asked = Vec::new();
    while let Some(boards) = auditor.next_boards().unwrap() {
        auditor.record(&boards.iter().map(uneven).collect::<Vec<_>>()).unwrap();
        asked.extend(boards);
    }
    let report = auditor.report().unwrap();
    // Past the near boards, one scramble gives one subject at each distance. The subjects come first.
    let row = report.a_star.last().unwrap();
    let nearer = report.by_distance.iter().take_while(|other| other.distance < row.distance);
    let board = &asked[nearer.map(|other| other.boards).sum::<usize>()];
    let textbook =
        Textbook::new(puzzle.goal_or_default(), board.size(), Scoring::default()).unwrap();
    let work = textbook.a_star_with(board, uneven).unwrap().unwrap();
    assert_eq!(
        (row.boards, row.distance, row.expanded),
        (1, 24, Some(work.counts.expanded as f64))
    );
}

#[test]
fn values_that_are_wrong_in_number_or_kind_are_refused_and_can_be_given_again() {
    let puzzle = puzzle("2x2");
    let mut auditor = Auditor::new(&puzzle, SMALL_SAMPLE).unwrap();
    assert_eq!(auditor.next_boards().unwrap().unwrap().len(), 12);
    assert!(matches!(auditor.report(), Err(AuditError::Unanswered)));
    assert!(matches!(auditor.record(&[0.0; 11]), Err(AuditError::ValueCount { .. })));
    for value in [f64::NAN, f64::INFINITY, -1e300] {
        assert!(matches!(auditor.record(&[value; 12]), Err(AuditError::NotANumber { .. })));
    }
    auditor.record(&[1e12; 12]).unwrap();
    assert!(auditor.next_boards().unwrap().is_none());
    assert_eq!(auditor.report().unwrap().overestimates, 12);
}
