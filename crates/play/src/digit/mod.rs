//! Playing, solving, teaching and editing digit riddles.

mod editor;
mod game;
mod lesson;
mod performance;
mod prose;
mod session;
mod staging;
mod survey;

pub use editor::{Edit, Editor};
pub use game::{Controls, DigitRiddles, Game, Play};
pub use lesson::{Figure, Learn, Left, Lesson, PARTS, Visit, visits};
pub use performance::Performance;
pub use prose::{face_in_words, preamble, tell};
pub use session::{Intent, Session, State};
pub use staging::{Roll, Staging, Transcript};
pub use survey::{Entry, Survey};
