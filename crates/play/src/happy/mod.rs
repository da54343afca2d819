//! Playing, solving, teaching and editing Happy Cubes.

mod editor;
mod game;
mod lesson;
mod material;
mod session;
pub mod study;
mod walkthrough;

pub use editor::{Edit, Editor};
pub use game::{Controls, Game, HappyCubes, Play, clock};
pub use lesson::{Figure, Learn, Lesson, PARTS, Walk, measures};
pub use material::{Material, THICKNESSES};
pub use session::{Intent, Session, State};
pub use walkthrough::{Browse, FOLDS, Walkthrough};
