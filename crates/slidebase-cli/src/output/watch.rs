//! Standard error, which notes share with a line that shows how a long search is going.

use std::fmt::Display;
use std::io::{self, Write};
use std::mem::replace;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use console::Term;
use slidebase_puzzle::Status;

use crate::messages;

const REDRAW: Duration = Duration::from_millis(250);
/// About half a second of searching.
const NODES_BEFORE_ADVICE: u64 = 25_000_000;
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
    has_advised_tables: bool,
    has_said_out_of_reach: bool,
}

impl Watch {
    pub fn report(&self, status: Status) {
        let mut state = self.lock();
        state.advise(status);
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
            let (_rows, columns) = terminal.size();
            let line = fitted(stage(status), millions, usize::from(columns));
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
    /// Each piece of advice is given once.
    fn advise(&mut self, status: Status) {
        if status.lacks_tables {
            self.nodes_without_tables += status.new_nodes;
            let is_hard =
                status.is_out_of_reach || self.nodes_without_tables >= NODES_BEFORE_ADVICE;
            if is_hard && !replace(&mut self.has_advised_tables, true) {
                self.note(messages::build_tables(status.size));
            }
        } else if status.is_out_of_reach && !replace(&mut self.has_said_out_of_reach, true) {
            self.note(OUT_OF_REACH);
        }
    }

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

fn stage(status: Status) -> String {
    let bounds = match status.best {
        Some(best) => format!("{best} moves so far, and at least {}", status.bound),
        None => format!("trying {} moves or more", status.bound),
    };
    match status.round_time_left {
        Some(time) => format!("{bounds}; about {} left in this round", roughly(time)),
        None => bounds,
    }
}

/// A line that wrapped could not be cleared, so the speed is added only if there is room.
fn fitted(mut stage: String, millions_a_second: f64, columns: usize) -> String {
    let speed = format!(", {millions_a_second:.1} million nodes a second");
    if stage.len() + speed.len() < columns {
        stage.push_str(&speed);
    }
    stage.truncate(columns.saturating_sub(1));
    stage
}

/// In the largest unit that there are at least two of.
fn roughly(time: Duration) -> String {
    let seconds = time.as_secs() + 1;
    let units = [(86_400, "days"), (3600, "h"), (60, "min")];
    let (unit, name) = units.into_iter().find(|(unit, _)| seconds >= 2 * unit).unwrap_or((1, "s"));
    format!("{} {name}", (seconds + unit / 2) / unit)
}

#[test]
fn a_narrow_terminal_loses_the_speed_first() {
    let lines = [80, 30, 7].map(|columns| fitted("trying 90 moves".into(), 2.0, columns));
    assert_eq!(lines, ["trying 90 moves, 2.0 million nodes a second", "trying 90 moves", "trying"]);
}

#[test]
fn a_time_is_rounded_to_one_unit() {
    let times = [0, 100, 170, 7199, 400_000].map(|seconds| roughly(Duration::from_secs(seconds)));
    assert_eq!(times, ["1 s", "101 s", "3 min", "2 h", "5 days"]);
}
