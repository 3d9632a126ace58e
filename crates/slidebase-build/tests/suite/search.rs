use std::fs;
use std::num::NonZeroUsize;
use std::sync::Mutex;

use slidebase::{Board, Goal, Metric, Shape, TableId};
use slidebase_build::{Builder, Store, tables_to_build};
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
        Builder::new().save(TableId::from_path(name.as_ref()).unwrap(), directory.path()).unwrap();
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
    for shape in Shape::all().filter(|shape| shape.cells() <= 8) {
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
                assert_eq!(solver.distance(&board), Ok(known.map(|known| known.distance as u8)));
            }
        }
    }
}

#[test]
fn at_10_cells_samples_agree_with_ida_star() {
    let store = in_memory();
    let mut dice = Dice(6);
    for shape in Shape::all().filter(|shape| shape.cells() == 10) {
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
        let usual = Builder::new().in_memory(id).unwrap().header();
        for (threads, portable) in [(1, true), (1, false), (3, true), (4, false)] {
            let builder = Builder::new().threads(NonZeroUsize::new(threads)).portable(portable);
            assert_eq!(builder.in_memory(id).unwrap().header(), usual);
        }
    }
}

#[test]
fn progress_rises_to_one() {
    let reports = Mutex::new(Vec::new());
    let progress = |done| reports.lock().unwrap().push(done);
    Builder::new().progress(&progress).in_memory(ordered("2x5")).unwrap();
    let reports = reports.into_inner().unwrap();
    assert!(reports.len() > 50 && reports.is_sorted());
    assert_eq!(reports.last(), Some(&1.0));
}

#[test]
fn a_build_covers_a_small_shape_and_one_goal_of_a_large_one() {
    let names = |shape: &str, goal| {
        let ids = tables_to_build(shape.parse().unwrap(), goal);
        ids.iter().map(TableId::to_string).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(names("3x3", None), "3x3-blank8 3x3-blank7 3x3-blank4");
    assert_eq!(names("3x3", Some(Goal::Snail)), "3x3-blank4");
    assert_eq!(names("2x4", None), names("4x2", None));
    assert_eq!(names("3x4", None), "4x3-blank11");
}
