//! Online judges' formats. Each is an entry in [`Name::format`].

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use slidebase::{Board, Goal, Order, Shape, Solution};

use crate::args::TablesArgs;
use crate::failure::{Failure, Result};
use crate::input::{Cases, Lines};
use crate::output::Output;
use crate::puzzle::Puzzle;

#[derive(Args)]
pub struct JudgeArgs {
    /// The problem
    #[arg(ignore_case = true)]
    name: Name,
    /// Read this file instead of standard input
    #[arg(long)]
    file: Option<PathBuf>,
    #[command(flatten)]
    tables: TablesArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Name {
    /// The moves; also called hdu1043 and acwing179
    #[value(aliases = ["hdu1043", "acwing179"])]
    Poj1077,
    /// The distance to 123804765; also called luogu-p1379
    #[value(alias = "luogu-p1379")]
    Codevs1225,
    /// A case count, then the moves for each case
    Uva652,
    /// A case count, then a start and a goal for each case
    Hdu3567,
    /// The distance or -1; also called acwing845 and aoj-alds1-13-b
    #[value(aliases = ["acwing845", "aoj-alds1-13-b"])]
    Boj1525,
    /// The distance or -1, on a 2x3
    Leetcode773,
}

#[derive(Clone, Copy)]
struct Format {
    shape: Shape,
    /// `None` if each case gives its goal after its start.
    goal: Option<Goal>,
    order: Order,
    starts_with_count: bool,
    /// The output for a case, given its number from 1.
    print: fn(usize, Option<Solution>) -> String,
}

impl Name {
    fn format(self) -> Format {
        let poj = Format {
            shape: Shape::EIGHT_PUZZLE,
            goal: Some(Goal::Ordered),
            order: Order::default(),
            starts_with_count: false,
            print: |_, solution| moves(solution),
        };
        let boj = Format { print: |_, solution| length(solution, "-1"), ..poj };
        match self {
            Self::Poj1077 => poj,
            Self::Codevs1225 => Format {
                goal: Some(Goal::Snail),
                print: |_, solution| length(solution, "unsolvable"),
                ..poj
            },
            Self::Uva652 => Format {
                starts_with_count: true,
                print: |case, found| {
                    format!("{}{}", if case > 1 { "\n" } else { "" }, moves(found))
                },
                ..poj
            },
            Self::Hdu3567 => Format {
                goal: None,
                order: Order::ALPHABETICAL,
                starts_with_count: true,
                print: |case, found| {
                    format!("Case {case}: {}\n{}", length(found, "-1"), moves(found))
                },
                ..poj
            },
            Self::Boj1525 => boj,
            Self::Leetcode773 => Format { shape: Shape::new(2, 3).expect("2x3 is a shape"), ..boj },
        }
    }
}

fn moves(solution: Option<Solution>) -> String {
    solution.map_or("unsolvable".into(), |solution| solution.to_string())
}

fn length(solution: Option<Solution>, unsolvable: &str) -> String {
    solution.map_or(unsolvable.into(), |solution| solution.len().to_string())
}

pub fn run(args: &JudgeArgs, out: &mut Output) -> Result {
    let (format, store) = (args.name.format(), args.tables.store());
    let mut cases = Cases::new(Lines::open(args.file.as_deref())?, format.shape);
    let promised = format.starts_with_count.then(|| cases.count(out)).transpose()?;
    let miscount = |promised, found: &str| {
        Failure::Input(format!("the case count says {promised}, but the input has {found}"))
    };
    let towards = |goal| Puzzle::towards(&store, goal).with_order(format.order);
    let mut puzzle = towards(format.goal.unwrap_or_default());
    let mut case = 0;
    while let Some(board) = cases.next(out)? {
        case += 1;
        if promised == Some(case - 1) {
            return Err(miscount(case - 1, "more"));
        }
        if format.goal.is_none() {
            let no_goal = || Failure::Input(format!("case {case} has a start but no goal"));
            let goal: Board = cases.next(out)?.ok_or_else(no_goal)?;
            puzzle = towards(Goal::Board(goal));
        }
        let solution = puzzle.ask(format.shape, |solver| solver.solve(&board))?;
        out.line((format.print)(case, solution))?;
    }
    match promised {
        Some(promised) if promised != case => Err(miscount(promised, &format!("only {case}"))),
        _ => Ok(()),
    }
}
