//! Each judge, as data. `docs/judges.md` has the same table in words.

use slidebase_puzzle::{Goal, Metric, Order, Puzzle, Size};

/// One problem of an online judge.
#[derive(Clone, Copy, Debug)]
pub struct Judge {
    name: &'static str,
    /// `None` if each case starts with its own, and `0 0` ends them.
    pub(crate) size: Option<Size>,
    pub(crate) goal: &'static Goal,
    /// Whether each case gives its goal after its start.
    pub(crate) has_goals: bool,
    /// Whether the solution that is first in the alphabet is wanted.
    is_alphabetical: bool,
    pub(crate) cases: CaseCount,
    pub(crate) style: BoardStyle,
    pub(crate) reply: Reply,
    /// The reply if there is no solution.
    pub(crate) unsolvable: &'static str,
    /// Whether the input may have such a board.
    pub(crate) allows_unsolvable: bool,
    /// Whether a reply starts with `Case k: `.
    pub(crate) is_numbered: bool,
    /// Whether an empty line stands between replies.
    pub(crate) is_spaced: bool,
    /// The distance of the hardest 4x4 that the input may have.
    pub(crate) hardest: u32,
    /// A board that needs more moves counts as unsolvable.
    pub(crate) gives_up_after: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CaseCount {
    One,
    OnFirstLine,
    UntilTheEnd,
}

/// How the judge's own input writes a board.
#[derive(Clone, Copy, Debug)]
pub struct BoardStyle {
    pub blank: &'static str,
    pub before: &'static str,
    pub between_cells: &'static str,
    pub between_rows: &'static str,
    pub after: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    Distance,
    /// Any solution is accepted, of up to `most` moves if there is such a limit.
    AnyMoves {
        capitals: bool,
        most: Option<usize>,
    },
    /// The first shortest solution, in capitals.
    FirstMoves,
    /// The distance, and the first shortest solution on the next line.
    DistanceAndMoves,
    YesOrNo,
}

const LINE: BoardStyle =
    BoardStyle { blank: "x", before: "", between_cells: " ", between_rows: " ", after: "\n" };
const DIGITS: BoardStyle = BoardStyle { blank: "0", between_cells: "", between_rows: "", ..LINE };
const GRID: BoardStyle = BoardStyle { blank: "0", between_rows: "\n", ..LINE };
const SPACED_GRID: BoardStyle = BoardStyle { before: "\n", ..GRID };
const NESTED_LIST: BoardStyle =
    BoardStyle { blank: "0", before: "[[", between_cells: ",", between_rows: "],[", after: "]]\n" };

const POJ_1077: Judge = Judge {
    name: "poj1077",
    size: Some(Size::EIGHT_PUZZLE),
    goal: &Goal::Ordered,
    has_goals: false,
    is_alphabetical: false,
    cases: CaseCount::One,
    style: LINE,
    reply: Reply::AnyMoves { capitals: false, most: None },
    unsolvable: "unsolvable",
    allows_unsolvable: true,
    is_numbered: false,
    is_spaced: false,
    hardest: 45,
    gives_up_after: None,
};

const CODEVS_1225: Judge = Judge {
    name: "codevs1225",
    goal: &Goal::Snail,
    style: DIGITS,
    reply: Reply::Distance,
    allows_unsolvable: false,
    ..POJ_1077
};

const UVA_652: Judge = Judge {
    name: "uva652",
    cases: CaseCount::OnFirstLine,
    style: BoardStyle { before: "\n", ..LINE },
    is_spaced: true,
    ..POJ_1077
};

const HDU_3567: Judge = Judge {
    name: "hdu3567",
    has_goals: true,
    is_alphabetical: true,
    cases: CaseCount::OnFirstLine,
    style: BoardStyle { blank: "X", ..DIGITS },
    reply: Reply::DistanceAndMoves,
    unsolvable: "-1\nunsolvable",
    allows_unsolvable: false,
    is_numbered: true,
    ..POJ_1077
};

const BOJ_1525: Judge =
    Judge { name: "boj1525", style: GRID, reply: Reply::Distance, unsolvable: "-1", ..POJ_1077 };

const AOJ_13_B: Judge = Judge { name: "aoj-alds1-13-b", allows_unsolvable: false, ..BOJ_1525 };

const LEETCODE_773: Judge = Judge {
    name: "leetcode773",
    size: match Size::new(2, 3) {
        Ok(size) => Some(size),
        Err(_) => unreachable!(),
    },
    style: NESTED_LIST,
    ..BOJ_1525
};

const LIGHTOJ_1139: Judge = Judge {
    name: "lightoj1139",
    cases: CaseCount::OnFirstLine,
    style: SPACED_GRID,
    unsolvable: "impossible",
    is_numbered: true,
    ..BOJ_1525
};

const BOJ_11112: Judge = Judge {
    name: "boj11112",
    style: BoardStyle { blank: "#", between_cells: "", ..SPACED_GRID },
    is_numbered: false,
    ..LIGHTOJ_1139
};

const UVA_10181: Judge = Judge {
    name: "uva10181",
    size: Some(Size::FIFTEEN_PUZZLE),
    cases: CaseCount::OnFirstLine,
    style: GRID,
    reply: Reply::AnyMoves { capitals: true, most: Some(50) },
    unsolvable: "This puzzle is not solvable.",
    ..POJ_1077
};

const LIGHTOJ_1121: Judge = Judge {
    name: "lightoj1121",
    is_alphabetical: true,
    style: SPACED_GRID,
    reply: Reply::FirstMoves,
    is_numbered: true,
    hardest: 35,
    gives_up_after: Some(35),
    ..UVA_10181
};

const POJ_2893: Judge = Judge {
    name: "poj2893",
    size: None,
    cases: CaseCount::UntilTheEnd,
    reply: Reply::YesOrNo,
    unsolvable: "NO",
    ..BOJ_1525
};

impl Judge {
    /// Every judge. A problem that several sites carry is there under each name.
    pub const ALL: &[Self] = &[
        POJ_1077,
        Self { name: "hdu1043", cases: CaseCount::UntilTheEnd, ..POJ_1077 },
        Self { name: "acwing179", ..POJ_1077 },
        CODEVS_1225,
        Self { name: "luogu-p1379", ..CODEVS_1225 },
        UVA_652,
        HDU_3567,
        BOJ_1525,
        Self { name: "acwing845", style: LINE, ..BOJ_1525 },
        AOJ_13_B,
        LEETCODE_773,
        LIGHTOJ_1139,
        BOJ_11112,
        UVA_10181,
        Self { name: "aoj-alds1-13-c", size: Some(Size::FIFTEEN_PUZZLE), ..AOJ_13_B },
        LIGHTOJ_1121,
        POJ_2893,
    ];

    /// The judge of that name, in any case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().find(|judge| judge.name.eq_ignore_ascii_case(name)).copied()
    }

    /// Such as `poj1077`.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// Whether its input is a single case.
    pub fn takes_one_case(&self) -> bool {
        self.cases == CaseCount::One
    }

    /// The caller's tables and budget, with this judge's rules.
    pub(crate) fn puzzle(&self, puzzle: &Puzzle) -> Puzzle {
        let order = if self.is_alphabetical { Order::ALPHABETICAL } else { Order::default() };
        puzzle.clone().with_metric(Metric::SingleTile).with_order(order)
    }
}
