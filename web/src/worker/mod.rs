//! Searches run in a worker, so the page never freezes. `main.rs` here is the worker's own module.

mod client;
mod protocol;

pub use client::{Client, Failure, News};
