//! Grading a class, and drawing boards for one.

use std::collections::BTreeMap;

use crate::{plain, run};

#[test]
fn a_sheet_of_answers_to_one_board() {
    let verdicts = "optimal: 2 moves\ninvalid\noff the goal: it ends 1 move away\n";
    for answers in [
        "Student,Answer\nAda,rr\nBo,dunno\nCy,r\n",
        "Ada\tright, right\nBo\tdunno\nCy\tr\n",
        "rr\ndunno\nr\n",
        r#"[{"answer": ["r", "r"]}, {"answer": "dunno"}, {"answer": "r"}]"#,
    ] {
        let graded = run("check --board 123456078", answers);
        assert_eq!((graded.status, &*graded.stdout), (2, verdicts), "{answers}");
    }
}

#[test]
fn several_columns_of_answers() {
    let sheet = "name,board,first,second\nAda,123456078,r,rr\nBo,12,r,r\n";
    run("check", sheet)
        .fails(2, "\"first\" could hold moves, and is not used; give --moves-column");
    let both = "check --moves-column first --moves-column 4";
    let lines = "first: off the goal: it ends 1 move away\n4: optimal: 2 moves\nfirst: invalid\n4: invalid\n";
    assert_eq!(run(both, sheet).stdout, lines);
    let graded = run(&format!("{both} --csv"), sheet).stdout;
    let rows: Vec<_> = graded.lines().collect();
    assert!(rows[0].ends_with("second,first verdict,first distance,first length,first remark,4 verdict,4 distance,4 length,4 remark"));
    assert!(rows[1].ends_with(
        "rr,off-goal,2,1,off the goal: it ends 1 move away,optimal,2,2,optimal: 2 moves"
    ));
    assert_eq!(rows.len(), 3);
    run("check --moves-column third", sheet).fails(2, "no such column of moves");
    run("check --moves rr", "board,answer\n123456078,ud\n").fails(0, "\"answer\" could hold moves");
}

#[test]
fn apply_reads_what_check_reads() {
    let applied = run("apply --file -", "board,moves\n123456078,r\n123456078,l\n1 2/0 3,\n");
    assert_eq!(applied.stdout, "123456708\ninvalid\n1 2/0 3\n");
    applied.fails(2, "line 3: \"l\": move 1 cannot be made");
    run("apply --file - --moves r", "123456078\n123405786\n").answers("123456708\n123450786\n");
    run("apply --moves l", "123456078\n").answers("123456708\n");
}

#[test]
fn boards_at_each_distance_are_as_many_as_asked_or_as_there_are() {
    let known = plain::search(&[1, 2, 3, 4, 5, 6, 7, 8, 0], 3, "udlr");
    let mut expected = BTreeMap::new();
    for board in known.values() {
        let count = expected.entry(board.distance).or_insert(0);
        *count = 10.min(*count + 1);
    }
    let sheet = run("random --per-distance 10 --seed 1 --csv", "").stdout;
    let mut rows: Vec<_> = sheet.lines().skip(1).collect();
    let mut found = BTreeMap::new();
    for (board, distance) in rows.iter().map(|row| row.split_once(',').unwrap()) {
        let tiles: Vec<u8> = board.split([' ', '/']).map(|tile| tile.parse().unwrap()).collect();
        assert_eq!(known[&tiles].distance.to_string(), distance);
        *found.entry(known[&tiles].distance).or_insert(0) += 1;
    }
    assert_eq!(found, expected);
    let part = run("random --per-distance 10 --seed 1 --csv --distance 7..8", "").stdout;
    assert!(sheet.contains(part.strip_prefix("board,distance\n").unwrap()));
    rows.sort_unstable();
    assert!(rows.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn a_larger_board_needs_a_range_of_distances() {
    let boards = run("random --size 4x4 --per-distance 3 --distance 0..2", "").stdout;
    run("distance", boards).answers("0\n1\n1\n2\n2\n2\n");
    run("random --size 4x4 --per-distance 3", "").fails(2, "give the range of distances");
    run("random --per-distance 3 --distance 40", "").fails(2, "within 0..31");
}
