//! What a person does: moves, undo, hints, edits and timelines. Nothing here touches a browser.

mod activity;
mod animation;
pub mod census;
mod desk;
pub mod digit;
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
pub use animation::Animation;
pub use desk::{Arrival, Desk, Intent, Session};
pub use history::History;
pub use sentence::listed;
pub use spot::Spot;
pub use stance::Stance;
pub use tantalizer_words::Text as Sentence;
pub use timeline::{Cue, Timeline};
