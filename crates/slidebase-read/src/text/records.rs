//! Gathers the boards, labels and moves of loose text into records.
//!
//! A record ends where it would get a second start, a second goal, or a label for the second time.

use std::mem::take;
use std::time::Duration;

use slidebase_board::{Excerpt, Goal, Size};

use super::extent::{BRIEF_WAIT, LONG_WAIT};
use crate::cases::Cases;
use crate::content::Content;
use crate::names::{Name, Role};
use crate::record::{Parsed, Record};
use crate::{Cause, Note, ReadSettings, Refusal, Row};

/// The most titles above the first board, and the most fields in a record.
const MOST_LINES: usize = 64;

#[derive(Debug, Default)]
pub struct Label {
    pub text: String,
    pub name: Name,
    pub line: usize,
}

/// What is above the next line, if that could be moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum MovesState {
    #[default]
    Closed,
    /// A board that has none yet, or an empty line after such a board.
    Below,
    BelowGap,
    /// A label for moves, alone on its line.
    Labelled,
    /// A line of moves.
    Begun,
    /// An answer that is written as boards. Only an empty line or a label ends it.
    Boards,
}

/// The places of the fields that loose text gives a role to by their order.
#[derive(Debug, Default)]
struct Filled {
    start: Option<usize>,
    /// Whether a label calls the start one.
    is_start_named: bool,
    goal: Option<usize>,
    moves: Option<usize>,
}

#[derive(Debug, Default)]
pub struct Records {
    /// The label of the next value.
    pub label: Option<Label>,
    settings: ReadSettings,
    record: Record,
    filled: Filled,
    state: MovesState,
    /// Once a goal has come before its start, each goal holds for the boards after it.
    standing_goal: Option<(String, Option<Parsed>)>,
    /// Lines that are headings if a board follows them.
    titles: Vec<(usize, String)>,
    /// Whether a pause has just ended a record that had no goal.
    was_hurried: bool,
    /// The sizes of the first two boards, if nothing calls them a start or a goal.
    unnamed_sizes: Vec<Size>,
    /// How many boards there have been, goals too.
    pub boards: usize,
}

/// What the next lines could be.
impl Records {
    pub fn new(settings: &ReadSettings) -> Self {
        Self { settings: settings.clone(), ..Self::default() }
    }

    /// Whether a board with no label is a whole case, once another follows it.
    pub fn takes_lone_boards(&self) -> bool {
        self.standing_goal.is_none() && !self.settings.pairs && !self.settings.has_moves()
    }

    pub fn moves_state(&self) -> MovesState {
        match &self.label {
            None => self.state,
            Some(label) if label.name.means(Role::Moves) && self.settings.has_moves() => {
                MovesState::Labelled
            }
            Some(_) => MovesState::Closed,
        }
    }

    pub fn start_size(&self) -> Option<Size> {
        Some(self.record.parsed(self.filled.start?)?.as_ref().ok()?.size())
    }

    pub fn may_take_title(&self) -> bool {
        let is_named = self.label.as_ref().is_some_and(|label| label.name.is_certain());
        self.boards == 0 && !is_named && self.titles.len() < MOST_LINES
    }

    pub fn has_start(&self) -> bool {
        self.filled.start.is_some()
    }

    fn has_goal(&self) -> bool {
        self.filled.goal.is_some() || self.standing_goal.is_some()
    }

    fn awaits_goal(&self) -> bool {
        self.settings.pairs && self.filled.start.is_some() && !self.has_goal()
    }

    /// How long to wait for more of the record. `None` if it cannot do without.
    pub fn patience(&self, is_typed: bool) -> Option<Duration> {
        let Filled { start, moves, is_start_named, .. } = self.filled;
        let role = self.label.as_ref().and_then(|label| label.name.role);
        let has_board = start.is_some() || self.settings.board.is_some() && moves.is_some();
        if !has_board || self.awaits_goal() || matches!(role, Some(Role::Goal | Role::Moves)) {
            return None;
        }
        let long_wait = (!is_typed).then_some(LONG_WAIT);
        let is_grid = start.is_some_and(|start| self.record.text(start).contains('\n'));
        match moves.map(|moves| self.record.text(moves)) {
            None if self.settings.has_moves() => long_wait.filter(|_| !is_grid),
            _ if is_start_named && !self.has_goal() => long_wait,
            Some(text) if self.state != MovesState::Closed => {
                let is_list = Content::of_moves(text, &self.settings) == Some(Content::Moves);
                Some(if is_list && !text.contains('\n') { Duration::ZERO } else { BRIEF_WAIT })
            }
            _ => Some(Duration::ZERO),
        }
    }
}

/// Taking the steps of the text.
impl Records {
    pub fn title(&mut self, line: usize, text: &str) {
        self.titles.push((line, text.into()));
    }

    pub fn gap(&mut self) {
        if self.moves_state() == MovesState::Labelled {
            self.label = None;
        }
        let awaits_moves = matches!(self.state, MovesState::Below | MovesState::BelowGap);
        self.state = if awaits_moves { MovesState::BelowGap } else { MovesState::Closed };
    }

    #[inline]
    pub fn board(
        &mut self,
        line: usize,
        text: &str,
        board: Parsed,
        row: Option<Row>,
        cases: &mut Cases,
    ) {
        for (line, _) in self.titles.drain(..) {
            cases.note(Note::Heading { line });
        }
        self.boards += 1;
        let label = self.label.take().unwrap_or_default();
        let is_named = match &self.settings.column {
            Some(column) => column.trim().eq_ignore_ascii_case(&label.text),
            None => label.name.means(Role::Start),
        };
        if label.name.role == Some(Role::Goal) && !is_named {
            self.goal(&label.text, text, line, Some(board), cases);
        } else if self.awaits_goal() {
            self.goal("goal", text, line, Some(board), cases);
        } else {
            if !self.has_room_for_start(&label, is_named) {
                self.flush(cases);
            }
            if self.boards <= 2 && !is_named {
                self.unnamed_sizes.extend(board.as_ref().ok().map(|board| board.size()));
            }
            let name = if label.text.is_empty() { "board" } else { &label.text };
            let field = self.record.push(name, text, line, Some(board));
            if is_named || self.filled.start.is_none() {
                self.filled.start = Some(field);
                self.filled.is_start_named = is_named;
            }
            self.record.row = row;
        }
        let lacks_moves = self.settings.has_moves() && self.filled.moves.is_none();
        let awaits_moves = lacks_moves && self.filled.start.is_some() && !self.awaits_goal();
        self.state = if awaits_moves { MovesState::Below } else { MovesState::Closed };
    }

    /// A board that is called the start keeps one by another name as a field beside it. A name with a
    /// number in it is a caption, and starts a case.
    #[inline]
    fn has_room_for_start(&self, label: &Label, is_named: bool) -> bool {
        let has_room = match self.filled.start {
            Some(start) => {
                let other = if is_named { self.record.name(start) } else { &label.text };
                let is_field = !["", "board"].contains(&other) && !other.contains(char::is_numeric);
                is_named != self.filled.is_start_named && is_field
            }
            // Above boards with no labels, `goal` may be just a heading.
            None if self.filled.goal.is_some() => {
                !label.text.is_empty() || self.settings.pairs || self.standing_goal.is_some()
            }
            None => true,
        };
        has_room && self.has_room_for(label)
    }

    /// Whether the record has no field with this label. `Puzzle 2` counts as `Puzzle 1`.
    fn has_room_for(&self, label: &Label) -> bool {
        let ignores = |c: char| c.is_numeric() && label.name.means(Role::Start);
        let stem = label.text.trim_end_matches(ignores);
        let mut names = self.record.indices().map(|field| self.record.name(field));
        self.record.indices().len() < MOST_LINES
            && !names.any(|name| name.trim_end_matches(ignores) == stem)
    }

    fn goal(
        &mut self,
        name: &str,
        text: &str,
        line: usize,
        board: Option<Parsed>,
        cases: &mut Cases,
    ) {
        let is_for_later_starts = self.standing_goal.is_some() && self.filled.start.is_some();
        if self.filled.goal.is_some() || is_for_later_starts {
            self.flush(cases);
        }
        if take(&mut self.was_hurried) && self.filled.start.is_none() && !self.has_goal() {
            return cases.refuse(Refusal::new(line, text, Cause::LateGoal));
        }
        self.filled.goal = Some(self.record.push(name, text, line, board));
    }

    /// Takes a label's value that is no board.
    pub fn value(&mut self, line: usize, text: &str, cases: &mut Cases) {
        let label = self.label.take().unwrap_or_default();
        if label.name.role == Some(Role::Goal)
            && (Goal::named(text).is_some() || label.name.is_certain())
        {
            return self.goal(&label.text, text, line, None, cases);
        }
        if !self.has_room_for(&label) {
            self.flush(cases);
        }
        self.record.push(&label.text, text, line, None);
        if self.filled.moves.is_some() {
            self.state = MovesState::Closed;
        }
    }

    /// Takes moves, or more of them. Those on a board's own line are all that it has.
    #[inline]
    pub fn moves(&mut self, line: usize, text: &str, state: MovesState, cases: &mut Cases) {
        let last = self.record.indices().next_back();
        let is_beside_board =
            self.label.is_none() && last.is_some_and(|last| self.record.line(last) == line);
        if self.label.is_some() {
            self.value(line, text, cases);
        } else if self.filled.moves.is_some() && self.filled.moves == last {
            self.record.append_line(text);
        } else {
            self.record.push("moves", text, line, None);
        }
        self.filled.moves = self.record.indices().next_back();
        self.state = if is_beside_board { MovesState::Closed } else { state };
    }
}

/// Ending records.
impl Records {
    /// Gives out the record, since what comes next is no part of it.
    #[inline]
    pub fn flush(&mut self, cases: &mut Cases) {
        self.was_hurried = false;
        if self.record.indices().is_empty() {
            return;
        }
        self.settle_goal(cases);
        let Filled { start, goal, moves, .. } = take(&mut self.filled);
        let record = &mut self.record;
        if record.indices().any(|field| record.line(field) != record.line(0)) {
            record.row = None;
        }
        // Other fields alone, such as a closing `Author: Ada`, are no case.
        let was_meant = |field| {
            let content = Content::of(record.text(field), false, &self.settings);
            content >= Content::BadBoard
                || content == Content::Words && Name::of(record.name(field)).means(Role::Start)
        };
        if start.or(goal).or(moves).is_some() || record.indices().any(was_meant) {
            cases.take(record);
        }
        record.clear();
        self.state = MovesState::Closed;
    }

    #[inline]
    fn settle_goal(&mut self, cases: &mut Cases) {
        let record = &mut self.record;
        match (self.filled.start, self.filled.goal, &self.standing_goal) {
            (Some(start), Some(goal), _) if goal < start => {
                self.standing_goal = Some((record.text(goal).into(), record.parsed(goal).cloned()));
            }
            (Some(start), None, Some((text, goal))) => {
                record.push("goal", text, record.line(start), goal.clone());
            }
            (None, Some(goal), Some(_)) if self.filled.moves.is_none() => {
                cases.note(Note::UnusedBoard { name: Excerpt::of(record.name(goal)) });
                self.filled.goal = None;
                record.clear();
            }
            _ => {}
        }
    }

    pub fn pause(&mut self, cases: &mut Cases) {
        let lacks_goal = self.filled.goal.is_none();
        self.flush(cases);
        self.was_hurried = lacks_goal;
    }

    /// Titles and values with no board below them were meant as boards.
    pub fn finish(&mut self, cases: &mut Cases) {
        if cases.count == 0 && self.boards == 0 && !self.record.indices().is_empty() {
            cases.take(&mut self.record);
        }
        self.flush(cases);
        for (line, text) in take(&mut self.titles) {
            match self.settings.parse(&text) {
                Err(cause) if cases.count == 0 => {
                    cases.refuse(Refusal::new(line, &text, cause.into()))
                }
                _ => cases.note(Note::Heading { line }),
            }
        }
    }

    /// Whether the text is two boards of one size, with nothing to say that they are not a pair.
    pub fn may_be_pair(&self) -> bool {
        let are_alike = matches!(self.unnamed_sizes[..], [first, second] if first == second);
        are_alike && self.boards == 2 && !self.settings.has_moves()
    }
}
