//! Talks: giving one, and making one's own.

mod own;
mod presentation;
mod race;

pub use own::{Change, Choice, Notice, Talks};
pub use presentation::Presentation;
pub use race::Race;
use tantalizer_notation::talk::{Place, Talk};

/// Something that is done in giving a talk.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Starts a talk at a place, with an entry of its own in the browser's history.
    Give(Box<Talk>, Place),
    /// The same from a link, which has its entry already.
    Follow(Box<Talk>, Place),
    /// A clicker's press: on, or back.
    Click(bool),
    /// A second has passed in a race.
    Second,
    /// Goes back to what was on show before the talk.
    End,
}
