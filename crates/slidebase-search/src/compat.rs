//! Names from earlier releases.

#[cfg(feature = "files")]
use slidebase_board::Position;
use slidebase_board::Size;

use crate::Layout;
#[cfg(feature = "files")]
use crate::{PatternFile, patterns::GoalKind};
// A type alias could warn, but `use Error::BadTable` does not work through one.
#[deprecated(note = "renamed to `PatternFlaw`")]
pub use crate::PatternFlaw as Flaw;
#[deprecated(note = "renamed to `SearchError`")]
pub use crate::SearchError as Error;

impl Layout {
    #[doc(hidden)]
    #[deprecated(note = "every size of 13 to 25 cells has large tables")]
    pub const LARGE: Size = Size::FIFTEEN_PUZZLE;
}

#[cfg(feature = "files")]
impl PatternFile {
    /// The 4x4's first eight tiles and its other seven.
    #[doc(hidden)]
    #[deprecated(note = "use `for_goal`, whose tables are better, and for more sizes")]
    pub fn serving(goal: &Position) -> Option<Self> {
        let kind = GoalKind::of(goal).filter(|kind| kind.size == Size::FIFTEEN_PUZZLE)?;
        Layout::in_reading_order(kind, 8).map(Self::of)
    }
}
