//! Playing, solving, teaching and editing nine-colour sets.

mod editor;
mod game;
mod goal;
mod lesson;
mod pictures;
mod session;
mod table;
mod walkthrough;

pub use editor::Edit;
pub use game::{Controls, Game, NineColours, Play};
pub use lesson::{CountLine, Learn, Lesson, PageContent, Part, count_lines};
pub use pictures::PictureKind;
pub use session::{Intent, Session, State};
pub use table::{Cell, ListedRow, TableOptions};
pub use walkthrough::{Browse, Entry, Filter, Neighbour, Transition, TricubePlace, Walkthrough};
