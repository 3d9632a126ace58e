//! What the next line of cells is. Where it could be two things, a whole board wins.

use slidebase_board::{Position, Size};

use super::ahead::{Ahead, Candidate, CellLine, Mistakes};
use super::count::SizeOrCount;
use super::parts::PartKind;
use super::records::{Label, MovesState, Records};
use crate::content::{Content, has_direction_sign, is_wordy};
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

#[inline]
pub fn next_step(ahead: Ahead, line: CellLine, records: &Records) -> Step {
    if line.extent.cells == 0 && line.extent.has_hash {
        let candidate = ahead.board(line, Mistakes::EndGrid);
        return if candidate.board.is_ok() { Step::Board(candidate) } else { Step::Comment };
    }
    match records.moves_state() {
        MovesState::Closed => {}
        MovesState::Boards => return Step::BoardAsMoves,
        // A line with no cells is a caption, such as `Step 1:`.
        MovesState::Labelled if line.extent.cells == 0 => return Step::BoardAsMoves,
        MovesState::Labelled if starts_board(ahead, line) && !are_tiles(line, records) => {
            return Step::BoardAsMoves;
        }
        MovesState::Labelled => return Step::Moves,
        _ if are_moves(ahead, line, records) => return Step::Moves,
        _ => {}
    }
    let number = ahead.queue.parts[line.index].line;
    let label = records.label.as_ref().filter(|label| label.line == number);
    let is_above_label =
        || ahead.part(line.index + 1).is_some_and(|part| matches!(part.kind, PartKind::Label(_)));
    if label.is_some()
        && line.text.len() < 8
        && is_above_label()
        && Content::of(line.text, false, ahead.settings) == Content::Scalar
        && !label.is_some_and(|label| label.name.means_board())
    {
        return Step::Value;
    }
    let could_be_header = line.extent.cells <= 2
        || !line.text.as_bytes().contains(&b' ')
        || !line.extent.is_numbers
        || line.extent.has_usual_blank();
    let header = if could_be_header { SizeOrCount::of(number, line.text) } else { None };
    let step = match header {
        Some(header) => header_or_row(ahead, line, header),
        None => Step::Board(ahead.board(line, Mistakes::Belong)),
    };
    match (label, step) {
        (Some(label), step) if is_value(ahead, line, label, &step) => Step::Value,
        (_, Step::Board(bad)) if bad.board.is_err() && is_words(ahead, line, &bad) => {
            let alone = Candidate { end: line.index + 1, text: line.text.into(), ..bad };
            if label.is_none() && records.may_take_title() {
                Step::Title
            } else {
                Step::Board(alone)
            }
        }
        (_, step) => step,
    }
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

/// Whether a line goes with the board above it, as its moves or as more of them.
#[inline]
fn are_moves(ahead: Ahead, line: CellLine, records: &Records) -> bool {
    let CellLine { text, extent, .. } = line;
    let header = SizeOrCount::of(0, text);
    let is_row_with_odd_blank = extent.is_numbers && extent.cells > 2;
    if has_direction_sign(text) && !is_row_with_odd_blank && header.is_none() {
        let is_board = Content::of(text, false, ahead.settings).is_boardlike();
        return !is_board && !(extent.is_letters && starts_board(ahead, line));
    }
    let starts_case = || {
        starts_board(ahead, line)
            || header.is_some_and(|header| is_size_of_next(ahead, line, &header))
    };
    let is_one_number = text.trim().parse::<usize>().is_ok();
    match records.moves_state() {
        _ if ahead.settings.moves != Moves::MaybeNumbers => false,
        // The first number may count the others, and 0 says that there are none.
        MovesState::Below => {
            are_tiles(line, records) || (is_one_number || !extent.has_blank()) && !starts_case()
        }
        MovesState::BelowGap => are_tiles(line, records) && !starts_case(),
        // A list goes on with one tile a line, perhaps after the step's number.
        _ => {
            (is_one_number && are_tiles(line, records) || text.contains(['.', ')', ':']))
                && !starts_case()
        }
    }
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
        if is_as_promised || !is_size_of_next(ahead, line, &header) {
            return Step::Board(as_row);
        }
        // With a cell on each line, only the size again or the end can show that it was one.
        let after_cells =
            ahead.line(as_row.end + 1).filter(|next| !next.is_after_gap && next.extent.cells == 1);
        let is_either = as_row.extent.rows == 0 && header.is_size(size);
        if is_either && after_cells.is_some_and(|next| next.extent.highest != header.first) {
            return Step::Board(Candidate { board: Err(Cause::SizeOrCell), ..as_row });
        }
    } else if as_row.extent.rows == 0 && as_row.end > line.index + LONG_COLUMN {
        return Step::Board(as_row);
    } else if could_start_bad_grid(ahead, line) && size_of_next(ahead, line, &header).is_none() {
        return Step::Board(ahead.board(line, Mistakes::Belong));
    }
    Step::SizeOrCount(header)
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
    if let PartKind::Label(name) = ahead.part(index)?.kind {
        // After a label of its own, a number is a field of the next board's record.
        let is_labelled =
            line.index > 0 && matches!(ahead.queue.parts[line.index - 1].kind, PartKind::Label(_));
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
