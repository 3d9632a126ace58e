use slidebase::{Board, Metric::MultiTile, Size, Table, TableError};
use slidebase_build::{Budget, build_in_memory, verify};

use crate::plain::{self, Dice};
use crate::{counts, ordered, shared_tables};

fn table(goal: Board) -> Table<Vec<u8>> {
    build_in_memory(slidebase::TableId::serving(goal).with_metric(MultiTile), &Budget::new())
        .unwrap()
}

fn published_counts_hold(large: bool) -> usize {
    let check = |row: &Vec<&str>| {
        let id = ordered(row[0]).with_metric(MultiTile);
        let path = shared_tables::path(id);
        // A 12-cell proof takes a minute, and the single-tile test makes one.
        if !large {
            verify(&path, &Budget::new()).unwrap();
        }
        let found = counts(&Table::read(path).unwrap().solver_in(id.goal(), MultiTile).unwrap());
        assert_eq!(found.iter().map(usize::to_string).collect::<Vec<_>>().join(" "), row[1]);
    };
    let rows = plain::rows(include_str!("../../../../tests/depths-multi-tile.tsv"));
    rows.filter(|row| ordered(row[0]).is_large() == large).inspect(check).count()
}

#[test]
fn counts_equal_the_published_ones() {
    assert_eq!(published_counts_hold(false), 5);
}

#[test]
#[ignore = "builds 12-cell tables"]
fn counts_at_12_cells_equal_the_published_ones() {
    assert_eq!(published_counts_hold(true), 2);
}

#[test]
fn every_board_agrees_with_the_plain_search() {
    for (shape, blank, order) in [
        ("3x3", 8, "udlr"),
        ("3x3", 0, "udlr"),
        ("3x3", 3, "udlr"),
        ("3x3", 4, "rldu"),
        ("2x4", 1, "udlr"),
        ("4x2", 7, "dlru"),
    ] {
        let shape: Size = shape.parse().unwrap();
        let goal = Board::new(shape, &Dice(1).tiles(shape.cells(), blank)).unwrap();
        let table = table(goal);
        let solver = table.solver_in(goal, MultiTile).unwrap().with_order(order.parse().unwrap());
        for (tiles, known) in plain::search_pushing(goal.tiles(), shape.columns(), order, 3) {
            let board = Board::new(shape, &tiles).unwrap();
            assert_eq!(solver.distance(&board).unwrap(), Some(known.distance as u8));
            assert_eq!(solver.solve(&board).unwrap().unwrap().to_string(), known.solution);
        }
    }
}

#[test]
fn a_table_of_one_metric_never_serves_the_other() {
    let id = ordered("2x3");
    let single = build_in_memory(id, &Budget::new()).unwrap();
    assert!(matches!(table(id.goal()).solver(id.goal()), Err(TableError::OtherTable { .. })));
    assert!(matches!(single.solver_in(id.goal(), MultiTile), Err(TableError::OtherTable { .. })));
}
