//! A module for each command, or for a pair that share their code.

pub mod check;
pub mod hint;
pub mod judge;
pub mod random;
pub mod solve;
pub mod stats;
pub mod tables;
