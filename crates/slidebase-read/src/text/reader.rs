//! Drives the stages of loose text, and knows what a pause in it means.

use std::cell::Cell;
use std::time::Duration;

use super::ahead::{Ahead, Candidate, CellLine, Mistakes};
use super::count::{Count, SizeOrCount, Totals};
use super::extent::{BRIEF_WAIT, Extent};
use super::parts::{Part, PartKind, Queue};
use super::plain::{PlainLine, PlainRun};
use super::records::{Label, MovesState, Records};
use super::split::without_comment;
use super::step::{Step, next_step};
use crate::cases::Cases;
use crate::{Cause, Item, Note, ReadSettings, Refusal, Row};

/// The queue is looked at when it has this many new parts.
const BATCH: usize = 64;

#[derive(Debug, Default)]
pub struct TextReader {
    settings: ReadSettings,
    plain: PlainRun,
    queue: Queue,
    /// How many parts the queue kept when it was last looked at.
    kept: usize,
    header: Option<SizeOrCount>,
    count: Option<Count>,
    /// The grid that a pause has ended.
    hurried: Option<Extent>,
    records: Records,
}

/// Taking lines in.
impl TextReader {
    pub fn new(settings: &ReadSettings) -> Self {
        Self { settings: settings.clone(), records: Records::new(settings), ..Self::default() }
    }

    #[inline]
    pub fn line(&mut self, number: usize, text: &str, row: Option<Row>, cases: &mut Cases) {
        if row.is_none() && self.records.takes_lone_boards() {
            match self.plain.line(number, text, &self.settings) {
                PlainLine::Held => return,
                PlainLine::Board(entry)
                    if self.plain.holds_board() || self.start_plain_run(cases) =>
                {
                    cases.take_board(entry);
                    self.records.boards += 1;
                    self.plain.hold(number, text);
                    return;
                }
                _ => {}
            }
        }
        self.enqueue(number, text, row, cases);
    }

    /// A plain board ends all that came before it. Returns whether that has left it nothing, such as a
    /// label or a size.
    #[cold]
    fn start_plain_run(&mut self, cases: &mut Cases) -> bool {
        self.drain(true, cases);
        let is_alone =
            self.header.is_none() && self.records.label.is_none() && self.records.has_start();
        if is_alone {
            self.records.flush(cases);
        }
        is_alone && self.records.takes_lone_boards()
    }

    fn enqueue(&mut self, number: usize, text: &str, row: Option<Row>, cases: &mut Cases) {
        self.enqueue_plain(cases);
        self.queue.push_line(number, text, row, &self.settings);
        // A long board is looked at again only when it has doubled, which keeps the time linear.
        if self.queue.parts.len() >= 2 * self.kept + BATCH {
            self.drain(false, cases);
        }
    }

    /// Ends a plain run. Its latest board is taken back, since the queue reads those lines again.
    /// This comes before any other item is added or given out, so that board is still the last.
    #[inline]
    fn enqueue_plain(&mut self, cases: &mut Cases) {
        if self.plain.holds_board() {
            cases.take_back_board();
            self.records.boards -= 1;
        }
        self.plain
            .give_back(|number, text| self.queue.push_line(number, text, None, &self.settings));
    }

    /// Gives out what the lines so far have settled.
    pub fn catch_up(&mut self, cases: &mut Cases) {
        self.enqueue_plain(cases);
        if self.kept < BATCH {
            self.drain(false, cases);
        }
    }

    /// Gives out all that it holds, since what comes next is no part of it.
    #[inline]
    pub fn settle(&mut self, cases: &mut Cases) {
        self.enqueue_plain(cases);
        self.drain(true, cases);
        self.records.flush(cases);
        self.take_header_as_count(cases);
    }

    pub fn finish(&mut self, cases: &mut Cases) {
        self.enqueue_plain(cases);
        self.drain(true, cases);
        self.records.finish(cases);
        if let Some(header) = self.header.take() {
            self.refuse_header(&header, cases);
        }
        let note = match self.count {
            Some(count) => count.miscount(self.totals(cases)),
            None if cases.count == 0 => Some(Note::NoBoard),
            None => (cases.count == 2 && self.records.may_be_pair()).then_some(Note::MaybePair),
        };
        cases.items.extend(note.map(Item::Note));
    }
}

/// Taking steps through the queue.
impl TextReader {
    fn ahead<'a>(&'a self, is_final: bool, has_run_out: &'a Cell<bool>) -> Ahead<'a> {
        let Self { queue, settings, header, .. } = self;
        Ahead { queue, settings, header: header.as_ref(), is_final, has_run_out }
    }

    /// Takes steps until one needs lines that have not come. With `is_final`, none will.
    fn drain(&mut self, is_final: bool, cases: &mut Cases) {
        let mut index = 0;
        while index < self.queue.parts.len()
            && let Some(step) = self.next_step(index, is_final)
        {
            self.hurried = None;
            index = self.take_step(index, step, cases);
        }
        if index > 0 {
            self.queue.drop_before(index);
        }
        self.kept = self.queue.parts.len();
    }

    #[inline]
    fn next_step(&self, index: usize, is_final: bool) -> Option<Step> {
        let has_run_out = Cell::new(false);
        let ahead = self.ahead(is_final, &has_run_out);
        let text = self.queue.text(index);
        let is_answer =
            matches!(self.records.moves_state(), MovesState::Labelled | MovesState::Boards);
        let step = match &self.queue.parts[index].kind {
            _ if let Some(late) = self.late_rows(ahead, index) => Step::Board(late),
            PartKind::Gap | PartKind::Label(_) => Step::Comment,
            PartKind::Moves => Step::Moves,
            PartKind::Board(_) if is_answer => Step::BoardAsMoves,
            PartKind::Board(board) => {
                let candidate = Candidate::new(index + 1, text, Extent::default());
                Step::Board(Candidate { board: Ok(board.clone()), ..candidate })
            }
            &PartKind::Cells(extent) => next_step(
                ahead,
                CellLine { index, text, extent, is_after_gap: false },
                &self.records,
            ),
        };
        (!ahead.needs_more()).then_some(step)
    }

    /// The rows that go on with a grid that has been answered.
    #[inline]
    fn late_rows(&self, ahead: Ahead, index: usize) -> Option<Candidate> {
        let mut late = Candidate::new(index, "", self.hurried?);
        ahead.add_rows(&mut late, Mistakes::EndGrid);
        (late.end > index).then_some(Candidate { board: Err(Cause::LateRows), ..late })
    }

    /// Returns the place of the next step.
    #[inline]
    fn take_step(&mut self, index: usize, step: Step, cases: &mut Cases) -> usize {
        let &Part { line, ref kind, .. } = &self.queue.parts[index];
        let text = self.queue.text(index);
        match (step, kind) {
            (Step::Board(candidate), _) => return self.take_board(index, candidate, cases),
            (_, PartKind::Gap) => self.records.gap(),
            (_, &PartKind::Label(name)) => {
                self.records.label = Some(Label { text: text.into(), name, line })
            }
            (Step::Comment, _) => {}
            (Step::Moves, _) => {
                self.records.moves(line, without_comment(text), MovesState::Begun, cases)
            }
            (Step::BoardAsMoves, _) => self.records.moves(line, text, MovesState::Boards, cases),
            (Step::Title, _) => self.records.title(line, text),
            (Step::Value, _) => self.records.value(line, text, cases),
            (Step::SizeOrCount(header), _) => {
                self.records.label.take_if(|label| label.line == line && !label.name.means_board());
                self.take_header_as_count(cases);
                self.header = Some(header);
            }
        }
        index + 1
    }

    #[inline]
    fn take_board(&mut self, index: usize, candidate: Candidate, cases: &mut Cases) -> usize {
        let Candidate { end, text, extent, mut board, moves } = candidate;
        let line = self.queue.parts[index].line;
        if board == Candidate::UNPARSED {
            board = self.settings.parse(&text).map_err(Cause::from);
        }
        let size = board.as_ref().ok().map(|board| board.size());
        let is_size = |header: &mut SizeOrCount| {
            header.sizes().any(|own| size.is_none_or(|size| size == own))
        };
        let is_sized = self.header.take_if(is_size).is_some() || self.settings.size.is_some();
        if let Some(size) = size.filter(|_| extent.may_be_cut_short() && !is_sized) {
            let is_taller =
                |header: &mut SizeOrCount| header.sizes().any(|own| own.columns() == extent.width);
            match self.header.take_if(is_taller) {
                Some(_) => board = Err(Cause::LoneSize),
                None => cases.note(Note::MaybeCutShort { line, size }),
            }
        }
        self.take_header_as_count(cases);
        let row = self.queue.parts[index].row.take().filter(|_| end == index + 1);
        self.records.board(line, &text, board, row.map(|row| *row), cases);
        if let Some(moves) = moves {
            self.records.moves(line, &moves, MovesState::Closed, cases);
        }
        end
    }

    /// A count can stand above all boards, or after an earlier one is met. Any other is a bad board.
    #[inline]
    fn take_header_as_count(&mut self, cases: &mut Cases) {
        let Some(header) = self.header.take() else { return };
        self.records.flush(cases);
        let before = self.totals(cases);
        if self.count.map_or(cases.count == 0, |count| count.miscount(before).is_none()) {
            self.count = Some(Count { line: header.line, said: header.first, before });
        } else {
            self.refuse_header(&header, cases);
        }
    }

    fn refuse_header(&self, SizeOrCount { line, text, .. }: &SizeOrCount, cases: &mut Cases) {
        let cause = match self.settings.parse(text) {
            Err(cause) if text.trim().len() > 1 => cause.into(),
            _ => Cause::LoneSize,
        };
        cases.refuse(Refusal::new(*line, text, cause));
    }

    fn totals(&self, cases: &Cases) -> Totals {
        Totals { cases: cases.count, boards: self.records.boards }
    }
}

/// When the lines stop.
impl TextReader {
    /// The first grid in the queue, as far as it has come. It is not parsed.
    fn open_grid(&self) -> Option<Candidate> {
        let has_run_out = Cell::new(true);
        let ahead = self.ahead(false, &has_run_out);
        Some(ahead.board(ahead.line(0)?, Mistakes::Belong))
    }

    pub fn patience(&self, is_typed: bool) -> Option<Duration> {
        if self.queue.parts.iter().all(Part::is_gap) {
            return self.records.patience(is_typed);
        }
        let Candidate { extent, text, end, .. } = self.open_grid()?;
        let promised: Vec<_> = self.header.iter().flat_map(SizeOrCount::sizes).collect();
        let is_row = extent.is_numbers && extent.width > 1;
        if self.records.moves_state() != MovesState::Closed && end == 1 && !is_row {
            Some(BRIEF_WAIT)
        } else if promised.iter().any(|&size| extent.is_size(size)) {
            Some(Duration::ZERO)
        } else if promised
            .iter()
            .any(|size| size.columns() == extent.width && size.rows() > extent.rows.max(2))
        {
            None
        } else {
            extent.patience(&text, is_typed)
        }
    }

    /// Ends the open grid, or if there is none, the record.
    pub fn pause(&mut self, cases: &mut Cases) {
        if self.queue.parts.iter().all(Part::is_gap) {
            return self.records.pause(cases);
        }
        let extent = self.open_grid().map(|grid| grid.extent);
        self.drain(true, cases);
        self.hurried = extent.filter(|extent| extent.is_whole() && extent.is_numbers);
    }
}
