//! The 12-cell tables. Run these with `cargo test -- --ignored`.

use std::num::NonZeroUsize;

use slidebase::{Board, Cursor, Header, Metric, Move, Size, Table, TableError, TableId};
use slidebase_build::{Budget, Store, build_in_memory, verify};

use crate::plain::{self, Dice};
use crate::{check_samples, counts, goal_of, ordered, shared_tables};

#[test]
#[ignore = "builds 12-cell tables"]
fn every_table_has_the_known_counts_and_serves_its_goals() {
    let mut dice = Dice(7);
    let mut goals = 0;
    for row in plain::depths().filter(|row| goal_of(row).shape().cells() == 12) {
        let id = TableId::serving(goal_of(&row));
        let store = Store::new(shared_tables::directory(id));
        for shape in plain::small_sizes::<Size>().filter(|shape| shape.cells() == 12) {
            let each_blank =
                (0..12).map(|blank| Board::new(shape, &dice.tiles(12, blank)).unwrap());
            for goal in each_blank.filter(|&g| TableId::serving(g) == id).collect::<Vec<_>>() {
                check_samples(&store.solver(goal).unwrap(), &mut dice);
                goals += 1;
            }
        }
        assert_eq!(counts(&store.solver(id.goal()).unwrap()), row.counts, "{id}");
    }
    assert_eq!(goals, 4 * 12);
}

#[test]
#[ignore = "builds 12-cell tables"]
fn the_portable_search_on_one_thread_gives_the_same_proved_table() {
    for id in ["3x4", "2x6"].map(ordered) {
        let portable = Budget::new().portable(true).threads(NonZeroUsize::new(1));
        let usual = Table::read(shared_tables::path(id)).unwrap();
        assert_eq!(build_in_memory(id, &portable).unwrap().header(), usual.header());
    }
    let id = ordered("3x4");
    assert_eq!(verify(&shared_tables::path(id), &Budget::new()).unwrap().id, id);
}

#[test]
#[ignore = "builds 12-cell tables"]
fn damage_is_reported_and_never_changes_a_length() {
    let id = ordered("3x4");
    let mut dice = Dice(8);
    let mut bytes = shared_tables::bytes(id);
    let ask =
        |bytes: &[u8], board| Table::from_bytes(bytes).unwrap().solver(id.goal())?.distance(&board);
    let ranking = slidebase::Ranking::new(id.goal());
    let boards = id.boards();
    let mut reported = 0;
    for _ in 0..2000 {
        let index = dice.below(boards);
        let board = ranking.unrank(index).unwrap();
        let right = ask(&bytes, board).unwrap();
        let distance = Header::LEN + index;
        let parent = Header::LEN + boards + index / 4;
        let good = (bytes[distance], bytes[parent]);
        // Two more and a wrong parent make a detour that does end at the goal.
        for (change, flip) in
            [0, 1, 2, 254, 128].into_iter().flat_map(|c| (0..4).map(move |f| (c, f)))
        {
            bytes[distance] = good.0.wrapping_add(change);
            bytes[parent] = good.1 ^ (flip << (index % 4 * 2));
            match ask(&bytes, board) {
                Err(TableError::Damaged) => reported += 1,
                answer => assert_eq!(answer.unwrap(), right, "{board}"),
            }
        }
        (bytes[distance], bytes[parent]) = good;
    }
    assert!(reported >= 2000 * 16);
}

#[test]
#[ignore = "builds 12-cell tables"]
fn damage_along_the_way_never_changes_a_solution() {
    for metric in Metric::ALL {
        let mut dice = Dice(9);
        let id = ordered("3x4").with_metric(metric);
        let mut bytes = shared_tables::bytes(id);
        let ranking = slidebase::Ranking::new(id.goal());
        let boards = id.boards();
        let checked = Table::from_bytes(bytes.clone()).unwrap();
        checked.check().unwrap();
        for order in ["udlr", "rldu"].map(|order| order.parse().unwrap()).repeat(30) {
            let start = Cursor::at(id, dice.below(boards)).unwrap();
            let board = ranking.unrank(start.index()).unwrap();
            let solver = checked.solver_in(id.goal(), metric).unwrap().with_order(order);
            let right = solver.solve(&board).unwrap().unwrap();
            let ask = |bytes: &[u8]| {
                let table = Table::from_bytes(bytes).unwrap();
                table.solver_in(id.goal(), metric)?.with_order(order).solve(&board)
            };
            assert_eq!(ask(&bytes).unwrap(), Some(right));
            let path = right.iter().scan(start, |at, &step| at.after(step).inspect(|&n| *at = n));
            let near = path.flat_map(|at| Move::ALL.map(|step| at.after(step))).flatten();
            for index in near.map(Cursor::index) {
                let distance = Header::LEN + index;
                let parent = Header::LEN + boards + index / 4;
                let good = (bytes[distance], bytes[parent]);
                for change in [0, 1, 2, 254, 255] {
                    bytes[distance] = good.0.wrapping_add(change);
                    bytes[parent] = dice.below(256) as u8;
                    let answer = ask(&bytes);
                    let is_reported = matches!(answer, Err(TableError::Damaged));
                    assert!(is_reported || answer.unwrap() == Some(right), "{board}");
                }
                (bytes[distance], bytes[parent]) = good;
            }
        }
    }
}
