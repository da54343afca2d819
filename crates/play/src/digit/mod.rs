//! Playing, solving, teaching and editing digit riddles.

mod cube_view;
mod editor;
mod game;
mod goal;
mod lesson;
mod script_run;
mod session;
mod walkthrough;

pub use cube_view::{CubeView, Roll, Transcript};
pub use editor::{Edit, Editor, PropertyEdit};
pub use game::{Controls, DigitRiddles, Drag, Game, Play};
pub use lesson::{Learn, Lesson, Look, Page, Part, looks};
pub use script_run::ScriptRun;
pub use session::{Intent, Session, State};
pub use walkthrough::{Solution, Walkthrough};
