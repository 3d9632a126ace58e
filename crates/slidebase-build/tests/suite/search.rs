use std::fs;
use std::num::NonZeroUsize;
use std::sync::mpsc;

use slidebase::{Board, Metric, Size, TableId};
use slidebase_build::{Budget, Store, build_file, build_in_memory};
use tempfile::tempdir;

use crate::plain::{self, Dice};
use crate::{check_samples, counts, goal_of, ordered};

fn in_memory() -> Store {
    Store::new("no such directory")
}

#[test]
fn a_rebuild_gives_the_committed_bytes() {
    let directory = tempdir().unwrap();
    for name in ["3x3-blank8.tbl", "3x3-blank7.tbl", "3x3-blank4.tbl"] {
        build_file(TableId::from_path(name.as_ref()).unwrap(), directory.path(), &Budget::new())
            .unwrap();
        let committed = fs::read(format!("../../data/{name}")).unwrap();
        assert!(fs::read(directory.path().join(name)).unwrap() == committed, "{name}");
    }
}

#[test]
fn counts_equal_the_published_ones() {
    let store = in_memory();
    let mut rows = 0;
    for row in plain::depths().filter(|row| goal_of(row).shape().cells() <= 10) {
        assert_eq!(counts(&store.solver(goal_of(&row)).unwrap()), row.counts, "{}", row.shape);
        rows += 1;
    }
    assert_eq!(rows, 11);
}

#[test]
fn up_to_8_cells_every_board_and_blank_agrees_with_the_plain_search() {
    let store = in_memory();
    let mut dice = Dice(5);
    for shape in plain::small_sizes::<Size>().filter(|shape| shape.cells() <= 8) {
        let all = plain::arrangements(shape.cells());
        for blank in 0..shape.cells() {
            let goal = dice.tiles(shape.cells(), blank);
            let known = plain::search(&goal, shape.columns(), "udlr");
            let solver = store.solver(Board::new(shape, &goal).unwrap()).unwrap();
            for tiles in &all {
                let board = Board::new(shape, tiles).unwrap();
                let known = known.get(tiles);
                let solution = solver.solve(&board).unwrap().map(|solution| solution.to_string());
                assert_eq!(solution.as_ref(), known.map(|known| &known.solution), "{board}");
                assert_eq!(
                    solver.distance(&board).unwrap(),
                    known.map(|known| known.distance as u8)
                );
            }
        }
    }
}

#[test]
fn at_10_cells_samples_agree_with_ida_star() {
    let store = in_memory();
    let mut dice = Dice(6);
    for shape in plain::small_sizes::<Size>().filter(|shape| shape.cells() == 10) {
        for blank in 0..10 {
            let goal = Board::new(shape, &dice.tiles(10, blank)).unwrap();
            check_samples(&store.solver(goal).unwrap(), &mut dice);
        }
    }
}

#[test]
fn threads_and_instructions_change_no_byte() {
    let ids = ["2x2", "2x3", "2x4", "3x3", "2x5"].map(ordered).into_iter();
    for id in ids.flat_map(|id| Metric::ALL.map(|metric| id.with_metric(metric))) {
        let usual = build_in_memory(id, &Budget::new()).unwrap().header();
        for (threads, portable) in [(1, true), (1, false), (3, true), (4, false)] {
            let budget = Budget::new().threads(NonZeroUsize::new(threads)).portable(portable);
            assert_eq!(build_in_memory(id, &budget).unwrap().header(), usual);
        }
    }
}

#[test]
fn progress_rises_to_one() {
    let (sender, reports) = mpsc::channel();
    let budget = Budget::new().watch(move |status| sender.send(status.tables_done).unwrap());
    build_in_memory(ordered("2x5"), &budget).unwrap();
    let reports: Vec<f64> = reports.try_iter().flatten().collect();
    assert!(reports.len() > 50 && reports.is_sorted());
    assert_eq!(reports.last(), Some(&1.0));
}
