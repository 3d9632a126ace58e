use std::collections::BTreeMap;

use slidebase_puzzle::{Checked, Error, Notation, Outcome, Puzzle};
use slidebase_read::{Entry, Moves};

use crate::cases::Cases;
use crate::failure::{Failure, Result, Status};
use crate::flags::{BoardsArgs, FormatArgs, PuzzleArgs, one_of};
use crate::output::{Field, Output};
use crate::words;

#[derive(clap::Args)]
#[command(mut_arg("board", |board| board.requires("moves")))]
pub struct Args {
    #[command(flatten)]
    boards: BoardsArgs,
    /// The answer to replay, or the word unsolvable [default: what follows each board]
    #[arg(long, allow_hyphen_values = true)]
    moves: Option<String>,
    /// Reject an answer that is longer than the shortest
    #[arg(long)]
    optimal: bool,
    /// The blank's moves (luurr), the tiles' (RD2L2), the tiles to slide (8 5 2), or whichever works
    #[arg(long, default_value = "blank", value_parser = one_of::<Notation>(&["blank", "tile", "numbers", "any"]))]
    notation: Notation,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    format: FormatArgs,
}

pub fn run(args: &Args, out: &mut Output) -> Result {
    out.format = args.format.format(&["verdict", "distance", "length"]);
    let (puzzle, mut tally) = (args.puzzle.puzzle(out)?, BTreeMap::<_, usize>::new());
    let moves = match args.notation {
        _ if args.moves.is_some() => Moves::Absent,
        Notation::Numbers | Notation::Any => Moves::MaybeNumbers,
        _ => Moves::Directions,
    };
    Cases { moves, ..Cases::new(&args.boards, &puzzle) }.answer(out, |engine, run, out| {
        engine.each(
            run,
            |it, entry| it.check(&entry.board, args.moves_of(entry), args.notation),
            |entry, answer| {
                if let Err(cause @ Error::Moves { .. }) = &answer {
                    return refuse(args, entry, cause, out);
                }
                let checked = out.finished(entry, answer)?;
                if out.is_sheet() {
                    *tally
                        .entry(checked.as_ref().map_or("unfinished", |it| it.review.outcome.name()))
                        .or_default() += 1;
                }
                checked.map_or(Ok(()), |checked| report(args, &puzzle, entry, &checked, out))
            },
        )
    })?;
    tally.insert("invalid", out.invalid_count());
    let counts =
        tally.iter().filter(|it| *it.1 > 0).map(|(verdict, count)| format!("{count} {verdict}"));
    let summary = Vec::from_iter(counts).join(", ");
    if out.is_sheet() && !summary.is_empty() { out.note(summary) } else { Ok(()) }
}

impl Args {
    fn moves_of<'a>(&'a self, entry: &'a Entry) -> &'a str {
        self.moves.as_deref().or(entry.moves()).unwrap_or_default()
    }
}

fn refuse(args: &Args, entry: &Entry, cause: &Error, out: &mut Output) -> Result {
    let error = format!("{}: {}", words::echo(args.moves_of(entry)), words::error(cause));
    if entry.line == 0 {
        Err(Failure::Input(format!("--moves {error}")))
    } else {
        out.refuse_moves(entry, &error)
    }
}

fn report(
    args: &Args,
    puzzle: &Puzzle,
    entry: &Entry,
    checked: &Checked,
    out: &mut Output,
) -> Result {
    let (review, outcome) = (&checked.review, checked.review.outcome);
    if outcome != Outcome::Optimal && (args.optimal || !outcome.is_right()) {
        out.raise(Status::Rejected);
    }
    if review.distance.is_none() {
        out.explain_parity(puzzle, entry)?;
    }
    let detail =
        outcome.detail().map_or(("", Field::Absent), |(name, it)| (name, Field::count(it)));
    let fields = [
        ("distance", Field::distance(review.distance)),
        ("verdict", Field::Text(&outcome.name())),
        ("length", Field::count(review.length)),
        ("lost_ground", Field::Numbers(&review.lost_ground)),
        detail,
        ("remark", Field::Text(review)),
    ];
    out.answer(entry, review, &fields)?;
    checked.passes_in.map_or(Ok(()), |other| out.note_on(entry.line, words::passes_in(other)))
}
