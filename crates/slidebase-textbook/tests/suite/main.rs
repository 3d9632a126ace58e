//! The searches, beside ones that are written here as a book has them.

mod book;
mod budgets;
mod counts;
mod heuristics;
#[path = "../../../../tests/plain.rs"]
mod plain;
#[path = "../../../../tests/plain_goals.rs"]
mod plain_goals;
mod traces;

use plain_goals::{Rules, written};
use slidebase_board::{Estimator, Goal, Position, Scoring, Size};
use slidebase_textbook::Textbook;

/// Some plain rules, as slidebase has them.
struct Setting {
    goal: Goal,
    size: Size,
    scoring: Scoring,
    textbook: Textbook,
    estimator: Estimator,
}

impl Setting {
    fn of(rules: &Rules) -> Self {
        let size = rules.size().parse().unwrap();
        let goal = Goal::parse(&rules.goal, Some(size), None).unwrap();
        let scoring: Scoring = rules.metric.parse().unwrap();
        let textbook = Textbook::new(&goal, size, scoring.clone()).unwrap();
        let estimator = Estimator::new(goal.classes(size), scoring.clone());
        Self { goal, size, scoring, textbook, estimator }
    }

    fn board(&self, tiles: &[u8]) -> Position {
        let text = written(tiles, self.size.columns());
        self.goal.at(self.size).parse_rearranged(&text, None).unwrap()
    }
}

fn eight_puzzle() -> Textbook {
    Textbook::new(&Goal::Ordered, Size::EIGHT_PUZZLE, Scoring::default()).unwrap()
}
