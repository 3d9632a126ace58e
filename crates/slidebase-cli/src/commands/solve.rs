use slidebase_explore::Picture;
use slidebase_puzzle::{
    Bounds, Engine, Error, Notation, Order, Puzzle, QuickSolution, Scoring, StepSlice,
};
use slidebase_read::Entry;

use crate::boards::{BoardSource, Run};
use crate::failure::{Failure, Result};
use crate::flags::{BoardsArgs, FormatArgs, NotationArgs, PuzzleArgs, QuickArgs};
use crate::measured::answer_measured;
use crate::messages;
use crate::output::{Field, Output, STATS};
use crate::pictures::{self, PictureArgs};

#[derive(clap::Args)]
pub struct SolveArgs {
    #[command(flatten)]
    boards: BoardsArgs,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    quick: QuickArgs,
    /// Of the shortest solutions, print the first in this order of the blank's moves
    #[arg(long, default_value = "udlr")]
    order: Order,
    #[command(flatten)]
    notation: NotationArgs,
    /// Print every shortest solution, a line each
    #[arg(long, conflicts_with_all = ["svg", "quick"])]
    all: bool,
    /// Print how many shortest solutions there are
    #[arg(long, conflicts_with_all = ["all", "show", "svg", "quick"])]
    count: bool,
    /// Add the nodes and the seconds that each board took
    #[arg(long, conflicts_with_all = ["all", "count", "quick"])]
    stats: bool,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    format: FormatArgs,
}

impl SolveArgs {
    fn columns(&self) -> &'static [&'static str] {
        if self.quick.quick {
            &["length", "moves", "lower_bound", "optimal", "distance"]
        } else if self.count {
            &["distance", "count"]
        } else if self.stats {
            &["distance", "moves", "nodes", "seconds"]
        } else {
            &["distance", "moves"]
        }
    }
}

pub fn run(args: &SolveArgs, out: &mut Output) -> Result {
    out.set_format(args.format.format(), args.columns());
    out.terms.notation = args.notation.notation();
    if args.picture.show && out.is_sheet() {
        return Err(Failure::Input("--show draws text, which has no place in --csv".into()));
    }
    pictures::refuse_to_overwrite(args.picture.svg.as_deref(), &args.boards)?;
    let puzzle = args.puzzle.puzzle(out)?.with_order(args.order);
    let mut command = SolveCommand {
        args,
        puzzle: &puzzle,
        scoring: Scoring::default(),
        has_said_unproved: false,
    };
    let mut boards_seen = 0;
    let source = BoardSource::new(&args.boards, &puzzle).with_metric(&args.puzzle.metric);
    source.answer(out, |engine, &Run { scoring, entries, .. }, out| {
        boards_seen += entries.len();
        pictures::refuse_several(args.picture.svg.as_deref(), boards_seen)?;
        command.scoring = scoring.clone();
        if args.quick.quick {
            command.quick(engine, entries, out)
        } else if args.count {
            command.count(engine, entries, out)
        } else if args.all {
            command.all(engine, entries, out)
        } else if args.stats {
            command.measured(engine, entries, out)
        } else {
            command.first(engine, entries, out)
        }
    })
}

struct SolveCommand<'a> {
    args: &'a SolveArgs,
    puzzle: &'a Puzzle,
    /// Of the boards at hand.
    scoring: Scoring,
    has_said_unproved: bool,
}

impl SolveCommand<'_> {
    fn first(&self, engine: &Engine, entries: &[&Entry], out: &mut Output) -> Result {
        let is_drawn = self.args.picture.show || self.args.picture.svg.is_some();
        let is_letters = self.args.notation.notation() == Notation::Blank
            && !entries[0].board.has_several_blanks();
        let is_plain = out.is_text() && is_letters && !is_drawn && !self.scoring.has_costs();
        let metric = self.scoring.metric();
        engine.solve(entries, |entry, answer| match answer {
            Ok(Some(steps)) if is_plain => out.number_and_letters(metric.length(&steps), &steps),
            Ok(Some(steps)) => self.print(entry, steps, out),
            Ok(None) => self.print_unsolvable(entry, out),
            Err(bounds) => self.print_unfinished(entry, &bounds, out),
        })
    }

    fn measured(&self, engine: &Engine, entries: &[&Entry], out: &mut Output) -> Result {
        answer_measured(engine, entries, Engine::measure_solution, out, |entry, bounds, out| {
            match bounds.map(Bounds::into_shortest) {
                Some(Ok(steps)) => self.print(entry, steps.as_slice(), out),
                Some(Err(bounds)) => self.print_unfinished(entry, &bounds, out),
                None => self.print_unsolvable(entry, out),
            }
        })
    }

    fn quick(&mut self, engine: &Engine, entries: &[&Entry], out: &mut Output) -> Result {
        let effort = self.args.quick.effort;
        let solve = |entry: &&Entry| engine.solve_quick(&entry.board, effort);
        engine.each(entries, solve, |entry, answer| match answer {
            Ok(Some(solution)) => self.print_quick(entry, &solution, out),
            Ok(None) => self.print_unsolvable(entry, out),
            Err(Error::Unfinished(cancelled)) => match QuickSolution::of(&cancelled) {
                Some(solution) => self.print_quick(entry, &solution, out),
                None => out.unfinished(entry, &cancelled, None),
            },
            Err(cause) => out.no_answer(entry, cause),
        })
    }

    fn all(&self, engine: &Engine, entries: &[&Entry], out: &mut Output) -> Result {
        let solutions = |entry: &&Entry| engine.solutions(&entry.board);
        engine.each(entries, solutions, |entry, answer| match answer {
            Ok(solutions) if solutions.is_empty() => self.print_unsolvable(entry, out),
            Ok(solutions) => {
                for steps in &solutions {
                    self.print(entry, steps.into(), out)?;
                }
                Ok(())
            }
            Err(Error::Unfinished(bounds)) => self.print_unfinished(entry, &bounds, out),
            Err(cause) => out.no_answer(entry, cause),
        })
    }

    fn count(&self, engine: &Engine, entries: &[&Entry], out: &mut Output) -> Result {
        let count = |entry: &&Entry| engine.count_solutions(&entry.board);
        engine.each(entries, count, |entry, answer| {
            let (count, distance) = match answer {
                Ok(counted) => counted,
                Err(cause) => return out.no_answer(entry, cause),
            };
            let fields = [("distance", Field::distance(distance)), ("count", Field::Number(count))];
            if distance.is_some() {
                return out.answer(entry, count, &fields);
            }
            out.explain_parity(self.puzzle, entry)?;
            out.answer(entry, Field::Unsolvable, &fields)
        })
    }

    fn print(&self, entry: &Entry, steps: StepSlice, out: &mut Output) -> Result {
        self.print_as("distance", entry, steps, &[], out)
    }

    fn print_quick(&mut self, entry: &Entry, solution: &QuickSolution, out: &mut Output) -> Result {
        let fields = [
            ("lower_bound", Field::Number(solution.lower_bound.into())),
            ("optimal", Field::Bool(solution.is_optimal())),
            ("distance", Field::if_known(solution.distance())),
        ];
        self.print_as("length", entry, solution.steps.as_slice(), &fields, out)?;
        if out.is_text() && !solution.is_optimal() && !self.has_said_unproved {
            self.has_said_unproved = true;
            out.note_on(entry.line, messages::unproved(solution.lower_bound, &self.scoring))?;
        }
        Ok(())
    }

    /// `length_name` is what the number of moves is called, and `more` are the fields after them.
    fn print_as(
        &self,
        length_name: &str,
        entry: &Entry,
        steps: StepSlice,
        more: &[(&str, Field)],
        out: &mut Output,
    ) -> Result {
        let notation = self.args.notation.notation();
        let drawing = self.draw(entry, steps, out)?;
        let length = self.scoring.length(&entry.board, steps);
        let moves = notation.spell(&entry.board, steps);
        let space = if length == 0 { "" } else { " " };
        let fields = [(length_name, Field::Number(length)), ("moves", Field::Text(&moves))];
        let fields = [&fields, more, &[("notation", Field::notation(&notation))]].concat();
        out.answer(entry, format_args!("{length}{space}{moves}"), &fields)?;
        out.text(&drawing)
    }

    fn print_unfinished(&self, entry: &Entry, bounds: &Bounds, out: &mut Output) -> Result {
        let Some(steps) = bounds.solution() else { return out.unfinished(entry, bounds, None) };
        let drawing = self.draw(entry, steps.into(), out)?;
        let moves = self.args.notation.notation().spell(&entry.board, steps);
        out.unfinished(entry, bounds, Some(&moves))?;
        out.text(&drawing)
    }

    fn draw(&self, entry: &Entry, steps: StepSlice, out: &mut Output) -> Result<String> {
        let picture = Picture::new(&entry.board, steps).metric(self.scoring.metric());
        self.args.picture.draw(picture.notation(self.args.notation.notation()), out)
    }

    fn print_unsolvable(&self, entry: &Entry, out: &mut Output) -> Result {
        pictures::note_nothing_to_draw(self.args.picture.svg.as_deref(), out)?;
        let columns = self.args.columns();
        out.unsolvable(self.puzzle, entry, columns.strip_suffix(&STATS).unwrap_or(columns))
    }
}
