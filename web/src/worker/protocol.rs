//! The messages between the page and the worker.

use serde::{Deserialize, Serialize};
use tantalizer_api::{Report, Request};

/// From the page to the worker. Each job has a number that is never used again.
#[derive(Serialize, Deserialize)]
pub enum Order {
    Start { job: u32, request: Request },
    Cancel { job: u32 },
}

/// From the worker to the page.
#[derive(Serialize, Deserialize)]
pub struct Reply {
    pub job: u32,
    pub report: Report,
}
