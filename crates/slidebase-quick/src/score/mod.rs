//! The learnt score, by which the beam search ranks boards. Lower is better.
//!
//! It is a sum of small integer weights: some for each tile, one for each tile with the blank, and
//! one for each pair of tiles whose ways home touch. That last generalises linear conflicts.

mod features;
mod kinds;
mod lookup;
mod scorer;
mod tile;

pub use features::{Features, Geometry, NO_FEATURE, combinations, combine};
pub use lookup::{Lanes, WeightLookup};
pub use scorer::Scorer;
pub use tile::{MAX_SIDE, Tile};

/// A large array, made on the heap and not on the stack.
fn boxed<T: Clone, const N: usize>(item: T) -> Box<[T; N]> {
    let Ok(array) = vec![item; N].try_into() else { unreachable!("it has N items") };
    array
}
