//! Playing, solving, teaching and editing nine-colour sets.

mod editor;
mod gallery;
mod game;
mod hint;
mod lesson;
mod session;
mod table;

pub use editor::Edit;
pub use gallery::{Browse, Entry, Filter, Gallery, Step, place_name};
pub use game::{Game, Play, cell_name};
pub use lesson::{Figure, Learn, Lesson, PARTS};
pub use session::{Intent, Session};
pub use table::{Sorting, findings};
