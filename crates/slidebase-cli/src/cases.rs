//! From a command's input to runs of boards that share a goal.

use slidebase_puzzle::{Engine, Position, Puzzle};
use slidebase_read::{Entry, Item, Moves, Note, Options, Reader};

use crate::failure::{Failure, Result, Status};
use crate::flags::BoardsArgs;
use crate::input::{Blocks, LONGEST_LINE, feed};
use crate::output::Output;
use crate::words;

pub struct Cases<'a> {
    pub args: &'a BoardsArgs,
    pub puzzle: &'a Puzzle,
    pub moves: Moves,
    /// In MiB.
    pub longest_line: usize,
}

impl<'a> Cases<'a> {
    pub fn new(args: &'a BoardsArgs, puzzle: &'a Puzzle) -> Self {
        Self { args, puzzle, moves: Moves::Absent, longest_line: LONGEST_LINE }
    }

    /// Like [`for_each_run`](Self::for_each_run), with the engine for each run.
    pub fn answer(
        &self,
        out: &mut Output,
        mut answer: impl FnMut(&Engine, &[&Entry], &mut Output) -> Result,
    ) -> Result {
        // A batch seldom changes its goal, and an engine gets quicker as it goes.
        let mut latest: Option<Engine> = None;
        self.for_each_run(out, |goal, run, out| {
            let kept = latest.take().filter(|engine| engine.goal() == goal);
            let engine =
                latest.insert(kept.map_or_else(|| self.puzzle.engine_towards(goal.clone()), Ok)?);
            out.answers_come_slowly(engine.searches());
            answer(engine, run, out)
        })
    }

    /// Calls `answer` for each run of boards with one goal, and refuses each bad board in its place.
    pub fn for_each_run(
        &self,
        out: &mut Output,
        mut answer: impl FnMut(&Position, &[&Entry], &mut Output) -> Result,
    ) -> Result {
        let BoardsArgs { board, file, pairs, column, heading } = self.args;
        let (size, moves, keep_rows) = (self.puzzle.size(), self.moves, out.is_sheet());
        let options = Options {
            size,
            pairs: *pairs,
            heading: *heading,
            column: column.clone(),
            moves,
            keep_rows,
        };
        let mut take = |items: &[Item], out: &mut Output| self.take(items, out, &mut answer);
        if board.is_empty() {
            let blocks = Blocks::open(file.as_deref(), self.longest_line)?;
            if blocks.is_typed {
                out.note("type boards, a line or a grid each; Ctrl-D ends")?;
            }
            return feed(blocks, Reader::new(options), |items| {
                take(items, out).and_then(|()| out.flush())
            });
        }
        let (text, mut items) = (board.join(" "), Vec::new());
        if *pairs {
            let mut reader =
                Reader::new(Options { moves: Moves::Absent, keep_rows: false, ..options });
            reader.lines(text.lines(), &mut items);
            reader.finish(&mut items);
        } else {
            let read =
                self.puzzle.read(&text).map_err(|it| Failure::Input(words::arguments(board, &it)));
            items.push(Item::Entry(Entry::new(0, read?)));
        }
        take(&items, out)
    }

    fn take(
        &self,
        mut items: &[Item],
        out: &mut Output,
        answer: &mut impl FnMut(&Position, &[&Entry], &mut Output) -> Result,
    ) -> Result {
        let mut run = Vec::new();
        while let Some(item) = items.first() {
            run.clear();
            match item {
                Item::Entry(first) => {
                    let kind = (first.board.size(), first.goal());
                    run.extend(items.iter().map_while(|item| match item {
                        Item::Entry(entry) if (entry.board.size(), entry.goal()) == kind => {
                            Some(entry)
                        }
                        _ => None,
                    }));
                    answer(
                        &kind.1.cloned().unwrap_or_else(|| self.puzzle.goal_at(kind.0)),
                        &run,
                        out,
                    )
                }
                Item::Refusal(refusal) => out.refuse(refusal),
                Item::Heading(row) => out.heading(row),
                Item::Note(note) => {
                    out.raise(if matches!(note, Note::Miscount { .. }) {
                        Status::BadInput
                    } else {
                        Status::Answered
                    });
                    out.note(words::note(*note))
                }
                Item::Stop(cause) => Err(Failure::Input(words::cause(cause))),
            }?;
            items = &items[run.len().max(1)..];
        }
        Ok(())
    }
}
