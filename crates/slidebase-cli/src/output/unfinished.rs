//! What stands in the place of a proved answer.

use std::mem::replace;

use slidebase_puzzle::{Bounds, Error, Fault, Limit, Review};
use slidebase_read::Entry;

use super::sheet::REMARK;
use super::{Field, NO_LINE, Output};
use crate::failure::{ExitStatus, Failure, Result};
use crate::messages;

const UNFINISHED: &str = "unfinished";

impl Output {
    /// An unfinished search holds its board's place. Other errors are those of [`no_answers`](Self::no_answers).
    pub fn no_answer(&mut self, entry: &Entry, cause: Error) -> Result {
        match cause {
            Error::Unfinished(bounds) => self.unfinished(entry, &bounds, None),
            _ => self.no_answers(&[entry], cause),
        }
    }

    /// Boards of a batch that cannot be answered hold their places. Any other error ends the run.
    pub fn no_answers(&mut self, entries: &[&Entry], cause: Error) -> Result {
        if cause.fault() != Fault::Input || entries[0].line == NO_LINE {
            return Err(cause.into());
        }
        let error = messages::error(&cause);
        self.raise(Failure::from(cause).status());
        for entry in entries {
            self.refuse_entry(entry, &error)?;
        }
        Ok(())
    }

    /// Answers as in `unfinished 148..192`, with any `moves` after that. The first such answer is
    /// explained.
    pub fn unfinished(&mut self, entry: &Entry, bounds: &Bounds, moves: Option<&str>) -> Result {
        let line = match (bounds.upper(), moves) {
            (Some(upper), Some(moves)) => {
                format!("{UNFINISHED} {}..{upper} {moves}", bounds.lower())
            }
            (Some(upper), None) => format!("{UNFINISHED} {}..{upper}", bounds.lower()),
            (None, _) => UNFINISHED.into(),
        };
        let notation = self.terms.notation;
        let mut fields = self.bounds_fields(bounds.lower(), bounds.upper());
        if let Some(moves) = &moves {
            fields
                .extend([("moves", Field::Text(moves)), ("notation", Field::notation(&notation))]);
        }
        fields.push((REMARK, Field::Text(bounds)));
        self.answer(entry, line, &fields)?;
        if !replace(&mut self.context.has_explained_unfinished, true) {
            self.note_on(entry.line, messages::unfinished(bounds))?;
        }
        if bounds.limit() != Some(Limit::Cancelled) {
            self.watch.lock().advise_tables();
        }
        Ok(())
    }

    /// Answers `unfinished` for moves that reach the goal, and may or may not be the shortest.
    pub fn undecided(&mut self, entry: &Entry, review: &Review) -> Result {
        let message = format!("whether this answer is shortest is not proved; {review}");
        let mut fields = self.bounds_fields(review.lower_bound.unwrap_or_default(), review.best);
        fields.push((REMARK, Field::Text(&message)));
        self.answer(entry, UNFINISHED, &fields)?;
        self.note_on(entry.line, &message)?;
        self.watch.lock().advise_tables();
        Ok(())
    }

    /// A sheet has the word in the first column of the answer, and the bounds in its remark.
    fn bounds_fields<'a>(&mut self, lower: u32, upper: Option<u64>) -> Vec<(&'a str, Field<'a>)> {
        self.raise(ExitStatus::Unfinished);
        if self.is_sheet() {
            return vec![(self.context.columns[0], Field::Unfinished)];
        }
        vec![
            (UNFINISHED, Field::Bool(true)),
            ("lower_bound", Field::Number(lower.into())),
            ("upper_bound", Field::if_known(upper)),
        ]
    }
}
