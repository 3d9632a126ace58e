//! The textbook searches, and their work.

mod flags;
mod report;

pub use flags::NodesArgs;
use report::{COLUMNS, SearchReport};
use slidebase_puzzle::{Limit, Puzzle};
use slidebase_read::Entry;
use slidebase_textbook::{Strategy, Textbook, TextbookError};

use crate::boards::{BoardSource, Run};
use crate::failure::{ExitStatus, Failure, Result};
use crate::output::{NO_LINE, Output};
use crate::{interrupt, messages, pictures};

pub fn run(args: &NodesArgs, out: &mut Output) -> Result {
    out.set_format(args.format.format(), COLUMNS);
    out.terms.notation = args.notation.notation();
    let strategies = args.strategies()?;
    pictures::refuse_to_overwrite(args.svg.as_deref(), &args.boards)?;
    let puzzle = args.target.puzzle(args.metric.scoring()?, out)?;
    let mut command = NodesCommand {
        args,
        puzzle: &puzzle,
        strategies,
        boards_seen: 0,
        has_heading: false,
        limits_met: Vec::new(),
    };
    let source = BoardSource::new(&args.boards, &puzzle).with_metric(&args.metric);
    source.for_each_run(out, |run, out| {
        pictures::refuse_several(args.svg.as_deref(), command.boards_seen + run.entries.len())?;
        let textbook = args.textbook(run);
        for entry in run.entries {
            let answered = match &textbook {
                Ok(textbook) => command.answer(textbook, run, entry, out),
                Err(cause) => Err((*cause).into()),
            };
            match answered {
                Err(Failure::Input(cause)) if entry.line != NO_LINE => {
                    out.refuse_entry(entry, &cause)?
                }
                answered => answered?,
            }
            command.boards_seen += 1;
        }
        Ok(())
    })
}

struct NodesCommand<'a> {
    args: &'a NodesArgs,
    puzzle: &'a Puzzle,
    strategies: Vec<Strategy>,
    boards_seen: usize,
    /// Whether a table's heading has been printed.
    has_heading: bool,
    /// Each is explained once.
    limits_met: Vec<Limit>,
}

impl NodesCommand<'_> {
    fn answer(
        &mut self,
        textbook: &Textbook,
        run: &Run,
        entry: &Entry,
        out: &mut Output,
    ) -> Result {
        // A board that has several lines has a table of its own.
        let has_own_table = self.strategies.len() > 1 || self.args.trace;
        if out.is_text() && has_own_table && self.boards_seen > 0 {
            out.line("")?;
        }
        let mut stopped = Vec::new();
        for (index, &strategy) in self.strategies.iter().enumerate() {
            let searched = interrupt::catch_during(|| self.search(textbook, run, entry, strategy))?;
            let Some(report) = searched else {
                pictures::note_nothing_to_draw(self.args.svg.as_deref(), out)?;
                return out.unsolvable(self.puzzle, entry, &["length", "moves"]);
            };
            let starts_table = index == 0 && (has_own_table || !self.has_heading);
            if starts_table && out.is_text() {
                out.line(report::heading())?;
                self.has_heading = true;
            }
            report.print(self.args, out)?;
            out.flush()?;
            stopped.extend(report.limit());
            if interrupt::is_pressed() {
                return Err(Failure::Interrupted);
            }
        }
        self.explain(&stopped, entry, out)
    }

    fn search<'e>(
        &self,
        textbook: &Textbook,
        run: &Run,
        entry: &'e Entry,
        strategy: Strategy,
    ) -> Result<Option<SearchReport<'e>>, TextbookError> {
        let Some(work) = textbook.search(&entry.board, strategy)? else { return Ok(None) };
        let length =
            work.solution.as_ref().ok().map(|steps| run.scoring.length(&entry.board, steps));
        let range =
            if length.is_some() { textbook.expansion_range(&entry.board, strategy)? } else { None };
        Ok(Some(SearchReport { entry, strategy, work, length, range }))
    }

    fn explain(&mut self, stopped: &[Limit], entry: &Entry, out: &mut Output) -> Result {
        for &limit in stopped {
            out.raise(ExitStatus::Unfinished);
            if !self.limits_met.contains(&limit) {
                self.limits_met.push(limit);
                out.note_on(entry.line, messages::textbook_limit(limit))?;
            }
        }
        Ok(())
    }
}
