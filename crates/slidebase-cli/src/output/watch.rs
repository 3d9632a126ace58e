//! Standard error, which notes share with a line that shows how a long search is going.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use console::Term;
use slidebase_puzzle::Status;

const REDRAW: Duration = Duration::from_millis(250);
/// About half a second of searching.
const NODES_BEFORE_ADVICE: u64 = 25_000_000;

#[derive(Default)]
pub struct Watch(Mutex<State>);

#[derive(Default)]
pub struct State {
    /// When the line was last due, and the nodes since.
    drawn_at: Option<Instant>,
    recent_nodes: u64,
    is_shown: bool,
    nodes_without_tables: u64,
}

impl Watch {
    pub fn report(&self, status: Status) {
        let mut state = self.lock();
        let before = state.nodes_without_tables;
        state.nodes_without_tables += if status.lacks_tables { status.new_nodes } else { 0 };
        if (before + 1..=state.nodes_without_tables).contains(&NODES_BEFORE_ADVICE) {
            state.note("this would be much faster after `slidebase build --size 4x4`, with the same --goal; it takes a few seconds and 200 MB");
        }
        state.recent_nodes += status.new_nodes;
        let elapsed = state.drawn_at.get_or_insert_with(Instant::now).elapsed();
        if elapsed < REDRAW {
            return;
        }
        let millions = std::mem::take(&mut state.recent_nodes) as f64 / 1e6 / elapsed.as_secs_f64();
        state.drawn_at = None;
        let terminal = Term::stderr();
        if terminal.is_term() {
            state.clear();
            let line =
                format!("trying {} moves, {millions:.1} million nodes a second", status.bound);
            state.is_shown = terminal.write_str(&line).is_ok();
        }
    }

    /// Takes the line away, until the guard is dropped.
    pub fn clear(&self) -> MutexGuard<'_, State> {
        let mut state = self.lock();
        state.clear();
        state
    }

    pub fn note(&self, message: impl Display) {
        self.lock().note(message);
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

// There is nowhere left to report that standard error failed.
impl State {
    fn clear(&mut self) {
        if std::mem::take(&mut self.is_shown) {
            let _ = Term::stderr().clear_line();
        }
    }

    fn note(&mut self, message: impl Display) {
        self.clear();
        let _ = io::stderr().write_all(format!("slidebase: {message}\n").as_bytes());
    }
}
