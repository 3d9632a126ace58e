//! Names from earlier releases.

use slidebase_board::Size;

use crate::{Error, Puzzle, SolutionList};

#[doc(hidden)]
#[deprecated(note = "renamed to `SolutionList`")]
pub type Solutions = SolutionList;

impl Puzzle {
    #[doc(hidden)]
    #[deprecated(note = "renamed to `with_goal_text`")]
    pub fn aimed(self, goal: Option<&str>, size: Option<Size>) -> Result<Self, Error> {
        self.with_goal_text(goal, size)
    }
}
