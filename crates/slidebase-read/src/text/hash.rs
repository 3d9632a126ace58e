//! Telling a `#` that is the blank from one that starts a comment.

use slidebase_board::{Outline, Position, Size};

use super::grid::GridInProgress;
use super::head::Head;

/// The line with `x` for its `#`, if that leaves a row or a board one cell short.
pub fn as_blank(
    text: &str,
    grid: &GridInProgress,
    head: Option<&Head>,
    size: Option<Size>,
) -> Option<String> {
    let is_bare = text.matches('#').count() == 1 && !text.contains(char::is_alphabetic);
    let marked = is_bare.then(|| text.replace('#', "x"))?;
    let [before, all] = [text, &marked].map(|text| Outline::of_row(text, |_| {}).cells);
    let grid_lacks_blank = grid.rows > 0 && !grid.after_gap && !grid.blank_is_written();
    // A first row such as `152` is held as a number until its second comes.
    let is_below_row = head.is_some_and(|head| head.text.len() == text.len() && head.first > 99);
    let is_blank = if grid_lacks_blank && before < grid.width {
        all == grid.width
    } else if before == 0 && !is_below_row {
        Position::parse(&marked, size).is_ok_and(|board| board.size().cells() > 4)
    } else {
        // `3 # 3` is a size with a comment.
        let could_be_size = text.contains(" # ") && !(before == 1 && text.starts_with('1'));
        before < 3 && all == 3 && !could_be_size
    };
    is_blank.then_some(marked)
}
