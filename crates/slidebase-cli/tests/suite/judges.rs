use crate::run;

#[test]
fn each_judge_gets_its_own_format() {
    for (names, input, output) in [
        ("poj1077 hdu1043 acwing179", " 2  3  4  1  5  x  7  6  8 ", "ullddrurdllurdruldr\n"),
        ("poj1077", "1 2 3 4 5 6 7 8 x\r\n2 1 3\r\n4 5 6\r\n7 8 x\r\n", "\nunsolvable\n"),
        ("codevs1225 luogu-p1379", "283104765", "4\n"),
        ("codevs1225", "123456780\n", "unsolvable\n"),
        ("uva652", "1\n\n2 3 4 1 5 x 7 6 8", "ullddrurdllurdruldr\n"),
        ("uva652", "2\n1 2 3 4 5 6 7 x 8\n2 1 3 4 5 6 7 8 x\n", "r\n\nunsolvable\n"),
        (
            "hdu3567",
            "2\n12X453786\n12345678X\n564178X23\n7568X4123",
            "Case 1: 2\ndd\nCase 2: 8\nurrulldr\n",
        ),
        ("hdu3567", "1\n23415X768\n12345678X\n", "Case 1: 19\ndlurullddrurdllurdr\n"),
        ("hdu3567", "1\n12345678X\n12345678X\n", "Case 1: 0\n\n"),
        ("boj1525 acwing845 aoj-alds1-13-b", "1 0 3\n4 2 5\n7 8 6", "3\n"),
        ("boj1525", "2 1 3 4 5 6 7 8 x", "-1\n"),
        ("leetcode773", "[[4,1,2],[5,0,3]]\nboard = [[1,2,3],[5,4,0]]", "5\n-1\n"),
    ] {
        names.split(' ').for_each(|name| run(&format!("judge {name}"), input).answers(output));
    }
}

#[test]
fn a_wrong_case_count_or_board_is_an_error() {
    let case = "1 2 3 4 5 6 7 x 8\n";
    run("judge uva652", format!("2\n{case}")).fails(2, "says 2, but the input has only 1");
    run("judge uva652", format!("1\n{case}{case}")).fails(2, "says 1, but the input has more");
    run("judge uva652", case).fails(2, "must start with the case count");
    run("judge hdu3567", "1\n12345678X\n").fails(2, "case 1 has a start but no goal");
    run("judge poj1077", format!("{case}1 2 3 4 5 6 7 x")).fails(2, "line 2");
}
