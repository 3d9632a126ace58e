//! What slidebase asks of the machine: threads that may fail to start, vector instructions that
//! may be missing, and memory that may run out. No answer depends on any of them.

#[cfg(feature = "system")]
mod limits;
mod memory;
mod threads;
mod vector;

pub use memory::{Words, memory_is_free};
pub use threads::Threads;
pub use vector::{prefetch, vectorised};
