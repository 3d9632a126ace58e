//! Reading boards from files and standard input.

mod boards;
mod cases;
mod grid;
mod lines;
pub mod refusal;

pub use boards::for_each_run;
pub use cases::Cases;
pub use lines::Lines;
