//! What a person does: moves, undo, hints, edits and timelines. Nothing here touches a browser.

mod animation;
mod any_session;
mod app_state;
pub mod census;
pub mod digit;
mod explosion;
mod game;
mod goal;
pub mod happy;
mod hints;
mod history;
pub mod homework;
pub mod import;
pub mod nine;
mod opening_file;
mod pages;
mod session;
mod session_picture;
mod spot;
pub mod store;
pub mod talk;
mod timeline;
pub mod tower;

pub use animation::Animation;
pub use any_session::{AnySession, Intent};
pub use app_state::AppState;
pub use explosion::Explosion;
pub use game::{Command, Game, Rules};
pub use goal::Goal;
pub use hints::{Advice, Review};
pub use opening_file::{OpeningFile, TextFile};
pub use pages::{Page, PageNumber};
pub use session::{Arrival, Family, Outcome, Outline, Session, Snapshot, WorkKeys};
pub use session_picture::SessionPicture;
pub use spot::Spot;
pub use timeline::{Cue, Timeline};
