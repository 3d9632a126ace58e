//! Online judges: their formats, their expected output, and input and verdicts for a contestant.

mod expected;
mod formats;
mod generate;
mod scanner;
mod verdict;

pub use expected::Expected;
pub use formats::Judge;
pub use generate::generate;
pub use scanner::Lines;
pub use verdict::verdict;
