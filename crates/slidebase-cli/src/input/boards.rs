//! A stream of lines as a stream of boards.

use std::time::Duration;

use slidebase::{Board, Outline, Shape};

use super::Lines;
use super::grid::Grid;
use super::refusal::Refusal;
use crate::failure::Result;
use crate::output::Output;

/// A whole board can be the top of a taller one, so a grid waits to see whether rows follow:
/// briefly if it looks finished, and otherwise longer, though never for a person who is typing.
const BRIEF_WAIT: Duration = Duration::from_millis(20);
const LONG_WAIT: Duration = Duration::from_millis(500);

/// Calls `answer` for each run of boards of one shape, and refuses each bad board in its place.
pub fn for_each_run(
    mut lines: Lines,
    shape: Option<Shape>,
    json: bool,
    out: &mut Output,
    answer: impl FnMut(&[Board], &mut Output) -> Result,
) -> Result {
    let (run, grid, heading, headings) = Default::default();
    let mut batch = Batch { shape, json, out, answer, run, grid, heading, headings };
    let ended = loop {
        match lines.next(batch.out) {
            Ok(Some((number, text))) => batch.read(number, text)?,
            ended => break ended.map(drop),
        }
        if !lines.is_drained() {
            continue;
        }
        batch.end_run()?;
        if let Some(grid) = &mut batch.grid {
            let patience = if grid.looks_finished() { BRIEF_WAIT } else { LONG_WAIT };
            let may_settle = grid.looks_finished() || !lines.is_terminal && grid.is_board();
            if may_settle && lines.stays_quiet(patience, batch.out)? {
                grid.answer().map_or(Ok(()), |entry| batch.emit(entry))?;
                batch.end_run()?;
            }
        }
    };
    batch.end_grid()?;
    batch.end_run()?;
    // A heading over nothing was meant as a board.
    batch.headings.iter().try_for_each(|heading| batch.out.refuse(heading, json))?;
    ended
}

/// Each paragraph above the first board may start with a heading.
#[derive(Default, PartialEq)]
enum Heading {
    #[default]
    Allowed,
    AfterNextGap,
    Never,
}

struct Batch<'o, F> {
    shape: Option<Shape>,
    json: bool,
    out: &'o mut Output,
    answer: F,
    /// Boards that have arrived together and are not yet answered.
    run: Vec<Board>,
    grid: Option<Grid>,
    heading: Heading,
    headings: Vec<Refusal>,
}

impl<F: FnMut(&[Board], &mut Output) -> Result> Batch<'_, F> {
    fn read(&mut self, number: usize, text: &str) -> Result {
        let parsed = Board::parse(text, self.shape);
        // Four cells in a row may also start a wider grid.
        let is_whole = |board: &Board| {
            board.shape().cells() > 4 || self.shape.is_some() || Outline::of(text).has_rows
        };
        if let Some(board) = parsed.ok().filter(is_whole) {
            self.grid.take_if(|grid| grid.is_size_of(board));
            self.end_grid()?;
            return self.emit(Ok(board));
        }
        if let Some(refusal) = Refusal::spreadsheet_error(number, text) {
            self.end_grid()?;
            return self.emit(Err(refusal));
        }
        let outline = Outline::of(text);
        if outline.cells == 0 {
            return if text.contains(['#', '[', ']']) { Ok(()) } else { self.gap() };
        }
        let entry = || parsed.map_err(|cause| Refusal::board(number, text, cause));
        if self.heading == Heading::Allowed && self.headings.len() < 3 && is_heading(text, outline)
        {
            self.heading = Heading::AfterNextGap;
            self.headings.extend(entry().err());
            return Ok(());
        }
        self.heading = Heading::Never;
        match &mut self.grid {
            Some(grid) if grid.takes(outline) => grid.push(text, outline),
            _ => {
                self.end_grid()?;
                self.grid = Grid::begin(self.shape, number, text, outline);
            }
        }
        match &self.grid {
            Some(grid) if grid.is_full() => self.end_grid(),
            Some(_) => Ok(()),
            None => self.emit(entry()),
        }
    }

    fn gap(&mut self) -> Result {
        if self.heading == Heading::AfterNextGap {
            self.heading = Heading::Allowed;
        }
        if self.grid.as_mut().is_some_and(Grid::ends_at_gap) { self.end_grid() } else { Ok(()) }
    }

    fn end_grid(&mut self) -> Result {
        self.grid.take().and_then(|mut grid| grid.answer()).map_or(Ok(()), |entry| self.emit(entry))
    }

    fn emit(&mut self, entry: Result<Board, Refusal>) -> Result {
        self.heading = Heading::Never;
        for heading in self.headings.drain(..) {
            self.out.note(format_args!("line {} is taken as a heading", heading.line))?;
        }
        if entry.as_ref().map(Board::shape).ok() != self.run.last().map(Board::shape) {
            self.end_run()?;
        }
        entry.map(|board| self.run.push(board)).or_else(|bad| self.out.refuse(&bad, self.json))
    }

    fn end_run(&mut self) -> Result {
        if !self.run.is_empty() {
            (self.answer)(&self.run, self.out)?;
            self.run.clear();
        }
        Ok(())
    }
}

/// A heading is mostly words, where a mistyped board is mostly digits.
fn is_heading(text: &str, outline: Outline) -> bool {
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    outline.unreadable > 0 && letters >= text.chars().filter(|c| c.is_numeric()).count().max(1)
}
