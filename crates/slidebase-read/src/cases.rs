//! Boards become cases: each start meets its goal, and the cases are counted.

use std::time::Duration;

use slidebase_board::Size;

use crate::item::{Cause, Found, pair, refuse};
use crate::names::Role;
use crate::{Item, Moves, Note, Options};

/// How long to wait for what will probably come, when a program may be waiting instead.
pub const LONG_WAIT: Duration = Duration::from_millis(500);

#[derive(Debug, Default)]
pub struct Cases {
    pub items: Vec<Item>,
    pairs: bool,
    has_moves: bool,
    /// The label above the next board.
    pub label: Option<Role>,
    /// The latest board and its label, until the next one shows whether they are a pair.
    held: Option<(Found, Option<Role>)>,
    /// Once a goal has come before its start, each goal holds for the boards after it.
    goal: Option<Found>,
    /// Whether the latest board was given out during a pause.
    was_hurried: bool,
    boards: usize,
    cases: usize,
    count: Option<Count>,
    /// The sizes of the first two boards, if nothing says whether they are a pair.
    first_sizes: [Option<Size>; 2],
}

#[derive(Clone, Copy, Debug)]
struct Count {
    line: usize,
    said: usize,
    boards_before: usize,
    cases_before: usize,
}

impl Cases {
    pub fn new(options: &Options) -> Self {
        Self { pairs: options.pairs, has_moves: options.moves != Moves::Absent, ..Self::default() }
    }

    pub fn note(&mut self, note: Note) {
        self.release();
        self.items.push(Item::Note(note));
    }

    /// Whether the next board is the goal of the latest.
    pub fn awaits_goal(&self) -> bool {
        self.pairs && self.held.is_some()
    }

    /// Takes a board that may be one half of a pair.
    #[inline]
    pub fn push(&mut self, found: Found) {
        let label = self.label.take();
        if let (Some(size), Ok(entry), None) =
            (self.first_sizes.get_mut(self.boards), &found, label)
        {
            *size = Some(entry.board.size());
        }
        self.boards += 1;
        let was_hurried = std::mem::take(&mut self.was_hurried);
        let is_plain = label.is_none() && !self.pairs && self.goal.is_none();
        if !is_plain || matches!(self.held, Some((_, Some(_)))) {
            return self.match_up(found, label, was_hurried);
        }
        if let Some((earlier, _)) = self.held.replace((found, None)) {
            self.emit(earlier);
        }
    }

    fn match_up(&mut self, found: Found, label: Option<Role>, was_hurried: bool) {
        let is_goal = label == Some(Role::Goal);
        match (self.held.take(), &mut self.goal, &found) {
            (_, Some(goal), _) if is_goal => *goal = found,
            (_, Some(goal), _) => {
                let case = pair(found, goal.clone());
                self.emit(case);
            }
            (Some((goal, Some(Role::Goal))), None, _)
                if label == Some(Role::Start) || self.pairs =>
            {
                self.goal = Some(goal.clone());
                self.emit(pair(found, goal));
            }
            (Some((start, None | Some(Role::Start))), None, _) if is_goal || self.pairs => {
                self.emit(pair(start, found));
            }
            (None, None, Ok(goal)) if is_goal && was_hurried => {
                self.emit(refuse(goal.line, &goal.board.to_string(), Cause::LateGoal));
            }
            (earlier, None, _) => {
                self.held = earlier;
                self.release();
                self.held = Some((found, label));
            }
        }
    }

    /// Takes a case that is whole as it stands, such as a table's row.
    #[inline]
    pub fn push_whole(&mut self, found: Found) {
        self.release();
        (self.boards, self.label) = (self.boards + 1, None);
        self.emit(found);
    }

    /// Gives out the held board alone, unless it must have a goal.
    #[inline]
    fn release(&mut self) {
        if self.pairs {
            return;
        }
        match self.held.take() {
            Some((Ok(entry), Some(Role::Goal))) => {
                self.items.push(Item::Note(Note::LoneGoal { line: entry.line }));
                self.emit(Ok(entry));
            }
            Some((found, _)) => self.emit(found),
            None => {}
        }
    }

    #[inline]
    fn emit(&mut self, found: Found) {
        self.cases += 1;
        self.items.push(found.map_or_else(Item::Refusal, Item::Entry));
    }

    /// Takes the number of cases to come. One can stand above all boards, or after a count is met.
    pub fn count(&mut self, line: usize, said: usize) -> bool {
        self.release();
        let is_welcome =
            said > 0 && self.count.map_or(self.boards == 0, |_| self.miscount().is_none());
        if is_welcome {
            self.count =
                Some(Count { line, said, boards_before: self.boards, cases_before: self.cases });
        }
        is_welcome
    }

    fn miscount(&self) -> Option<Note> {
        let Count { line, said, boards_before, cases_before } = self.count?;
        let found = self.cases - cases_before;
        (said != found && said != self.boards - boards_before).then_some(Note::Miscount {
            line,
            said,
            found,
        })
    }

    pub fn patience(&self, is_typed: bool) -> Option<Duration> {
        match self.held.as_ref().filter(|_| !self.pairs && self.label != Some(Role::Goal))? {
            (_, None) => Some(Duration::ZERO),
            (_, Some(_)) => (!is_typed).then_some(LONG_WAIT),
        }
    }

    pub fn pause(&mut self) {
        self.was_hurried |= self.held.is_some();
        self.release();
    }

    pub fn finish(&mut self) {
        self.release();
        if let Some((found, _)) = self.held.take() {
            self.emit(found.and_then(|it| refuse(it.line, &it.board.to_string(), Cause::NoGoal)));
        }
        let [first, second] = self.first_sizes;
        let may_be_pair = (self.boards, self.cases) == (2, 2) && first.is_some() && first == second;
        let note = match self.count {
            Some(_) => self.miscount(),
            None if self.cases == 0 => Some(Note::NoBoard),
            None => (may_be_pair && !self.has_moves).then_some(Note::MaybePair),
        };
        self.items.extend(note.map(Item::Note));
    }
}
