//! What a person does: moves, undo, hints, edits and timelines. Nothing here touches a browser.

mod history;
pub mod homework;
mod sentence;
mod spot;
mod timeline;
pub mod tower;

pub use history::History;
pub use sentence::{Sentence, Span};
pub use spot::Spot;
pub use timeline::{Cue, Timeline};
