//! What a person does: moves, undo, hints, edits and timelines. Nothing here touches a browser.

mod desk;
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
