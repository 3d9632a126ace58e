//! Many lookups at once. One waits on its own chain of steps; many side by side do not.
//!
//! ```
//! use slidebase::Board;
//! use slidebase_batch::Batch;
//! use slidebase_build::Store;
//!
//! let store = Store::from_env();
//! let batch = Batch::new(store.solver("123456780".parse()?)?);
//! let boards: [Board; 2] = ["867254301".parse()?, "213456780".parse()?];
//! let mut distances = Vec::new();
//! batch.distances(&boards, &mut distances)?;
//! assert_eq!(distances, [Some(31), None]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod batch;
mod book;
mod lanes;

pub use batch::Batch;
pub use lanes::Lanes;
