//! A line on a terminal that shows how far a build has come.
//!
//! The usual crate for this links the system's maths library, whose loading would slow every query.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use console::Term;

const REDRAW: Duration = Duration::from_millis(100);
const WIDTH: usize = 30;

/// It is taken away when it is dropped.
pub struct ProgressBar {
    label: String,
    start: Instant,
    drawn_at: Mutex<Instant>,
    /// `None` if standard error is no terminal.
    terminal: Option<Term>,
}

impl ProgressBar {
    pub fn new(label: String) -> Self {
        let start = Instant::now();
        let terminal = Some(Term::stderr()).filter(Term::is_term);
        Self { label, start, drawn_at: Mutex::new(start), terminal }
    }

    /// `done` goes from 0 to 1. Any thread may call this.
    pub fn show(&self, done: f64) {
        let Some(terminal) = &self.terminal else { return };
        let Ok(mut drawn_at) = self.drawn_at.try_lock() else { return };
        if drawn_at.elapsed() < REDRAW || done <= 0.0 {
            return;
        }
        *drawn_at = Instant::now();
        let filled = "█".repeat((done * WIDTH as f64) as usize);
        let percent = (done * 100.0) as u32;
        let seconds_left = (self.start.elapsed().as_secs_f64() * (1.0 - done) / done) as u64;
        let line = format!("{} {filled:░<WIDTH$} {percent:3}%, {seconds_left} s left", self.label);
        // A line that wrapped could not be cleared.
        let (_rows, columns) = terminal.size();
        let line: String = line.chars().take(usize::from(columns).saturating_sub(1)).collect();
        let _ = terminal.clear_line();
        let _ = terminal.write_str(&line);
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        if let Some(terminal) = &self.terminal {
            let _ = terminal.clear_line();
        }
    }
}
