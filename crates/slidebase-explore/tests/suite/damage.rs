use slidebase::{Board, Header, Table, TableError, TableId};
use slidebase_board::{Move, Notation};
use slidebase_explore::{Sampler, count_solutions, hints_by, solutions, stats};

use crate::{board, reviewed};

/// Asks every question, and returns each answer as text.
fn answers(
    bytes: &[u8],
    goal: Board,
    start: Board,
    moves: &str,
) -> [Result<String, TableError>; 6] {
    let table = Table::from_bytes(bytes).unwrap();
    let solver = table.solver(goal).unwrap();
    let answer = crate::read(start, moves, Notation::Blank).unwrap();
    [
        hints_by(&solver, &start.into()).map(|hints| format!("{hints:?}")),
        reviewed(&solver, &answer).map(|review| review.to_string()),
        count_solutions(&solver, start).map(|count| count.to_string()),
        solutions(&solver, start).map(|all| format!("{all:?}")),
        Sampler::new(&solver, Some(3..=3), 1)
            .map(|boards| format!("{:?}", boards.collect::<Vec<_>>())),
        stats(&solver).map(|stats| format!("{:?}", stats.counts)),
    ]
}

#[test]
fn a_12_cell_table_of_zeros_answers_nothing() {
    let goal = board("1 2 3/4 5 6/7 8 9/10 11 0");
    let id = TableId::serving(goal);
    let mut bytes = vec![0; id.file_len()];
    bytes[..Header::LEN].copy_from_slice(&Header::new(id, 53, 1).to_bytes());
    for answer in answers(&bytes, goal, board("1 2 3/4 5 6/7 8 9/0 10 11"), "rr") {
        assert!(matches!(answer, Err(TableError::Damaged)));
    }
}

#[test]
#[ignore = "builds 12-cell tables"]
fn one_damaged_entry_changes_no_answer() {
    let goal = board("1 2 3/4 5 6/7 8 9/10 11 0");
    let start = board("10 5 4/7 11 6/0 2 3/9 1 8");
    let mut bytes = crate::shared_tables::bytes(TableId::serving(goal));
    let ranking = slidebase::Ranking::new(goal);
    let start = [start, board("5 10 4/7 11 6/0 2 3/9 1 8")]
        .into_iter()
        .find(|start| ranking.rank(start).unwrap().is_some());
    let start = start.unwrap();
    let right = answers(&bytes, goal, start, "urdl").map(Result::unwrap);
    for near in Move::ALL.into_iter().filter_map(|step| start.after(step)) {
        let at = Header::LEN + ranking.rank(&near).unwrap().unwrap();
        for change in [2, 254] {
            bytes[at] = bytes[at].wrapping_add(change);
            for (found, right) in answers(&bytes, goal, start, "urdl").into_iter().zip(&right) {
                assert!(matches!(found, Err(TableError::Damaged)) || found.unwrap() == *right);
            }
            bytes[at] = bytes[at].wrapping_sub(change);
        }
    }
}
