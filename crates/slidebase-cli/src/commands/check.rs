use std::collections::BTreeMap;

use slidebase_puzzle::{Engine, Error, Notation, Outcome, Puzzle, Review};
use slidebase_read::{Cause, Entry};

use crate::boards::{BoardSource, read_board};
use crate::failure::{ExitStatus, Result};
use crate::flags::{BoardsArgs, FormatArgs, PuzzleArgs, QuickArgs, one_of};
use crate::messages;
use crate::moves::{MovesArgs, MovesSource};
use crate::output::{Field, Output};

/// The fields that only some verdicts have.
const DETAILS: [&str; 4] = ["extra", "position", "remaining", "remaining_at_least"];

#[derive(clap::Args)]
#[command(mut_arg("board", |board| board.requires("answer")))]
pub struct CheckArgs {
    #[command(flatten)]
    boards: BoardsArgs,
    /// The one board that all the answers in the input are for
    #[arg(long = "board", value_name = "BOARD", allow_hyphen_values = true, conflicts_with_all = ["board", "pairs"])]
    one_board: Option<String>,
    #[command(flatten)]
    moves: MovesArgs,
    /// Reject an answer that is longer than the shortest
    #[arg(long)]
    optimal: bool,
    /// The blank's moves (luurr, the default), the tiles' (RD2L2), the tiles to slide (8 5 2), or whichever works
    #[arg(long, value_parser = one_of::<Notation>(&["blank", "tile", "numbers", "any"]))]
    notation: Option<Notation>,
    #[command(flatten)]
    quick: QuickArgs,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    format: FormatArgs,
}

pub fn run(args: &CheckArgs, out: &mut Output) -> Result {
    out.set_format(args.format.format(), args.columns());
    let puzzle = args.puzzle.puzzle(out)?;
    let mut source = BoardSource::new(&args.boards, &puzzle).with_metric(&args.puzzle.metric);
    if args.one_board.is_some() {
        source.settings.board = Some(read_board(&puzzle, args.one_board.as_slice(), out)?);
    }
    let moves = args.moves.source(args.notation, &mut source, out)?;
    let command = CheckCommand { args, puzzle: &puzzle, moves };
    let mut tally = VerdictCounts::default();
    source.answer(out, |engine, run, out| {
        let check = |entry: &&Entry| command.check(engine, entry);
        engine.each(run.entries, check, |entry, answer| {
            // A board that is at its goal needs no answer.
            if command.moves.lacks(entry) && !run.goal.is_met_by(&entry.board) {
                return out.refuse_entry(entry, &Cause::NoAnswer.to_string());
            }
            let review = match answer {
                Ok(review) => review,
                Err(cause @ Error::Moves { .. }) => {
                    return command.moves.refuse(entry, &cause, out);
                }
                Err(cause) => return out.no_answer(entry, cause),
            };
            if args.optimal && review.outcome == Outcome::Solved {
                tally.add("unfinished", 1);
                return out.undecided(entry, &review);
            }
            if out.is_sheet() {
                tally.add(review.outcome.name(), 1);
            }
            command.report(entry, &review, out)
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
    fn columns(&self) -> &'static [&'static str] {
        if self.quick.quick {
            &["verdict", "distance", "length", "lower_bound", "best"]
        } else {
            &["verdict", "distance", "length"]
        }
    }
}

struct CheckCommand<'a> {
    args: &'a CheckArgs,
    puzzle: &'a Puzzle,
    moves: MovesSource,
}

impl CheckCommand<'_> {
    fn check(&self, engine: &Engine, entry: &Entry) -> Result<Review, Error> {
        let moves = self.moves.moves(entry);
        let notation = self.moves.notation(entry);
        if self.args.quick.quick {
            engine.check_quick(&entry.board, moves, notation, self.args.quick.effort)
        } else {
            engine.check(&entry.board, moves, notation)
        }
    }

    fn report(&self, entry: &Entry, review: &Review, out: &mut Output) -> Result {
        let outcome = review.outcome;
        let is_accepted =
            if self.args.optimal { outcome == Outcome::Optimal } else { outcome.is_right() };
        if !is_accepted {
            out.raise(ExitStatus::Rejected);
        }
        if !review.is_solvable() {
            out.explain_parity(self.puzzle, entry)?;
        }
        let [extra, position, remaining, at_least] = DETAILS.map(|name| match outcome.detail() {
            Some((own, number)) if own == name => (name, Field::Number(number)),
            _ => (name, Field::Absent),
        });
        let [distance, lower_bound, best] = self.bounds(review);
        let notation = self.moves.notation(entry);
        let fields = [
            ("distance", distance),
            ("verdict", Field::Text(&outcome.name())),
            ("length", Field::Number(review.length)),
            ("lower_bound", lower_bound),
            ("best", best),
            ("lost_ground", Field::Numbers(&review.lost_ground)),
            extra,
            position,
            remaining,
            at_least,
            ("moves", Field::Text(&self.moves.moves(entry).trim())),
            ("notation", Field::notation(&notation)),
            ("remark", Field::Text(review)),
        ];
        out.answer(entry, review, &fields)?;
        if let Some(other) = review.passes_in {
            out.note_on(entry.line, messages::passes_in(other))?;
        }
        Ok(())
    }

    /// The distance, the lower bound and our best. Without `--quick`, a distance stands alone.
    fn bounds(&self, review: &Review) -> [Field<'static>; 3] {
        if !review.is_solvable() {
            [Field::Unsolvable, Field::Absent, Field::Absent]
        } else if review.distance.is_some() && !self.args.quick.quick {
            [Field::distance(review.distance), Field::Absent, Field::Absent]
        } else {
            [
                Field::if_known(review.distance),
                Field::if_known(review.lower_bound),
                Field::if_known(review.best),
            ]
        }
    }
}
