//! Requests and answers as plain data. The worker and the command both wrap this crate.

mod job;
pub mod tower;

pub use job::{Answer, Job, Report, Request, Status};
