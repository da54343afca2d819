//! Rules, searches, counts and generators for block puzzles.
//!
//! The crate needs only `alloc`. Every search that can be long is [`Resumable`]: it works within a [`Budget`] of
//! steps, so a caller can report progress or give up without threads or a clock.
//!
//! ```
//! use tantalizer::tower::{Counter, Tower};
//! use tantalizer::{Resumable, Solid};
//!
//! // Instant Insanity. Faces: front, back, left, right, top, bottom.
//! let [r, g, b, w] = [0, 1, 2, 3];
//! let blocks = vec![
//!     vec![g, w, r, b, r, r],
//!     vec![r, g, b, b, w, g],
//!     vec![w, r, b, w, g, r],
//!     vec![b, r, w, g, b, w],
//! ];
//! let tower = Tower::new(Solid::Cube, blocks)?;
//! let counts = Counter::new(&tower).finish();
//! assert_eq!(counts.solutions.value.to_string(), "1");
//! assert_eq!(tower.arrangements().to_string(), "41472");
//! # Ok::<(), tantalizer::tower::TowerError>(())
//! ```
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

pub mod census;
mod count;
pub mod digit;
pub mod happy;
pub mod nine;
mod random;
mod search;
mod solid;
pub mod tower;

pub use count::{Count, Tally};
pub use search::{Budget, Listing, Progress, Resumable};
pub use solid::{Placement, Solid};
