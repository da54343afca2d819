//! Playing, solving and editing towers.

mod editor;
mod game;
mod hint;
mod key;
mod lesson;
mod marks;
mod plan;
mod search_tree;
mod session;
mod turn;
mod walkthrough;
mod words;

pub use editor::{Edit, blank};
pub use game::{Controls, Game, Play, Towers};
pub use key::Key;
pub use lesson::{Factor, Learn, Lesson, Outcome, Race, Remark, factors};
pub use marks::{MARKED, marks};
pub use plan::{Landing, Plan, nearest_fit};
pub use search_tree::{Branch, SearchTree};
pub use session::{Intent, Session, State};
pub use turn::Turn;
pub use walkthrough::{Browse, Subject, Walkthrough};
pub use words::{big_number, describe_block, hidden_names, tallied};
