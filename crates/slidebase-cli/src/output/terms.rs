//! What an answer depends on, besides its board. JSON and sheets show it, so that they can be read back.

use slidebase_puzzle::{Goal, Notation, Scoring};
use slidebase_read::Entry;

use super::sheet::{SheetCase, goal_cell};

#[derive(Default)]
pub struct Terms {
    /// That of `--goal`, at the size of the boards at hand.
    pub goal: Option<Goal>,
    /// A table's rows keep their spelling, which may need `--blank`, and so the goal keeps its own.
    pub typed_goal: Option<String>,
    pub scoring: Scoring,
    /// Of the moves that the command writes.
    pub notation: Notation,
}

impl Terms {
    /// Those that are not the default, and that the case's own columns will not show. A case that was
    /// refused has no entry.
    pub fn in_sheet(
        &self,
        case: &SheetCase,
        entry: Option<&Entry>,
        has_length: bool,
    ) -> Vec<(&'static str, String)> {
        let mut terms = Vec::new();
        let is_row = case.row.is_some();
        if case.goal.is_none() {
            let printed = || self.goal.as_ref().map(goal_cell);
            let typed = self.typed_goal.as_deref().map(keeping_zero);
            let goal = typed.filter(|_| is_row).or_else(printed);
            terms.extend(goal.map(|goal| ("goal", goal)));
        }
        let row_has_metric = is_row && entry.and_then(Entry::metric).is_some();
        if has_length && self.scoring != Scoring::default() && !row_has_metric {
            terms.push(("metric", self.scoring.to_string()));
        }
        let own_notation = entry.and_then(Entry::notation).filter(|_| !is_row);
        let notation = own_notation.unwrap_or(self.notation);
        if notation != Notation::default() {
            terms.push(("notation", notation.to_string()));
        }
        terms
    }
}

/// A spreadsheet would drop the 0 of `012345678`, unless brackets make it text.
fn keeping_zero(goal: &str) -> String {
    let would_lose_zero = goal.starts_with('0') && goal.parse::<u64>().is_ok();
    if would_lose_zero { format!("[{goal}]") } else { goal.into() }
}
