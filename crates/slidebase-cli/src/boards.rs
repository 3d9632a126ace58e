//! From a command's arguments or input to runs of boards that share a goal.

use slidebase_puzzle::{Engine, EngineCache, Position, Puzzle};
use slidebase_read::{Entry, Group, Item, Moves, Note, Options, Reader, group_by_goal};

use crate::failure::{ExitStatus, Failure, Result};
use crate::flags::BoardsArgs;
use crate::input::{Blocks, LONGEST_LINE, feed};
use crate::messages;
use crate::output::{NO_LINE, Output};

pub struct BoardSource<'a> {
    pub args: &'a BoardsArgs,
    pub puzzle: &'a Puzzle,
    pub moves: Moves,
    /// In MiB.
    pub longest_line: usize,
}

impl<'a> BoardSource<'a> {
    pub fn new(args: &'a BoardsArgs, puzzle: &'a Puzzle) -> Self {
        Self { args, puzzle, moves: Moves::Absent, longest_line: LONGEST_LINE }
    }

    /// Like [`for_each_run`](Self::for_each_run), with the engine for each run.
    pub fn answer(
        &self,
        out: &mut Output,
        mut answer: impl FnMut(&Engine, &[&Entry], &mut Output) -> Result,
    ) -> Result {
        let mut engines = EngineCache::new(self.puzzle);
        self.for_each_run(out, |goal, entries, out| {
            let engine = engines.towards(goal)?;
            out.set_unbuffered(engine.searches());
            answer(engine, entries, out)
        })
    }

    /// Calls `answer` for each run of boards with one goal, and refuses each bad board in its place.
    pub fn for_each_run(
        &self,
        out: &mut Output,
        mut answer: impl FnMut(&Position, &[&Entry], &mut Output) -> Result,
    ) -> Result {
        if !self.args.board.is_empty() {
            return self.take(&self.read_arguments()?, out, &mut answer);
        }
        let blocks = Blocks::open(self.args.file.as_deref(), self.longest_line)?;
        if blocks.is_typed {
            out.note("type boards, a line or a grid each; Ctrl-D ends")?;
        }
        let options = Options { moves: self.moves, keep_rows: out.is_sheet(), ..self.options() };
        feed(blocks, Reader::new(options), |items| {
            self.take(items, out, &mut answer)?;
            out.flush()
        })
    }

    fn options(&self) -> Options {
        Options {
            size: self.puzzle.size(),
            pairs: self.args.pairs,
            heading: self.args.heading,
            column: self.args.column.clone(),
            ..Options::default()
        }
    }

    fn read_arguments(&self) -> Result<Vec<Item>> {
        if !self.args.pairs {
            let board = read_board(self.puzzle, &self.args.board)?;
            return Ok(vec![Item::Entry(Entry::new(NO_LINE, board))]);
        }
        let mut reader = Reader::new(self.options());
        let mut items = Vec::new();
        reader.lines(self.args.board.join(" ").lines(), &mut items);
        reader.finish(&mut items);
        Ok(items)
    }

    fn take(
        &self,
        items: &[Item],
        out: &mut Output,
        answer: &mut impl FnMut(&Position, &[&Entry], &mut Output) -> Result,
    ) -> Result {
        for group in group_by_goal(items) {
            match group {
                Group::Boards { goal: Some(goal), entries, .. } => answer(goal, &entries, out)?,
                Group::Boards { goal: None, size, entries } => {
                    answer(&self.puzzle.goal_at(size), &entries, out)?;
                }
                Group::Refusal(refusal) => out.refuse(refusal)?,
                Group::Heading(row) => out.heading(row)?,
                Group::Note(note) => {
                    if matches!(note, Note::Miscount { .. }) {
                        out.raise(ExitStatus::BadInput);
                    }
                    out.note(messages::note(note))?;
                }
                Group::Stop(cause) => return Err(Failure::Input(messages::cause(cause))),
            }
        }
        Ok(())
    }
}

/// One board, from all the arguments that are no flags.
pub fn read_board(puzzle: &Puzzle, arguments: &[String]) -> Result<Position> {
    let board = puzzle.read(&arguments.join(" "));
    board.map_err(|cause| Failure::Input(messages::arguments(arguments, &cause)))
}
