//! Random boards. A seed gives the same ones in every release.

mod census;
mod dealer;
mod generator;
mod sampler;
mod scrambler;
mod shuffler;

pub use dealer::Dealer;
pub use sampler::Sampler;
pub use scrambler::Scrambler;
pub use shuffler::Shuffler;
