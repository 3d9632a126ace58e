use slidebase_puzzle::{Engine, Move, Notation, Order, Picture, Puzzle};
use slidebase_read::Entry;

use crate::cases::Cases;
use crate::failure::{Failure, Result};
use crate::flags::{BoardsArgs, FormatArgs, NotationArgs, PictureArgs, PuzzleArgs};
use crate::output::{Field, Output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    boards: BoardsArgs,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// Of the shortest solutions, print the first in this order of the blank's moves
    #[arg(long, default_value = "udlr")]
    order: Order,
    #[command(flatten)]
    notation: NotationArgs,
    /// Print every shortest solution, a line each
    #[arg(long, conflicts_with = "svg")]
    all: bool,
    /// Print how many shortest solutions there are
    #[arg(long, conflicts_with_all = ["all", "show", "svg"])]
    count: bool,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    format: FormatArgs,
}

pub fn run(args: &Args, out: &mut Output) -> Result {
    out.format = args.format.format(if args.count {
        &["distance", "count"]
    } else {
        &["distance", "moves"]
    });
    if args.picture.show && out.is_sheet() {
        return Err(Failure::Input("--show draws text, which has no place in --csv".into()));
    }
    let (puzzle, mut seen) = (args.puzzle.puzzle(out)?.with_order(args.order), 0);
    Cases::new(&args.boards, &puzzle).answer(out, |engine, run, out| {
        seen += run.len();
        if args.picture.svg.is_some() && seen > 1 {
            return Err(Failure::Input("--svg draws one board, and the input has more".into()));
        }
        match (args.count, args.all) {
            (true, _) => count(&puzzle, engine, run, out),
            (_, true) => all(args, &puzzle, engine, run, out),
            _ => first(args, &puzzle, engine, run, out),
        }
    })
}

fn first(
    args: &Args,
    puzzle: &Puzzle,
    engine: &Engine,
    run: &[&Entry],
    out: &mut Output,
) -> Result {
    let is_drawn = args.picture.show || args.picture.svg.is_some();
    let is_plain = out.is_text() && args.notation.notation == Notation::Blank && !is_drawn;
    engine.solve(run, |entry, answer| match answer {
        Ok(Some(steps)) if is_plain => out.number_and_letters(puzzle.metric().length(steps), steps),
        Ok(steps) => print(args, puzzle, entry, steps, out),
        Err(cause) => out.unfinished(entry, cause),
    })
}

fn all(args: &Args, puzzle: &Puzzle, engine: &Engine, run: &[&Entry], out: &mut Output) -> Result {
    engine.each(
        run,
        |it, entry| it.solutions(&entry.board),
        |entry, answer| match out.finished(entry, answer)? {
            Some(all) if all.is_empty() => print(args, puzzle, entry, None, out),
            all => all
                .iter()
                .flatten()
                .try_for_each(|steps| print(args, puzzle, entry, Some(steps), out)),
        },
    )
}

fn count(puzzle: &Puzzle, engine: &Engine, run: &[&Entry], out: &mut Output) -> Result {
    engine.each(
        run,
        |it, entry| it.count_solutions(&entry.board),
        |entry, answer| {
            let Some((count, distance)) = out.finished(entry, answer)? else { return Ok(()) };
            if distance.is_none() {
                out.explain_parity(puzzle, entry)?;
            }
            let line = distance.map_or(Field::Unsolvable, |_| Field::Number(count));
            out.answer(
                entry,
                line,
                &[("distance", Field::distance(distance)), ("count", Field::Number(count))],
            )
        },
    )
}

fn print(
    args: &Args,
    puzzle: &Puzzle,
    entry: &Entry,
    steps: Option<&[Move]>,
    out: &mut Output,
) -> Result {
    let (notation, metric) = (args.notation.notation, puzzle.metric());
    let picture = |steps| Picture::new(&entry.board, steps).metric(metric).notation(notation);
    if let Some(path) = &args.picture.svg {
        out.save_svg(path, steps.map(picture), args.picture.still)?;
    }
    let Some(steps) = steps else {
        out.explain_parity(puzzle, entry)?;
        return out.answer(
            entry,
            Field::Unsolvable,
            &["distance", "moves"].map(|it| (it, Field::Unsolvable)),
        );
    };
    let (length, moves) = (metric.length(steps), notation.spell(&entry.board, steps));
    let line = format_args!("{length}{}{moves}", if length == 0 { "" } else { " " });
    out.answer(entry, line, &[("distance", Field::count(length)), ("moves", Field::Text(&moves))])?;
    if args.picture.show { out.show(picture(steps)) } else { Ok(()) }
}
