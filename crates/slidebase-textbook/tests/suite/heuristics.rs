use slidebase_board::Heuristic;

use crate::Setting;
use crate::plain::Dice;
use crate::plain_goals::{Rules, combinations};

#[test]
fn each_is_consistent_and_at_least_the_one_before_for_any_goal_and_metric() {
    let mut dice = Dice(33);
    for (kind, metric) in combinations() {
        for (rows, columns) in [(2, 3), (4, 4), (7, 6)] {
            let rules = Rules::random(&mut dice, rows, columns, kind, metric);
            let setting = Setting::of(&rules);
            let values = |tiles: &[u8]| {
                Heuristic::ALL
                    .map(|heuristic| setting.estimator.value(heuristic, &setting.board(tiles)))
            };
            assert_eq!(values(&rules.solved), [0; 4]);
            for _ in 0..20 {
                let board = rules.shuffled(&mut dice);
                let before = values(&board);
                assert!(before.is_sorted(), "{rules:?}");
                for next in rules.moves(&board) {
                    let mut pairs = before.into_iter().zip(values(&next.board));
                    assert!(
                        pairs.all(|(one, other)| one.abs_diff(other) <= next.cost.into()),
                        "{rules:?}"
                    );
                }
            }
        }
    }
}
