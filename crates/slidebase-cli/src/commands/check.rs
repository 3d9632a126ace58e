use std::collections::BTreeMap;
use std::path::PathBuf;

use slidebase_puzzle::{Checked, Error, Notation, Outcome, Puzzle, Question, Review};
use slidebase_read::{Entry, Moves, quote};

use crate::boards::BoardSource;
use crate::failure::{ExitStatus, Failure, Result};
use crate::flags::{BoardsArgs, FormatArgs, PuzzleArgs, QuickArgs, one_of};
use crate::input::{LONGEST_LINE_OF_MOVES, read_whole};
use crate::messages;
use crate::output::{Field, NO_LINE, Output};

#[derive(clap::Args)]
#[command(mut_arg("board", |board| board.requires("answer")))]
pub struct CheckArgs {
    #[command(flatten)]
    boards: BoardsArgs,
    /// The answer to replay, or the word unsolvable [default: what follows each board]
    #[arg(long, allow_hyphen_values = true, group = "answer")]
    moves: Option<String>,
    /// Read that answer from a file, or from standard input if it is -
    #[arg(long, value_name = "FILE", group = "answer")]
    moves_file: Option<PathBuf>,
    /// Reject an answer that is longer than the shortest
    #[arg(long)]
    optimal: bool,
    /// The blank's moves (luurr), the tiles' (RD2L2), the tiles to slide (8 5 2), or whichever works
    #[arg(long, default_value = "blank", value_parser = one_of::<Notation>(&["blank", "tile", "numbers", "any"]))]
    notation: Notation,
    #[command(flatten)]
    quick: QuickArgs,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    format: FormatArgs,
}

pub fn run(args: &CheckArgs, out: &mut Output) -> Result {
    out.format = args.format.format(args.columns());
    let puzzle = args.puzzle.puzzle(out)?;
    let command = CheckCommand { args, puzzle: &puzzle, moves: args.given_moves()? };
    let mut source = BoardSource::new(&args.boards, &puzzle);
    if command.moves.is_none() {
        source.moves = args.moves_in_input();
        source.longest_line = LONGEST_LINE_OF_MOVES;
    }
    let check = |question: &Question, entry: &&Entry| command.check(question, entry);
    let mut tally = VerdictCounts::default();
    source.answer(out, |engine, entries, out| {
        engine.each(entries, check, |entry, answer| {
            let checked = match answer {
                Ok(checked) => checked,
                Err(cause @ Error::Moves { .. }) => return command.refuse(entry, &cause, out),
                Err(cause) => return Err(cause.into()),
            };
            let review = &checked.review;
            if args.optimal && review.outcome == Outcome::Solved {
                tally.add("unfinished", 1);
                let message = format!("whether this answer is shortest is not proved; {review}");
                return out.undecided(entry, review.lower_bound.unwrap_or_default(), &message);
            }
            if out.is_sheet() {
                tally.add(review.outcome.name(), 1);
            }
            command.report(entry, &checked, out)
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

    /// The one answer for every board, if the flags give one.
    fn given_moves(&self) -> Result<Option<String>> {
        let Some(path) = &self.moves_file else { return Ok(self.moves.clone()) };
        if path == "-" && self.boards.are_on_standard_input() {
            let message = "the boards and --moves-file cannot both come from standard input; give \
                           the board as an argument or with --file";
            return Err(Failure::Input(message.into()));
        }
        read_whole(path).map(Some)
    }

    fn moves_in_input(&self) -> Moves {
        match self.notation {
            Notation::Numbers | Notation::Any => Moves::MaybeNumbers,
            _ => Moves::Directions,
        }
    }
}

struct CheckCommand<'a> {
    args: &'a CheckArgs,
    puzzle: &'a Puzzle,
    moves: Option<String>,
}

impl CheckCommand<'_> {
    fn moves_of<'a>(&'a self, entry: &'a Entry) -> &'a str {
        self.moves.as_deref().or(entry.moves()).unwrap_or_default()
    }

    fn check(&self, question: &Question, entry: &Entry) -> Result<Checked, Error> {
        let CheckArgs { notation, quick, .. } = self.args;
        if quick.quick {
            question.check_quick(&entry.board, self.moves_of(entry), *notation, quick.effort)
        } else {
            question.check(&entry.board, self.moves_of(entry), *notation)
        }
    }

    fn refuse(&self, entry: &Entry, cause: &Error, out: &mut Output) -> Result {
        let error = format!("{}: {}", quote(self.moves_of(entry)), messages::error(cause));
        if entry.line == NO_LINE {
            let flag = if self.args.moves_file.is_some() { "--moves-file" } else { "--moves" };
            Err(Failure::Input(format!("{flag} {error}")))
        } else {
            out.refuse_entry(entry, &error)
        }
    }

    fn report(&self, entry: &Entry, checked: &Checked, out: &mut Output) -> Result {
        let review = &checked.review;
        let outcome = review.outcome;
        let is_accepted =
            if self.args.optimal { outcome == Outcome::Optimal } else { outcome.is_right() };
        if !is_accepted {
            out.raise(ExitStatus::Rejected);
        }
        if !review.is_solvable() {
            out.explain_parity(self.puzzle, entry)?;
        }
        let detail = match outcome.detail() {
            Some((name, number)) => (name, Field::count(number)),
            None => ("", Field::Absent),
        };
        let [distance, lower_bound, best] = self.bounds(review);
        let fields = [
            ("distance", distance),
            ("verdict", Field::Text(&outcome.name())),
            ("length", Field::count(review.length)),
            ("lower_bound", lower_bound),
            ("best", best),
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

    /// The distance, the lower bound and our best. Without `--quick`, a distance stands alone.
    fn bounds(&self, review: &Review) -> [Field<'static>; 3] {
        if !review.is_solvable() {
            [Field::Unsolvable, Field::Absent, Field::Absent]
        } else if review.distance.is_some() && !self.args.quick.quick {
            [Field::distance(review.distance), Field::Absent, Field::Absent]
        } else {
            [review.distance, review.lower_bound, review.best].map(Field::if_known)
        }
    }
}
