//! `--csv`.

use crate::run;

#[test]
fn a_class_is_graded_beside_its_names() {
    let sheet = "Student;Board;Answer\r\nAna;123456078;LL\r\n=1+1;123456078;7 8\r\n\"Li; Bo\";12345607;rr\r\n\
                 Cy;123456078;huh\r\nDi;123456078;udrr\r\nEd;123456078\r\n";
    let graded = run("check --csv --notation any", sheet);
    graded.fails(2, "2 invalid, 1 off-goal, 2 optimal, 1 too-long");
    let starts = [
        "Student;Board;Answer;verdict;distance;length;remark",
        "Ana;123456078;LL;optimal;2;2;",
        "'=1+1;123456078;7 8;optimal;2;2;",
        "\"Li; Bo\";12345607;rr;invalid;;;\"\"\"12345607\"\": 8 cells make no square",
        "Cy;123456078;huh;invalid;;;",
        "Di;123456078;udrr;too-long;2;4;",
        "Ed;123456078;;off-goal;2;0;",
    ];
    assert_eq!(graded.stdout.lines().count(), starts.len());
    for (row, start) in graded.stdout.lines().zip(starts) {
        assert!(row.starts_with(start), "{row}");
    }
}

#[test]
fn each_command_adds_its_columns() {
    let sheet = "id\tboard\n1\t123456078\n2\t213456780\n";
    for (command, added) in [
        ("distance", ["distance", "2", "unsolvable"]),
        ("solve", ["distance\tmoves", "2\trr", "unsolvable\tunsolvable"]),
        ("solve --count", ["distance\tcount", "2\t1", "unsolvable\t0"]),
        ("solvable", ["solvable", "solvable", "unsolvable"]),
    ] {
        let rows = sheet.lines().zip(added).zip(["remark", "", ""]);
        let expected: String =
            rows.map(|((row, added), last)| format!("{row}\t{added}\t{last}\n")).collect();
        run(&format!("{command} --csv"), sheet).answers(&expected);
    }
}

#[test]
fn input_that_is_no_table_gets_columns_of_its_own() {
    run("distance --csv", "1 2 3\n4 5 6\n0 7 8\n").answers("board,distance,remark\n123456078,2,\n");
    run("distance --csv", "board\n123456078\n").answers("board,distance,remark\n123456078,2,\n");
    run("distance --csv", "1,2,3,4,5,6,0,7,8\n").answers("1,2,3,4,5,6,0,7,8,2,\n");
}
