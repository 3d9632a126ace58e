//! Records become entries, and are counted.

use std::collections::VecDeque;
use std::mem::{replace, take};
use std::str::FromStr;

use slidebase_board::{BoardError, Goal, Position, Size};

use crate::item::Extra;
use crate::line::is_spreadsheet_error;
use crate::names::Role;
use crate::record::Record;
use crate::roles::{Choice, Roles};
use crate::{Cause, Entry, Item, Note, ReadSettings, Refusal, Row};

/// No record starts further above the latest line than this.
const MOST_ROWS: usize = 8192;
/// After so many notes, no more unused fields are named.
const MOST_NOTED: usize = 100;

/// A board, or what stands in its place.
type Found<T> = Result<T, Box<Refusal>>;

#[derive(Debug, Default)]
pub struct Cases {
    pub items: Vec<Item>,
    roles: Roles,
    /// How many there have been, good or bad.
    pub count: usize,
    pub is_stopped: bool,
    /// The latest lines of loose text as rows to write back, each with its number.
    rows: VecDeque<(usize, Row)>,
    /// The notes that are given only once.
    noted: Vec<Note>,
    settings: ReadSettings,
}

impl Cases {
    pub fn new(settings: &ReadSettings) -> Self {
        Self { settings: settings.clone(), ..Self::default() }
    }

    pub fn note(&mut self, note: Note) {
        self.items.push(Item::Note(note));
    }

    /// Leaves a note out if one like it has been given, for whichever line.
    pub fn note_once(&mut self, note: Note) {
        if !self.noted.iter().any(|earlier| earlier.is_like(note)) {
            self.noted.push(note);
            self.note(note);
        }
    }

    /// Nothing more can be read.
    pub fn stop(&mut self, cause: Cause) {
        self.items.push(Item::Stop(cause.into()));
        self.is_stopped = true;
    }

    /// Takes a board that has no other fields.
    #[inline(always)]
    pub fn take_board(&mut self, entry: Entry) {
        self.count += 1;
        self.items.push(Item::Entry(entry));
    }

    pub fn keep_row(&mut self, line: usize, row: Row) {
        if self.rows.len() == MOST_ROWS {
            self.rows.pop_front();
        }
        self.rows.push_back((line, row));
    }

    /// Takes a record of loose text, with its row if it is all on one line.
    #[inline]
    pub fn take_from_text(&mut self, record: &mut Record) {
        let line = record.line(0);
        while let Some((own, row)) = self.rows.pop_front_if(|(own, _)| *own <= line) {
            let is_on_line =
                |field| record.line(field) == own && !record.text(field).contains('\n');
            record.row = record.indices().all(is_on_line).then_some(row);
        }
        self.take(record);
    }

    /// Takes a record, and leaves it empty.
    #[inline]
    pub fn take(&mut self, record: &mut Record) {
        for unused in self.roles.update(record, &self.settings) {
            if self.noted.len() < MOST_NOTED {
                self.note_once(unused);
            }
        }
        let choice = replace(&mut self.roles.choice, Err(Cause::NoGoal));
        match &choice {
            // Every row of the table would have the same fault.
            Err(cause) if record.is_table_row && !matches!(cause, Cause::NoColumn(_)) => {
                self.stop(cause.clone());
            }
            Err(cause) => {
                let texts: Vec<_> =
                    record.indices().map(|field| record.text(field).trim()).collect();
                let refusal = Refusal::new(record.line(0), &texts.join(", "), cause.clone());
                self.refuse_record(refusal, record);
            }
            Ok(choice) => match self.read(record, choice) {
                Ok(entry) => self.take_entry(entry, record, choice),
                Err(refusal) => self.refuse_record(refusal, record),
            },
        }
        self.roles.choice = choice;
        record.clear();
    }

    /// Holds a case's place, once for each of its answers.
    pub fn refuse(&mut self, refusal: Box<Refusal>) {
        self.count += 1;
        let places = self.settings.moves_columns.len().max(1);
        self.items.extend(std::iter::repeat_n(Item::Refusal(refusal), places));
    }

    pub fn refuse_text(&mut self, line: usize, text: &str, cause: Cause) {
        self.refuse(Refusal::new(line, text, cause));
    }

    fn refuse_record(&mut self, mut refusal: Box<Refusal>, record: &mut Record) {
        refusal.row = record.row.take();
        refusal.members = take(&mut record.members);
        self.refuse(refusal);
    }

    #[inline]
    fn read(&mut self, record: &Record, choice: &Choice) -> Found<Entry> {
        let line = record.line(choice.start.or(choice.moves.first().copied()).unwrap_or(0));
        let board = match &self.settings.board {
            Some(board) => board.clone(),
            None => self.read_start(record, choice)?,
        };
        let goal = match choice.goal {
            Some(field) => self.read_goal(record, field, &board)?,
            None if self.settings.pairs => {
                return Err(Refusal::new(line, &board.to_string(), Cause::NoGoal));
            }
            None => None,
        };
        let notation = read_term(record, choice.notation)?;
        let metric = read_term(record, choice.metric)?;
        let is_alone = goal.is_none() && notation.is_none() && metric.is_none();
        let extra =
            (!is_alone).then(|| Box::new(Extra { goal, notation, metric, ..Extra::default() }));
        Ok(Entry { line, board, extra })
    }

    /// A repeated tile or a second blank is a mistake, unless the record's own goal has the same.
    #[inline]
    fn read_start(&mut self, record: &Record, choice: &Choice) -> Found<Position> {
        let field = choice.start.unwrap_or(0);
        self.read_board(record, field, None).or_else(|refusal| {
            let goal = choice.goal.and_then(|goal| self.read_any_goal(record.text(goal), None));
            let blank = self.settings.blank.as_deref();
            let board = goal.and_then(|goal| {
                goal.board_with_repeats()?.parse_rearranged(record.text(field), blank).ok()
            });
            board.ok_or(refusal)
        })
    }

    fn read_any_goal(&self, text: &str, size: Option<Size>) -> Option<Goal> {
        Goal::parse(text, self.settings.size.or(size), self.settings.blank.as_deref()).ok()
    }

    #[inline]
    fn read_board(&mut self, record: &Record, field: usize, size: Option<Size>) -> Found<Position> {
        let text = record.text(field);
        let line = record.line(field);
        let parsed = match record.parsed(field) {
            _ if self.roles.name(field).lists_places => Err(Cause::Places),
            _ if is_spreadsheet_error(text) => Err(Cause::SpreadsheetError),
            Some(parsed) => parsed.clone(),
            None => self.settings.read(text, size),
        };
        let (board, assumption) = parsed.map_err(|cause| Refusal::new(line, text, cause))?;
        if let Some(assumption) = assumption {
            self.note_once(Note::Assumed { line, assumption });
        }
        Ok(board)
    }

    /// A goal is a name, a board with the start's tiles, a part of one, or nothing.
    fn read_goal(
        &mut self,
        record: &Record,
        field: usize,
        start: &Position,
    ) -> Found<Option<Goal>> {
        let Some(text) = record.value(field) else { return Ok(None) };
        let size = start.size();
        let goal = match Goal::named(text) {
            Some(goal) => goal.written_out(size),
            None => {
                self.read_board(record, field, Some(size)).map(Goal::from).or_else(|refusal| {
                    let goal = self.read_any_goal(text, Some(size));
                    goal.filter(|goal| goal.at(size).has_tiles_of(start)).ok_or(refusal)
                })?
            }
        };
        let refusal = |cause: BoardError| Refusal::new(record.line(field), text, cause.into());
        let example = goal.at(size);
        if example.size() != size {
            return Err(refusal(BoardError::OtherSize { found: example.size(), expected: size }));
        }
        start.check_tiles_of(&example).map_err(refusal)?;
        Ok(Some(goal))
    }

    /// Gives out the entry once for each field of moves, with what is kept of its record.
    #[inline]
    fn take_entry(&mut self, mut entry: Entry, record: &mut Record, choice: &Choice) {
        self.count += 1;
        let start_role = choice.start.and_then(|field| self.roles.name(field).role);
        if start_role == Some(Role::Goal) && self.settings.column.is_none() {
            self.note_once(Note::LoneGoal { line: entry.line });
        }
        if record.row.is_some() || !record.members.is_empty() {
            let extra = entry.extra.get_or_insert_default();
            extra.row = record.row.take().map(Box::new);
            extra.members = take(&mut record.members);
            extra
                .members
                .retain(|member| !choice.fields().any(|field| record.name(field) == member.key));
        }
        let Some((&last, earlier)) = choice.moves.split_last() else {
            return self.items.push(Item::Entry(entry));
        };
        self.items.extend(earlier.iter().map(|&field| with_moves(entry.clone(), record, field)));
        self.items.push(with_moves(entry, record, last));
    }
}

/// A notation or a metric.
fn read_term<T: FromStr<Err = BoardError>>(
    record: &Record,
    field: Option<usize>,
) -> Found<Option<T>> {
    let Some((field, text)) = field.and_then(|field| Some((field, record.value(field)?))) else {
        return Ok(None);
    };
    text.parse()
        .map(Some)
        .map_err(|cause| Refusal::new(record.line(field), text, Cause::Board(cause)))
}

#[inline]
fn with_moves(mut entry: Entry, record: &Record, field: usize) -> Item {
    let mut moves = record.text(field);
    if moves == "null" {
        // `solve --json` gives an unsolvable board neither moves nor a distance.
        let is_no_distance =
            |other| record.name(other) == "distance" && record.text(other) == "null";
        if record.name(field) != "moves" || !record.indices().any(is_no_distance) {
            let mut refusal = Refusal::new(entry.line, &entry.board.to_string(), Cause::NoAnswer);
            refusal.row = entry.row().cloned();
            refusal.members = entry.members().to_vec();
            return Item::Refusal(refusal);
        }
        moves = "unsolvable";
    }
    entry.extra.get_or_insert_default().moves = Some(moves.into());
    Item::Entry(entry)
}
