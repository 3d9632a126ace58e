use std::collections::BTreeMap;

use slidebase_puzzle::{Checked, Error, Notation, Outcome, Puzzle, Question};
use slidebase_read::{Entry, Moves, quote};

use crate::boards::BoardSource;
use crate::failure::{ExitStatus, Failure, Result};
use crate::flags::{BoardsArgs, FormatArgs, PuzzleArgs, one_of};
use crate::messages;
use crate::output::{Field, NO_LINE, Output};

#[derive(clap::Args)]
#[command(mut_arg("board", |board| board.requires("moves")))]
pub struct CheckArgs {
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

pub fn run(args: &CheckArgs, out: &mut Output) -> Result {
    out.format = args.format.format(&["verdict", "distance", "length"]);
    let puzzle = args.puzzle.puzzle(out)?;
    let source =
        BoardSource { moves: args.moves_in_input(), ..BoardSource::new(&args.boards, &puzzle) };
    let check = |question: &Question, entry: &&Entry| {
        question.check(&entry.board, args.moves_of(entry), args.notation)
    };
    let mut tally = VerdictCounts::default();
    source.answer(out, |engine, entries, out| {
        engine.each(entries, check, |entry, answer| {
            let checked = match answer {
                Ok(checked) => checked,
                Err(cause @ Error::Moves { .. }) => return refuse(args, entry, &cause, out),
                Err(cause) => {
                    tally.add("unfinished", 1);
                    return out.no_answer(entry, cause);
                }
            };
            if out.is_sheet() {
                tally.add(checked.review.outcome.name(), 1);
            }
            report(args, &puzzle, entry, &checked, out)
        })
    })?;
    tally.add("invalid", out.invalid_count());
    if out.is_sheet() && !tally.0.is_empty() { out.note(tally.summary()) } else { Ok(()) }
}

/// How many answers got each verdict.
#[derive(Default)]
struct VerdictCounts(BTreeMap<&'static str, usize>);

impl VerdictCounts {
    fn add(&mut self, verdict: &'static str, count: usize) {
        if count > 0 {
            *self.0.entry(verdict).or_default() += count;
        }
    }

    fn summary(&self) -> String {
        let counts = self.0.iter().map(|(verdict, count)| format!("{count} {verdict}"));
        counts.collect::<Vec<_>>().join(", ")
    }
}

impl CheckArgs {
    fn moves_in_input(&self) -> Moves {
        match (&self.moves, self.notation) {
            (Some(_), _) => Moves::Absent,
            (None, Notation::Numbers | Notation::Any) => Moves::MaybeNumbers,
            (None, _) => Moves::Directions,
        }
    }

    fn moves_of<'a>(&'a self, entry: &'a Entry) -> &'a str {
        self.moves.as_deref().or(entry.moves()).unwrap_or_default()
    }
}

fn refuse(args: &CheckArgs, entry: &Entry, cause: &Error, out: &mut Output) -> Result {
    let error = format!("{}: {}", quote(args.moves_of(entry)), messages::error(cause));
    if entry.line == NO_LINE {
        Err(Failure::Input(format!("--moves {error}")))
    } else {
        out.refuse_moves(entry, &error)
    }
}

fn report(
    args: &CheckArgs,
    puzzle: &Puzzle,
    entry: &Entry,
    checked: &Checked,
    out: &mut Output,
) -> Result {
    let review = &checked.review;
    let outcome = review.outcome;
    let is_accepted = if args.optimal { outcome == Outcome::Optimal } else { outcome.is_right() };
    if !is_accepted {
        out.raise(ExitStatus::Rejected);
    }
    if review.distance.is_none() {
        out.explain_parity(puzzle, entry)?;
    }
    let detail = match outcome.detail() {
        Some((name, number)) => (name, Field::count(number)),
        None => ("", Field::Absent),
    };
    let fields = [
        ("distance", Field::distance(review.distance)),
        ("verdict", Field::Text(&outcome.name())),
        ("length", Field::count(review.length)),
        ("lost_ground", Field::Numbers(&review.lost_ground)),
        detail,
        ("remark", Field::Text(review)),
    ];
    out.answer(entry, review, &fields)?;
    if let Some(other) = checked.passes_in {
        out.note_on(entry.line, messages::passes_in(other))?;
    }
    Ok(())
}
