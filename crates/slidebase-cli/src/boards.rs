//! From a command's arguments or input to runs of boards that share a goal.

use std::mem::replace;

use slidebase_puzzle::{Engine, EngineCache, Error, Goal, Position, Puzzle, Scoring};
use slidebase_read::{Entry, Item, Note, ReadSettings, Reader, Writer};

use crate::failure::{ExitStatus, Failure, Result};
use crate::flags::{BoardsArgs, MetricArgs, note_assumption};
use crate::input::{InputSource, feed};
use crate::output::{Format, NO_LINE, Output};
use crate::{interrupt, messages};

pub struct BoardSource<'a> {
    args: &'a BoardsArgs,
    puzzle: &'a Puzzle,
    /// The one board, if it is neither an argument nor in the input.
    pub given: Option<Position>,
    pub settings: ReadSettings,
    /// Whether a record's own metric counts, which it does unless a flag gives one.
    follows_metric: bool,
}

/// Neighbouring boards with one goal and metric.
pub struct Run<'a> {
    pub goal: &'a Goal,
    pub scoring: &'a Scoring,
    pub entries: &'a [&'a Entry],
}

impl<'a> BoardSource<'a> {
    pub fn new(args: &'a BoardsArgs, puzzle: &'a Puzzle) -> Self {
        let mut settings = ReadSettings::default();
        settings.size = puzzle.size();
        settings.blank = puzzle.blank().map(String::from);
        settings.repeats = puzzle.goal_or_default().board_with_repeats().cloned();
        settings.pairs = args.pairs;
        settings.heading = args.heading;
        settings.column.clone_from(&args.column);
        Self { args, puzzle, given: None, settings, follows_metric: true }
    }

    pub fn with_metric(self, flags: &MetricArgs) -> Self {
        Self { follows_metric: !flags.are_given(), ..self }
    }

    pub fn reads_standard_input(&self) -> bool {
        self.args.are_on_standard_input() && self.given.is_none()
    }

    /// Like [`for_each_run`](Self::for_each_run), with the engine for each run.
    pub fn answer(
        &self,
        out: &mut Output,
        mut answer: impl FnMut(&Engine, &Run, &mut Output) -> Result,
    ) -> Result {
        let mut engines = EngineCache::new(self.puzzle);
        self.for_each_run(out, |run, out| {
            let engine = match engines.engine(run.goal, run.entries[0].board.size(), run.scoring) {
                Ok(engine) => engine,
                Err(cause) => return out.no_answers(run.entries, cause),
            };
            out.expect_answers_from(engine);
            if !engine.searches() {
                return answer(engine, run, out);
            }
            match interrupt::catch_during(|| answer(engine, run, out)) {
                Ok(()) | Err(Failure::Puzzle(Error::Unfinished(_))) if interrupt::is_pressed() => {
                    Err(Failure::Interrupted)
                }
                answered => answered,
            }
        })
    }

    /// Calls `answer` for each run, and refuses each bad board in its place.
    pub fn for_each_run(
        &self,
        out: &mut Output,
        mut answer: impl FnMut(&Run, &mut Output) -> Result,
    ) -> Result {
        let mut has_noted_own_goal = false;
        let mut answer = |run: &Run, out: &mut Output| {
            let is_replaced = out.terms.goal.as_ref().is_some_and(|goal| goal != run.goal);
            if is_replaced && !replace(&mut has_noted_own_goal, true) {
                out.note_on(run.entries[0].line, messages::OWN_GOAL)?;
            }
            answer(run, out)
        };
        if let Some(items) = self.read_arguments(out)? {
            self.take(&items, out, &mut answer)?;
            return out.end_sheet();
        }
        let source = InputSource::open(self.args.file.as_deref())?;
        if source.writer == Some(Writer::Person) {
            out.note("type boards, a line or a grid each; Ctrl-D ends")?;
        }
        let mut settings = self.settings.clone();
        settings.keep_rows = out.format == Format::Sheet;
        settings.keep_members = out.format != Format::Text;
        feed(source, Reader::with_settings(settings), |items| {
            self.take(items, out, &mut answer)?;
            out.flush()
        })?;
        out.end_sheet()
    }

    /// `None` if the boards are in the input.
    fn read_arguments(&self, out: &mut Output) -> Result<Option<Vec<Item>>> {
        let board = match &self.given {
            Some(board) => board.clone(),
            None if self.args.board.is_empty() => return Ok(None),
            None if self.args.pairs => {
                let mut reader = Reader::with_settings(self.settings.clone());
                let mut items = Vec::new();
                reader.push(self.args.board.join(" ").as_bytes(), &mut items);
                reader.finish(&mut items);
                return Ok(Some(items));
            }
            None => read_board(self.puzzle, &self.args.board, out)?,
        };
        Ok(Some(vec![Item::Entry(Entry::new(NO_LINE, board))]))
    }

    fn take(
        &self,
        mut items: &[Item],
        out: &mut Output,
        answer: &mut impl FnMut(&Run, &mut Output) -> Result,
    ) -> Result {
        while let Some(item) = items.split_off_first() {
            match item {
                Item::Entry(first) => {
                    let alike = items
                        .iter()
                        .map_while(|item| item.entry().filter(|entry| entry.is_like(first)));
                    let entries: Vec<_> = [first].into_iter().chain(alike).collect();
                    items = &items[entries.len() - 1..];
                    let flag_goal = self.puzzle.goal_or_default().written_out(first.board.size());
                    let scoring = first.metric().filter(|_| self.follows_metric);
                    let scoring = scoring.unwrap_or(self.puzzle.scoring());
                    out.terms.goal = self.puzzle.given_goal().map(|_| flag_goal.clone());
                    out.terms.scoring = scoring.clone();
                    let goal = first.goal().unwrap_or(&flag_goal);
                    answer(&Run { goal, scoring, entries: &entries }, out)?;
                }
                Item::Refusal(refusal) => out.refuse(refusal)?,
                Item::Heading(row) => out.heading(row),
                // Lines that are written back as a sheet's rows are plainly a case each.
                Item::Note(Note::MaybePair) if out.writes_rows() => {}
                Item::Note(note) => {
                    if matches!(note, Note::Miscount { .. }) {
                        out.raise(ExitStatus::BadInput);
                    }
                    out.note(messages::note(*note))?;
                }
                Item::Stop(cause) => return Err(Failure::Input(messages::cause(cause))),
            }
        }
        Ok(())
    }
}

/// One board, from all the arguments that are no flags.
pub fn read_board(puzzle: &Puzzle, arguments: &[String], out: &mut Output) -> Result<Position> {
    let text = arguments.join(" ");
    let board = puzzle
        .read(&text)
        .map_err(|cause| Failure::Input(messages::arguments(arguments, &cause)))?;
    note_assumption(puzzle, &text, out)?;
    Ok(board)
}
