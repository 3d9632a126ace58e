//! Records become entries, and are counted.

use std::mem::{replace, take};

use slidebase_board::{BoardError, Goal, Position, Size};

use crate::item::Extra;
use crate::line::is_spreadsheet_error;
use crate::names::Role;
use crate::record::Record;
use crate::roles::{Choice, Roles};
use crate::{Cause, Entry, Item, Note, ReadSettings, Refusal};

/// A board, or what stands in its place.
type Found<T> = Result<T, Box<Refusal>>;

#[derive(Debug)]
pub struct Cases {
    pub items: Vec<Item>,
    roles: Roles,
    /// How many there have been, good or bad.
    pub count: usize,
    pub is_stopped: bool,
    has_noted_lone_goal: bool,
    settings: ReadSettings,
}

impl Cases {
    pub fn new(settings: &ReadSettings) -> Self {
        let settings = settings.clone();
        Self {
            items: Vec::new(),
            roles: Roles::new(),
            count: 0,
            is_stopped: false,
            has_noted_lone_goal: false,
            settings,
        }
    }

    pub fn note(&mut self, note: Note) {
        self.items.push(Item::Note(note));
    }

    /// Takes a board that has no other fields.
    #[inline(always)]
    pub fn take_board(&mut self, entry: Entry) {
        self.count += 1;
        self.items.push(Item::Entry(entry));
    }

    /// Undoes [`take_board`](Self::take_board), which must have added the last item.
    pub fn take_back_board(&mut self) {
        self.count -= 1;
        self.items.pop();
    }

    /// Takes a record, and leaves it empty.
    #[inline]
    pub fn take(&mut self, record: &mut Record) {
        self.roles.update(record, &self.settings, &mut self.items);
        // Most records have a plain board, and nothing else that is wanted.
        if let Some(field) = self.roles.only_field
            && record.row.is_none()
            && record.members.is_empty()
            && record.parsed(field).is_none()
            && let Some(board) = self.settings.parse_plain(record.text(field))
        {
            self.take_board(Entry::new(record.line(field), board));
        } else {
            self.take_any(record);
        }
        record.clear();
    }

    fn take_any(&mut self, record: &mut Record) {
        match &self.roles.choice {
            // Every row of the table would have the same fault.
            Err(cause) if record.is_table_row && !matches!(cause, Cause::NoColumn(_)) => {
                self.items.push(Item::Stop(cause.clone().into()));
                self.is_stopped = true;
            }
            Err(cause) => {
                let texts: Vec<_> =
                    record.indices().map(|field| record.text(field).trim()).collect();
                let refusal = Refusal::new(record.line(0), &texts.join(", "), cause.clone());
                self.refuse_record(refusal, record);
            }
            Ok(choice) => match self.read(record, choice) {
                Ok(entry) => self.take_entry(entry, record),
                Err(refusal) => self.refuse_record(refusal, record),
            },
        }
    }

    /// Holds a case's place, once for each of its answers.
    pub fn refuse(&mut self, refusal: Box<Refusal>) {
        self.count += 1;
        let places = self.settings.moves_columns.len().max(1);
        self.items.extend(std::iter::repeat_n(Item::Refusal(refusal), places));
    }

    fn refuse_record(&mut self, mut refusal: Box<Refusal>, record: &mut Record) {
        refusal.row = record.row.take();
        refusal.members = take(&mut record.members);
        self.refuse(refusal);
    }

    #[inline]
    fn read(&self, record: &Record, choice: &Choice) -> Found<Entry> {
        let line = record.line(choice.start.or(choice.moves.first().copied()).unwrap_or(0));
        let board = match &self.settings.board {
            Some(board) => board.clone(),
            None => self.read_board(record, choice.start.unwrap_or(0), self.settings.size)?,
        };
        let goal = match choice.goal {
            Some(field) => self.read_goal(record, field, board.size())?,
            None if self.settings.pairs => {
                return Err(Refusal::new(line, &board.to_string(), Cause::NoGoal));
            }
            None => None,
        };
        let text = |field: Option<usize>| Some(record.text(field?).trim());
        let notation = text(choice.notation).and_then(|name| name.parse().ok());
        let metric = text(choice.metric).and_then(|name| name.parse().ok());
        let is_alone = goal.is_none() && notation.is_none() && metric.is_none();
        let extra =
            (!is_alone).then(|| Box::new(Extra { goal, notation, metric, ..Extra::default() }));
        Ok(Entry { line, board, extra })
    }

    #[inline]
    fn read_board(&self, record: &Record, field: usize, size: Option<Size>) -> Found<Position> {
        let text = record.text(field);
        let parsed = match record.parsed(field) {
            _ if self.roles.name(field).lists_places => Err(Cause::Places),
            _ if is_spreadsheet_error(text) => Err(Cause::SpreadsheetError),
            Some(parsed) => parsed.clone(),
            None => self.settings.parse_as(text, size).map_err(Cause::from),
        };
        parsed.map_err(|cause| Refusal::new(record.line(field), text, cause))
    }

    /// A goal is a name, a board of the start's size, or nothing.
    fn read_goal(&self, record: &Record, field: usize, size: Size) -> Found<Option<Position>> {
        let text = record.text(field).trim();
        if text.is_empty() || text == "null" {
            return Ok(None);
        }
        if let Some(goal) = Goal::named(text) {
            return Ok(Some(goal.at(size)));
        }
        let goal = self.read_board(record, field, Some(size))?;
        if goal.size() != size {
            let cause = BoardError::OtherSize { found: goal.size(), expected: size };
            return Err(Refusal::new(record.line(field), text, cause.into()));
        }
        Ok(Some(goal))
    }

    /// Gives out the entry once for each field of moves, with what is kept of its record.
    #[inline]
    fn take_entry(&mut self, mut entry: Entry, record: &mut Record) {
        let Ok(choice) = &self.roles.choice else { return };
        self.count += 1;
        let start_role = choice.start.and_then(|field| self.roles.name(field).role);
        let is_lone_goal = start_role == Some(Role::Goal) && self.settings.column.is_none();
        if is_lone_goal && !replace(&mut self.has_noted_lone_goal, true) {
            self.items.push(Item::Note(Note::LoneGoal { line: entry.line }));
        }
        if record.row.is_some() || !record.members.is_empty() {
            let extra = entry.extra.get_or_insert_default();
            extra.row = record.row.take().map(Box::new);
            extra.members = take(&mut record.members);
            let is_used = |key: &str| {
                record.indices().any(|field| choice.uses(field) && record.name(field) == key)
            };
            extra.members.retain(|member| !is_used(&member.key));
        }
        let with_moves = |mut entry: Entry, field: usize| {
            // `solve --json` gives an unsolvable board no moves.
            let moves =
                if record.text(field) == "null" { "unsolvable" } else { record.text(field) };
            entry.extra.get_or_insert_default().moves = Some(moves.into());
            Item::Entry(entry)
        };
        let Some((&last, earlier)) = choice.moves.split_last() else {
            return self.items.push(Item::Entry(entry));
        };
        self.items.extend(earlier.iter().map(|&field| with_moves(entry.clone(), field)));
        self.items.push(with_moves(entry, last));
    }
}
