//! What the next line of cells is. Where it could be two things, a whole board wins.

use slidebase_board::{Position, Size};

use super::ahead::{Ahead, Candidate, CellLine, Mistakes};
use super::count::SizeOrCount;
use super::parts::PartKind;
use super::records::{Label, MovesState, Records};
use crate::content::Content;
use crate::line::{has_direction_sign, is_wordy};
use crate::names::Role;
use crate::{Cause, Moves};

/// So many cells, one on each line, are one bad board. To try each as a size would take too long.
const LONG_COLUMN: usize = 32;

/// All but a board take just the one line.
pub enum Step {
    Comment,
    Board(Candidate),
    SizeOrCount(SizeOrCount),
    Moves,
    /// A line of an answer that is written as the boards along the way.
    BoardAsMoves,
    /// Words that are a heading if a board follows them.
    Title,
    /// A label's value that is no board.
    Value,
}

pub fn next_step(ahead: Ahead, line: CellLine, records: &Records) -> Step {
    if line.extent.is_comment() {
        let candidate = ahead.board(line, Mistakes::EndGrid);
        return if candidate.board.is_ok() { Step::Board(candidate) } else { Step::Comment };
    }
    if let Some(step) = as_moves(ahead, line, records) {
        return step;
    }
    let number = ahead.queue.parts[line.index].line;
    let label = records.label.as_ref().filter(|label| label.line == number);
    if label.is_some_and(|label| is_plain_value(ahead, line, label)) {
        return Step::Value;
    }
    let step = match SizeOrCount::of(number, line.text) {
        Some(header) => header_or_row(ahead, line, header),
        None => Step::Board(ahead.board(line, Mistakes::Belong)),
    };
    match (label, step) {
        (Some(label), step) if is_value(ahead, line, label, &step) => Step::Value,
        (_, Step::Board(bad)) if bad.board.is_err() && is_words(ahead, line, &bad) => {
            if label.is_none() && records.may_take_title() {
                return Step::Title;
            }
            Step::Board(Candidate::new(line.index + 1, line.text, line.extent))
        }
        (_, step) => step,
    }
}

/// A shortcut for a number such as an ID, between its own label and the next.
fn is_plain_value(ahead: Ahead, line: CellLine, label: &Label) -> bool {
    let is_scalar =
        || Content::of(line.text, label.name.means_board(), ahead.settings) == Content::Scalar;
    line.text.len() < 8 && ahead.label(line.index + 1).is_some() && is_scalar()
}

/// Whether a line that starts no board is words, and not a board with a mistake. `b 1` is a row.
fn is_words(ahead: Ahead, line: CellLine, candidate: &Candidate) -> bool {
    let is_row_of_two =
        line.extent.cells == 2 && !line.extent.is_letters && candidate.end > line.index + 1;
    is_wordy(line.text)
        && !is_row_of_two
        && !Content::of(line.text, false, ahead.settings).is_boardlike()
}

/// Whether what follows a label on its line is neither a board nor a size.
fn is_value(ahead: Ahead, line: CellLine, label: &Label, step: &Step) -> bool {
    let content = || Content::of(line.text, label.name.means_board(), ahead.settings);
    match step {
        Step::SizeOrCount(header) => !is_size_of_next(ahead, line, header),
        // A year may be a 2x2.
        Step::Board(Candidate { board: Ok(board), end, .. }) => {
            board.size().cells() == 4 && *end == line.index + 1 && content() == Content::Scalar
        }
        Step::Board(bad) => {
            let is_grid = bad.end > line.index + 1 && !line.extent.is_letters;
            label.name.role == Some(Role::Moves) || !is_grid && !content().is_boardlike()
        }
        _ => false,
    }
}

/// The step, if the line goes with the board above it, as its moves or as more of them.
fn as_moves(ahead: Ahead, line: CellLine, records: &Records) -> Option<Step> {
    let CellLine { text, extent, .. } = line;
    let is_worded = || {
        let is_row_with_odd_blank = extent.is_numbers && extent.cells > 2;
        has_direction_sign(text) && !is_row_with_odd_blank && SizeOrCount::of(0, text).is_none()
    };
    match records.moves_state() {
        MovesState::Closed => None,
        MovesState::Boards => Some(Step::BoardAsMoves),
        MovesState::Labelled => {
            // A line with no cells is a caption, such as `Step 1:`.
            let is_board =
                extent.cells == 0 || !are_tiles(line, records) && starts_board(ahead, line);
            Some(if is_board { Step::BoardAsMoves } else { Step::Moves })
        }
        _ if is_worded() => {
            let is_board = Content::of(text, false, ahead.settings).is_boardlike();
            let starts_grid_of_letters = extent.is_letters && starts_board(ahead, line);
            (!is_board && !starts_grid_of_letters).then_some(Step::Moves)
        }
        _ => are_tiles_to_slide(ahead, line, records).then_some(Step::Moves),
    }
}

/// Right below a board, tiles are its moves. Further down, they are only if they start no case.
fn are_tiles_to_slide(ahead: Ahead, line: CellLine, records: &Records) -> bool {
    let is_one_number = line.text.trim().parse::<usize>().is_ok();
    let could_be = match records.moves_state() {
        _ if ahead.settings.moves != Moves::MaybeNumbers => false,
        MovesState::Below if are_tiles(line, records) => return true,
        // The first number may count the others, and 0 says that there are none.
        MovesState::Below => is_one_number || !line.extent.has_blank(),
        MovesState::BelowGap => are_tiles(line, records),
        // A list goes on with one tile a line, perhaps after the step's number.
        _ => is_one_number && are_tiles(line, records) || line.text.contains(['.', ')', ':']),
    };
    let is_size = || {
        SizeOrCount::of(0, line.text).is_some_and(|header| is_size_of_next(ahead, line, &header))
    };
    could_be && !starts_board(ahead, line) && !is_size()
}

/// Whether each number of a line is a tile of the board above.
fn are_tiles(line: CellLine, records: &Records) -> bool {
    let is_in_range = records.start_size().is_none_or(|size| line.extent.highest < size.cells());
    is_in_range && !line.extent.has_usual_blank() && !line.extent.is_letters
}

fn starts_board(ahead: Ahead, line: CellLine) -> bool {
    ahead.board(line, Mistakes::EndGrid).board.is_ok()
}

/// `3 2` may be a size, a count, or a grid's first row. It is a size if the board below has it.
fn header_or_row(ahead: Ahead, line: CellLine, header: SizeOrCount) -> Step {
    let as_row = ahead.board(line, Mistakes::EndGrid);
    if let Ok(size) = as_row.board.as_ref().map(Position::size) {
        let is_as_promised = ahead.header.is_some_and(|above| above.is_size(size));
        let could_be_side = !is_as_promised && as_row.is_column() && header.is_size(size);
        if could_be_side && leaves_one_cell(ahead, &as_row) {
            return Step::SizeOrCount(header);
        }
        if is_as_promised || !is_size_of_next(ahead, line, &header) {
            return Step::Board(as_row);
        }
        if could_be_side && has_cell_after(ahead, &as_row, &header) {
            return Step::Board(Candidate { board: Err(Cause::SizeOrCell), ..as_row });
        }
    } else if as_row.is_column() && as_row.end > line.index + LONG_COLUMN {
        return Step::Board(as_row);
    } else {
        let could_be_bad = could_start_bad_grid(ahead, line)
            || as_row.is_column() && could_start_bad_column(ahead, line, &header);
        if could_be_bad && size_of_next(ahead, line, &header).is_none() {
            return Step::Board(ahead.board(line, Mistakes::Belong));
        }
    }
    Step::SizeOrCount(header)
}

/// Whether the first of some lone cells cannot be the side of the others.
fn could_start_bad_column(ahead: Ahead, line: CellLine, header: &SizeOrCount) -> bool {
    let lines = ahead.board(line, Mistakes::Belong).end - line.index;
    let nearly_fills = |size: Size| lines.abs_diff(size.cells()) <= 1;
    let has_side_above = ahead.promised_sizes().any(nearly_fills);
    has_side_above || !header.sizes().any(nearly_fills)
}

/// Where a column's first number could be its side, only the side again or an end after it can show
/// that it was.
fn has_cell_after(ahead: Ahead, column: &Candidate, header: &SizeOrCount) -> bool {
    cell_at(ahead, column.end + 1).is_some_and(|cell| cell != header.first)
}

fn leaves_one_cell(ahead: Ahead, column: &Candidate) -> bool {
    cell_at(ahead, column.end).is_some() && cell_at(ahead, column.end + 1).is_none()
}

/// The number of a line that has just one cell, and no empty line above it.
fn cell_at(ahead: Ahead, index: usize) -> Option<usize> {
    let line = ahead.line(index).filter(|line| !line.is_after_gap && line.extent.cells == 1)?;
    Some(line.extent.highest)
}

/// Whether a line is as wide as the next, or has a gap where a wider row's first cell is.
fn could_start_bad_grid(ahead: Ahead, line: CellLine) -> bool {
    let has_gap = line.text.starts_with([',', '\t']) || line.text.starts_with("  ");
    let width = line.extent.width + usize::from(has_gap);
    let is_as_wide =
        |next: CellLine| !next.is_after_gap && next.extent.is_numbers && next.extent.width == width;
    width > 1 && ahead.line(line.index + 1).is_some_and(is_as_wide)
}

fn is_size_of_next(ahead: Ahead, line: CellLine, header: &SizeOrCount) -> bool {
    size_of_next(ahead, line, header).is_some_and(|size| header.is_size(size))
}

/// The size of the board below a line and any label, if there is one.
fn size_of_next(ahead: Ahead, line: CellLine, header: &SizeOrCount) -> Option<Size> {
    let mut index = line.index + 1;
    if let Some(name) = ahead.label(index) {
        // After a label of its own, a number is a field of the next board's record.
        let is_labelled = line.index > 0 && ahead.label(line.index - 1).is_some();
        if is_labelled || name.role == Some(Role::Moves) {
            return None;
        }
        index += 1;
    }
    if let PartKind::Board(board) = &ahead.part(index)?.kind {
        return Some(board.size());
    }
    let sized = Ahead { header: Some(header), ..ahead };
    Some(sized.board(ahead.line(index)?, Mistakes::EndGrid).board.ok()?.size())
}
