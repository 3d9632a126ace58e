//! Answering by IDA*.

use slidebase_board::{Move, Position};
use slidebase_search::{Bounds, PatternStore, Search, Searcher};

use super::Method;
use crate::question::Source;
use crate::settings::Settings;
use crate::{Error, Question};

#[derive(Debug)]
pub struct BySearch<'p> {
    goal: Position,
    settings: &'p Settings,
    searcher: Searcher<'p>,
}

impl<'p> BySearch<'p> {
    pub fn new(store: &'p PatternStore, settings: &'p Settings, goal: Position) -> Self {
        let searcher = Searcher::new(store, goal.clone())
            .with_order(settings.order)
            .threads(settings.threads.0)
            .portable(settings.portable);
        // Only a search with a file of tables asks for upper bounds.
        #[cfg(feature = "files")]
        let searcher = searcher.with_quick_finder(crate::upper_bound::find);
        Self { goal, settings, searcher }
    }
}

impl Method for BySearch<'_> {
    fn goal(&self) -> &Position {
        &self.goal
    }

    fn searches(&self) -> bool {
        true
    }

    fn prepare(&self) -> Result<bool, Error> {
        Ok(self.searcher.prepare(&self.settings.budget)?)
    }

    fn ask<R>(&self, ask: impl FnOnce(&Question) -> R) -> R {
        let search = self.searcher.start(&self.settings.budget);
        ask(&Question::new(&self.goal, self.settings, &search))
    }

    fn each<'i, T: Sync, R: Send, E: From<Error>>(
        &self,
        items: &'i [T],
        ask: impl Fn(&Question, &T) -> R + Sync,
        mut emit: impl FnMut(&'i T, R) -> Result<(), E>,
    ) -> Result<(), E> {
        let items: Vec<&T> = items.iter().collect();
        let answer = |search: &Search, &item: &&'i T| {
            (item, ask(&Question::new(&self.goal, self.settings, search), item))
        };
        let budget = &self.settings.budget;
        self.searcher.each(&items, budget, answer, |(item, answer)| emit(item, answer))
    }
}

impl Source for Search<'_> {
    fn bounds(&self, board: &Position, most: u32) -> Result<Option<Bounds>, Error> {
        Ok(Search::bounds(self, board, most)?)
    }

    fn distance_bounds(&self, board: &Position) -> Result<Option<Bounds>, Error> {
        Ok(Search::distance_bounds(self, board)?)
    }

    fn solutions(&self, board: &Position) -> Result<Vec<Vec<Move>>, Error> {
        Ok(self.all(board)?)
    }

    fn distance_beside(&self, board: &Position, distance: u32) -> Result<u32, Error> {
        Ok(Search::distance_beside(self, board, distance)?)
    }

    fn search(&self) -> Option<&Search<'_>> {
        Some(self)
    }
}
