//! Programs written against release 6ca7359, one for each crate. They must compile and pass,
//! unchanged, in every later release.

mod batch;
mod board;
mod build;
mod cpu;
mod explore;
mod puzzle;
mod query;
mod read;
mod search;

type Outcome = Result<(), Box<dyn std::error::Error>>;

fn shareable<T: Send + Sync>(value: T) -> T {
    value
}
