//! Requests and answers as plain data. The worker, the command and the JavaScript module wrap this crate.

pub mod census;
mod count;
pub mod digit;
pub mod happy;
pub mod homework;
mod job;
pub mod nine;
mod refusal;
pub mod times;
pub mod tower;

pub use count::Count;
pub use job::{Answer, Job, Report, Request, Status};
pub use refusal::Refusal;
