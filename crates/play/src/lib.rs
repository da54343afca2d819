//! What a person does: moves, undo, hints, edits and timelines. Nothing here touches a browser.

pub mod census;
mod desk;
pub mod happy;
mod history;
pub mod homework;
pub mod nine;
mod sentence;
mod spot;
mod timeline;
pub mod tower;

pub use desk::{Activity, Desk, Intent, Outline, Session};
pub use history::History;
pub use sentence::{Sentence, Span};
pub use spot::Spot;
pub use timeline::{Cue, Timeline};
