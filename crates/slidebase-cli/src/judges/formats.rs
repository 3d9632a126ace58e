//! Each judge, as data. `docs/judges.md` has the same table in words.

use slidebase_puzzle::{Goal, Order, Size};

#[derive(Clone, Copy)]
pub struct Judge {
    /// `None` if each case starts with its own, and `0 0` ends them.
    pub size: Option<Size>,
    pub goal: Goal,
    /// Whether each case gives its goal after its start.
    pub has_goals: bool,
    pub order: Order,
    pub cases: Cases,
    pub layout: Layout,
    pub reply: Reply,
    /// The reply if there is no solution, and whether the input may have such a board.
    pub unsolvable: &'static str,
    pub allows_unsolvable: bool,
    /// Whether a reply starts with `Case k: `.
    pub is_numbered: bool,
    /// Whether an empty line stands between replies.
    pub is_spaced: bool,
    /// The distance of the hardest board that the input may have, past 12 cells.
    pub hardest: u32,
    /// A board that needs more moves counts as unsolvable.
    pub gives_up_after: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cases {
    One,
    Counted,
    UntilTheEnd,
}

/// How the judge's own input writes a board.
#[derive(Clone, Copy)]
pub struct Layout {
    pub blank: &'static str,
    pub between_cells: &'static str,
    pub between_rows: &'static str,
    pub around: [&'static str; 2],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reply {
    Distance,
    /// Any solution of at most this many moves is accepted.
    AnyMoves {
        capitals: bool,
        most: usize,
    },
    /// The first shortest solution, in capitals.
    FirstMoves,
    /// The distance, and the first shortest solution on the next line.
    DistanceAndMoves,
    YesOrNo,
}

impl Judge {
    pub fn all() -> [(&'static str, Self); 17] {
        let line = Layout { blank: "x", between_cells: " ", between_rows: " ", around: ["", "\n"] };
        let run = Layout { blank: "0", between_cells: "", between_rows: "", ..line };
        let grid = Layout { blank: "0", between_rows: "\n", ..line };
        let spaced_grid = Layout { around: ["\n", "\n"], ..grid };
        let poj = Self {
            size: Some(Size::EIGHT_PUZZLE),
            goal: Goal::Ordered,
            has_goals: false,
            order: Order::default(),
            cases: Cases::One,
            layout: line,
            reply: Reply::AnyMoves { capitals: false, most: usize::MAX },
            unsolvable: "unsolvable",
            allows_unsolvable: true,
            is_numbered: false,
            is_spaced: false,
            hardest: 45,
            gives_up_after: u32::MAX,
        };
        let boj = Self { layout: grid, reply: Reply::Distance, unsolvable: "-1", ..poj };
        let codevs = Self {
            goal: Goal::Snail,
            layout: run,
            reply: Reply::Distance,
            allows_unsolvable: false,
            ..poj
        };
        let aizu = Self { allows_unsolvable: false, ..boj };
        let counted =
            Self { cases: Cases::Counted, unsolvable: "impossible", layout: spaced_grid, ..boj };
        let alphabetical = Self { order: Order::ALPHABETICAL, is_numbered: true, ..counted };
        let uva = Self {
            size: Some(Size::FIFTEEN_PUZZLE),
            layout: grid,
            reply: Reply::AnyMoves { capitals: true, most: 50 },
            unsolvable: "This puzzle is not solvable.",
            ..counted
        };
        let nested =
            Layout { blank: "0", between_cells: ",", between_rows: "],[", around: ["[[", "]]\n"] };
        [
            ("poj1077", poj),
            ("hdu1043", Self { cases: Cases::UntilTheEnd, ..poj }),
            ("acwing179", poj),
            ("codevs1225", codevs),
            ("luogu-p1379", codevs),
            (
                "uva652",
                Self {
                    cases: Cases::Counted,
                    layout: Layout { around: ["\n", "\n"], ..line },
                    is_spaced: true,
                    ..poj
                },
            ),
            (
                "hdu3567",
                Self {
                    has_goals: true,
                    layout: Layout { blank: "X", ..run },
                    reply: Reply::DistanceAndMoves,
                    unsolvable: "-1\nunsolvable",
                    allows_unsolvable: false,
                    ..alphabetical
                },
            ),
            ("boj1525", boj),
            ("acwing845", Self { layout: line, ..boj }),
            ("aoj-alds1-13-b", aizu),
            ("leetcode773", Self { size: Size::new(2, 3).ok(), layout: nested, ..boj }),
            ("lightoj1139", Self { is_numbered: true, ..counted }),
            (
                "boj11112",
                Self { layout: Layout { blank: "#", between_cells: "", ..spaced_grid }, ..counted },
            ),
            ("uva10181", uva),
            ("aoj-alds1-13-c", Self { size: uva.size, ..aizu }),
            (
                "lightoj1121",
                Self {
                    size: uva.size,
                    reply: Reply::FirstMoves,
                    unsolvable: uva.unsolvable,
                    hardest: 35,
                    gives_up_after: 35,
                    ..alphabetical
                },
            ),
            (
                "poj2893",
                Self {
                    size: None,
                    cases: Cases::UntilTheEnd,
                    reply: Reply::YesOrNo,
                    unsolvable: "NO",
                    ..boj
                },
            ),
        ]
    }
}
