//! Searches run in a worker, so the page never freezes.

mod client;
mod protocol;
mod server;

pub use client::{Client, Failure, News};
pub use server::serve;
