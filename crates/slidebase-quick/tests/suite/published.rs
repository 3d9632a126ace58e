use slidebase_board::{Goal, Position};

use crate::{plain, solve};

#[test]
fn solutions_are_within_3_percent_of_the_distances_of_korf_and_felner() {
    let mut moves = 0;
    let mut distances = 0;
    for row in plain::rows(include_str!("../../../../tests/large/korf-felner-50.tsv")) {
        let board: Position = row[1].parse().unwrap();
        let distance: u32 = row[2].parse().unwrap();
        let length = solve(&board, &Goal::BlankFirst.at(board.size()), 4);
        assert!(length >= distance, "{board}");
        moves += length;
        distances += distance;
    }
    assert_eq!(distances, 5039);
    assert!(100 * moves <= 103 * distances, "{moves}");
}

#[test]
fn solutions_are_within_a_few_percent_of_deepcubeas() {
    for (file, most_percent) in [
        (include_str!("../../../../tests/large/deepcubea-5x5.tsv"), 103),
        (include_str!("../../../../tests/large/deepcubea-6x6.tsv"), 105),
        (include_str!("../../../../tests/large/deepcubea-7x7.tsv"), 106),
    ] {
        let mut ours = 0;
        let mut theirs = 0;
        for row in plain::rows(file).take(12) {
            let board: Position = row[0].parse().unwrap();
            let length: u32 = row[1].parse().unwrap();
            ours += solve(&board, &Goal::Ordered.at(board.size()), 4);
            theirs += length;
        }
        assert!(100 * ours <= most_percent * theirs, "{ours} against {theirs}");
    }
}
