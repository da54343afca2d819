#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_debug_implementations)]

extern crate alloc;

#[doc(hidden)]
pub mod census;
mod count;
mod debug;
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
