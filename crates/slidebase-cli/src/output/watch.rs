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
const ADVICE: &str = "this would be much faster after `slidebase build --size 4x4`, with the same \
                      --goal; it takes a few seconds and 200 MB";
const OUT_OF_REACH: &str = "a shortest solution is likely out of reach, though the search goes on; \
                            `solve --quick` and `check --quick` answer without one";

#[derive(Default)]
pub struct Watch(Mutex<WatchState>);

#[derive(Default)]
pub struct WatchState {
    /// When the line was last due.
    drawn_at: Option<Instant>,
    /// The nodes since then.
    recent_nodes: u64,
    is_shown: bool,
    nodes_without_tables: u64,
    has_said_out_of_reach: bool,
}

impl Watch {
    pub fn report(&self, status: Status) {
        let mut state = self.lock();
        if status.lacks_tables && state.nodes_without_tables < NODES_BEFORE_ADVICE {
            state.nodes_without_tables += status.new_nodes;
            if state.nodes_without_tables >= NODES_BEFORE_ADVICE {
                state.note(ADVICE);
            }
        }
        if status.is_out_of_reach && !state.has_said_out_of_reach {
            state.has_said_out_of_reach = true;
            state.note(OUT_OF_REACH);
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
            let stage = match status.best {
                Some(best) => format!("{best} moves so far, and at least {}", status.bound),
                None => format!("trying {} moves or more", status.bound),
            };
            let line = format!("{stage}, {millions:.1} million nodes a second");
            state.is_shown = terminal.write_str(&line).is_ok();
        }
    }

    /// Takes the line away, until the guard is dropped.
    pub fn clear(&self) -> MutexGuard<'_, WatchState> {
        let mut state = self.lock();
        state.clear();
        state
    }

    pub fn note(&self, message: impl Display) {
        self.lock().note(message);
    }

    fn lock(&self) -> MutexGuard<'_, WatchState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

// There is nowhere left to report that standard error failed.
impl WatchState {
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
