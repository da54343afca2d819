//! Searches run in a worker, so the page never freezes.

mod client;
mod server;

pub use client::{Client, News};
use serde::{Deserialize, Serialize};
pub use server::serve;
use tantalizer_api::{Report, Request};

/// From the page to the worker. Each job has a number that is never used again.
#[derive(Serialize, Deserialize)]
enum Order {
    Start(u32, Request),
    Drop(u32),
}

/// From the worker to the page.
#[derive(Serialize, Deserialize)]
enum Reply {
    Ready,
    Report(u32, Report),
}
