//! Online judges of sliding puzzles: the output that each expects, input to test a program with,
//! and the judge's ruling on that program's output. `docs/judges.md` lists them.
//!
//! ```
//! use slidebase_judge::{Judge, JudgeError};
//! use slidebase_puzzle::{Puzzle, Tables};
//!
//! let judge = Judge::named("codevs1225").unwrap();
//! let input = ["283104765"].map(|line| Ok::<_, JudgeError>(line.to_string()));
//! let mut output = String::new();
//! judge.answer(&Puzzle::new(Tables::in_memory()), input, |text| Ok(output.push_str(text)))?;
//! assert_eq!(output, "4\n");
//! # Ok::<(), JudgeError>(())
//! ```
//!
//! It does no I/O. Lines come from an iterator, and text goes to a closure. Both may fail with the
//! caller's own error. The puzzle gives the tables and the budget, and the judge sets the rest.

mod check;
mod error;
mod expected;
mod formats;
mod generate;
mod scanner;

pub use check::Ruling;
pub use error::JudgeError;
pub use formats::Judge;
