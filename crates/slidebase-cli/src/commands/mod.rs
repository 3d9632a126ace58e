//! A module for each command: its flags, one call to the puzzle, and its output.

pub mod apply;
pub mod audit;
pub mod bound;
pub mod check;
pub mod distance;
pub mod hint;
pub mod judge;
pub mod nodes;
pub mod random;
pub mod solvable;
pub mod solve;
pub mod stats;
pub mod tables;
