//! What a person does: moves, undo, hints, edits and timelines. Nothing here touches a browser.

mod activity;
pub mod census;
mod desk;
pub mod digit;
mod flourish;
pub mod happy;
mod hints;
mod history;
pub mod homework;
pub mod nine;
mod sentence;
mod spot;
mod stance;
mod timeline;
pub mod tower;

pub use activity::{Activity, Outline};
pub use desk::{Arrival, Desk, Intent, Session};
pub use flourish::Flourish;
pub use history::History;
pub use sentence::{Sentence, Span, listed};
pub use spot::Spot;
pub use stance::Stance;
pub use timeline::{Cue, Timeline};
