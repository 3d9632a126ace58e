//! This test replaces the allocator, so it has a program of its own.

use slidebase::{Board, Table};

#[test]
fn opening_parsing_and_lookups_allocate_nothing() {
    let bytes = std::fs::read("../../data/3x3-blank8.tbl").unwrap();
    let allocations = allocation_counter::measure(|| {
        let table = Table::from_bytes(&bytes).unwrap();
        let solver = table.solver("012345678".parse().unwrap()).unwrap();
        for text in ["724506831", "7 2 4/5 x 6/8 3 1", "[[7, 2, 4], [5, None, 6], [8, 3, 1]]"] {
            let board: Board = text.parse().unwrap();
            assert_eq!(solver.distance(&board).unwrap(), Some(26));
            assert_eq!(solver.solve(&board).unwrap().unwrap().len(), 26);
        }
    });
    assert_eq!(allocations.count_total, 0);
}
