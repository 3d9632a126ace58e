//! What a terminal shows during long work. Nothing is drawn unless standard error is one, and each
//! line is taken away when it is dropped.

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use slidebase_puzzle::Status;

const STEPS: u64 = 1000;

/// A bar for the work on one table.
pub fn table_bar(label: String) -> ProgressBar {
    let style = style("{msg} {wide_bar} {percent:>3}%, {eta} left");
    ProgressBar::new(STEPS).with_style(style).with_message(label)
}

/// `done` goes from 0 to 1.
pub fn show_part_done(bar: &ProgressBar, done: f64) {
    bar.set_position((done * STEPS as f64) as u64);
}

/// A line of text, which is cut to the terminal's width.
pub fn search_line() -> ProgressBar {
    ProgressBar::no_length().with_style(style("{wide_msg}"))
}

pub fn show_search(line: &ProgressBar, status: Status, nodes_a_second: f64) {
    let bounds = match status.best {
        Some(best) => format!("{best} moves so far, and at least {}", status.bound),
        None => format!("trying {} moves or more", status.bound),
    };
    let time_left = match status.round_time_left {
        Some(time) => format!("; about {:#} left in this round", HumanDuration(time)),
        None => String::new(),
    };
    let millions = nodes_a_second / 1e6;
    line.set_message(format!("{bounds}{time_left}, {millions:.1} million nodes a second"));
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the templates above are well-formed")
}
