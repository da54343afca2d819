//! Talks: the dialog in which they are chosen and made, and what is shown while one is given.

mod header;
mod list;
mod race;
mod scenes;

pub use header::TalkHeader;
pub use list::TalkList;
pub use race::race_layout;
