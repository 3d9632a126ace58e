//! `solve` and `distance`.

use std::path::{Path, PathBuf};

use clap::Args;
use rayon::prelude::*;
use serde::Serialize;
use slidebase::{Board, LookupError, Move, Order, Solution, Solver};
use slidebase_explore::{Highlight, count_solutions, draw, solutions, svg};

use crate::args::{NotationArgs, PuzzleArgs};
use crate::failure::{Failure, Result};
use crate::input::refusal::echo;
use crate::input::{Lines, for_each_run};
use crate::output::{Output, Record};
use crate::puzzle::Puzzle;

#[derive(Args)]
pub struct BoardsArgs {
    /// Like 283104765, 2 8 3 1 x 4 7 6 5 or '4 1 2/5 0 3' [default: boards on standard input]
    #[arg(allow_negative_numbers = true)]
    board: Vec<String>,
    /// Read boards from a file, a line or a grid each
    #[arg(long, conflicts_with = "board")]
    file: Option<PathBuf>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Args)]
pub struct SolveArgs {
    #[command(flatten)]
    boards: BoardsArgs,
    /// Of the shortest solutions, print the first in this order of the blank's moves
    #[arg(long, default_value = "udlr")]
    order: Order,
    #[command(flatten)]
    notation: NotationArgs,
    /// Print every shortest solution, a line each
    #[arg(long)]
    all: bool,
    /// Print how many shortest solutions there are
    #[arg(long, conflicts_with_all = ["all", "show", "svg"])]
    count: bool,
    /// Draw the boards along the solution
    #[arg(long, conflicts_with = "json")]
    show: bool,
    /// Write an animation of one board's solution
    #[arg(long, value_name = "FILE", conflicts_with = "all")]
    svg: Option<PathBuf>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Field<'a> {
    Moves(Option<&'a str>),
    Count(u64),
}

impl BoardsArgs {
    fn for_each_run(
        &self,
        order: Order,
        out: &mut Output,
        mut answer: impl FnMut(&mut Puzzle, &[Board], &mut Output) -> Result,
    ) -> Result {
        let store = self.puzzle.tables.store();
        let mut puzzle = Puzzle::new(&store, &self.puzzle.target)?.with_order(order);
        if !self.board.is_empty() {
            let board = puzzle.argument(&self.board, out)?;
            return answer(&mut puzzle, &[board], out);
        }
        let lines = Lines::open(self.file.as_deref())?;
        if lines.is_terminal {
            out.note("type boards, a line or a grid each; Ctrl-D ends")?;
        }
        let (shape, json) = (puzzle.shape, self.puzzle.json);
        for_each_run(lines, shape, json, out, |boards, out| answer(&mut puzzle, boards, out))
    }
}

pub fn distance(args: &BoardsArgs, out: &mut Output) -> Result {
    args.for_each_run(Order::default(), out, |puzzle, boards, out| {
        boards.iter().try_for_each(|board| {
            match puzzle.ask(board.shape(), |solver| solver.distance(board))? {
                distance if args.puzzle.json => out.json(&Record::new(*board, distance, ())),
                Some(distance) => out.line(distance),
                None => out.line("unsolvable"),
            }
        })
    })
}

pub fn solve(args: &SolveArgs, out: &mut Output) -> Result {
    let mut printer = Printer { args, line: String::new() };
    let (mut found, mut seen) = (Vec::new(), 0_u64);
    args.boards.for_each_run(args.order, out, |puzzle, boards, out| {
        seen += boards.len() as u64;
        if args.svg.is_some() && seen > 1 {
            return Err(Failure::Input("--svg draws one board, and the input has more".into()));
        }
        let shape = boards[0].shape();
        solve_each(&puzzle.ask(shape, |solver| Ok(*solver))?, boards, &mut found);
        for (&board, solution) in boards.iter().zip(&found) {
            let moves =
                puzzle.ask(shape, |_| solution.as_ref().map_err(|error| *error))?.as_deref();
            if args.count {
                let count = puzzle.ask(shape, |solver| count_solutions(solver, board))?;
                printer.count(board, moves.map(length), count, out)?;
            } else if args.all && moves.is_some() {
                let mut all = puzzle.ask(shape, |solver| solutions(solver, board))?;
                while let Some(moves) = puzzle.ask(shape, |_| all.next().transpose())? {
                    printer.solution(board, Some(&moves), out)?;
                }
            } else {
                printer.solution(board, moves, out)?;
            }
        }
        Ok(())
    })
}

fn solve_each(
    solver: &Solver,
    boards: &[Board],
    found: &mut Vec<Result<Option<Solution>, LookupError>>,
) {
    const WORTH_A_THREAD: usize = 256;
    let solve = |board| solver.solve(board);
    if boards.len() < 2 * WORTH_A_THREAD {
        found.clear();
        found.extend(boards.iter().map(solve));
    } else {
        boards.par_iter().with_min_len(WORTH_A_THREAD).map(solve).collect_into_vec(found);
    }
}

struct Printer<'a> {
    args: &'a SolveArgs,
    /// Reused, so that a batch allocates nothing for each board.
    line: String,
}

impl Printer<'_> {
    fn solution(&mut self, board: Board, moves: Option<&[Move]>, out: &mut Output) -> Result {
        if let Some(path) = &self.args.svg {
            write_svg(path, board, moves, out)?;
        }
        let (line, notation) = (&mut self.line, self.args.notation.notation);
        line.clear();
        if self.args.boards.puzzle.json {
            notation.write(board, moves.unwrap_or_default(), line);
            let field = Field::Moves(moves.map(|_| line.as_str()));
            return out.json(&Record::new(board, moves.map(length), field));
        }
        let Some(moves) = moves else { return out.line("unsolvable") };
        // `write!` would slow a batch.
        let digits = [length(moves) / 10, length(moves) % 10].map(|d| char::from(b'0' + d));
        line.extend(&digits[usize::from(moves.len() < 10)..]);
        line.extend(moves.first().map(|_| ' '));
        notation.write(board, moves, line);
        line.push('\n');
        out.text(line)?;
        if self.args.show { out.text(&picture(board, moves)) } else { Ok(()) }
    }

    fn count(&self, board: Board, distance: Option<u8>, count: u64, out: &mut Output) -> Result {
        if self.args.boards.puzzle.json {
            return out.json(&Record::new(board, distance, Field::Count(count)));
        }
        if distance.is_some() { out.line(count) } else { out.line("unsolvable") }
    }
}

fn length(solution: &[Move]) -> u8 {
    solution.len() as u8
}

fn picture(board: Board, moves: &[Move]) -> String {
    let terminal = console::Term::stdout().size_checked().map(|(_, columns)| columns.into());
    let width = terminal.or_else(|| std::env::var("COLUMNS").ok()?.parse().ok()).unwrap_or(80);
    let highlight = if console::colors_enabled() { Highlight::Ansi } else { Highlight::Brackets };
    draw(board, moves, width, highlight)
}

fn write_svg(path: &Path, board: Board, moves: Option<&[Move]>, out: &mut Output) -> Result {
    let name = echo(&path.to_string_lossy());
    let Some(moves) = moves else {
        return out.note(format_args!("there is no solution to draw, so {name} is not written"));
    };
    std::fs::write(path, svg(board, moves)).map_err(|cause| Failure::Write { name, cause })
}
