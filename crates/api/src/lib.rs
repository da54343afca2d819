//! Requests and answers as plain data. The worker, the command and the JavaScript module wrap this crate.

pub mod census;
pub mod digit;
pub mod happy;
mod homework;
mod job;
pub mod nine;
pub mod tower;

pub use homework::Batch;
pub use job::{Answer, Job, Report, Request, Status};
