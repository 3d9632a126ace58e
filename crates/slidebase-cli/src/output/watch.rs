//! Standard error, which notes share with a line that shows how a long search is going.

use std::fmt::Display;
use std::io::{self, Write};
use std::mem::take;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use slidebase_puzzle::{Recipe, Status};

use super::progress::{search_line, show_part_done, show_search, table_bar};
use crate::messages;

const REDRAW: Duration = Duration::from_millis(250);
/// About half a second of searching.
const NODES_BEFORE_ADVICE: u64 = 25_000_000;

#[derive(Default)]
pub struct Watch(Mutex<WatchState>);

#[derive(Default)]
pub struct WatchState {
    /// When the line was last due.
    drawn_at: Option<Instant>,
    /// The nodes since then.
    recent_nodes: u64,
    search_line: Option<ProgressBar>,
    table_bar: Option<ProgressBar>,
    /// What the boards at hand would be quicker with.
    missing_tables: Option<Recipe>,
    nodes_without_tables: u64,
    has_advised_tables: bool,
}

impl Watch {
    /// While the guard is held, no other thread draws.
    pub fn lock(&self) -> MutexGuard<'_, WatchState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl WatchState {
    pub fn report(&mut self, status: Status) {
        if self.missing_tables.is_some() {
            self.nodes_without_tables += status.new_nodes;
            if self.nodes_without_tables >= NODES_BEFORE_ADVICE {
                self.advise_tables();
            }
        }
        self.recent_nodes += status.new_nodes;
        let elapsed = self.drawn_at.get_or_insert_with(Instant::now).elapsed();
        if elapsed >= REDRAW {
            self.drawn_at = None;
            self.draw(status, elapsed);
        }
    }

    fn draw(&mut self, status: Status, elapsed: Duration) {
        let nodes_a_second = take(&mut self.recent_nodes) as f64 / elapsed.as_secs_f64();
        if let Some(done) = status.tables_done {
            self.search_line = None;
            let bar = self.table_bar.get_or_insert_with(|| table_bar("tables in memory".into()));
            show_part_done(bar, done);
        } else {
            self.table_bar = None;
            show_search(self.search_line.get_or_insert_with(search_line), status, nodes_a_second);
        }
    }

    /// Takes the line away, until the next report is due.
    pub fn clear(&mut self) {
        self.search_line = None;
        self.table_bar = None;
    }

    pub fn set_missing_tables(&mut self, recipe: Option<Recipe>) {
        self.missing_tables = recipe;
    }

    /// Names the command that builds any missing tables, once in a run.
    pub fn advise_tables(&mut self) {
        if let Some(recipe) = self.missing_tables.take_if(|_| !self.has_advised_tables) {
            self.has_advised_tables = true;
            self.note(messages::build_tables(&recipe));
        }
    }

    pub fn note(&mut self, message: impl Display) {
        self.clear();
        // There is nowhere left to report that standard error failed.
        let _ = io::stderr().write_all(format!("slidebase: {message}\n").as_bytes());
    }
}
