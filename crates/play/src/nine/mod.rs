//! Playing, solving, teaching and editing nine-colour sets.

mod editor;
mod game;
mod hint;
mod lesson;
mod session;
mod table;
mod walkthrough;

pub use editor::Edit;
pub use game::{Controls, Game, NineColours, Play, cell_name};
pub use lesson::{Figure, Learn, Lesson, PARTS};
pub use session::{Intent, Session, State};
pub use table::{Sorting, findings};
pub use walkthrough::{Browse, Entry, Filter, Step, Walkthrough, place_name};
