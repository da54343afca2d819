//! Playing, solving, teaching and editing Happy Cubes.

mod editor;
mod folding;
mod game;
mod lesson;
mod material;
mod session;
pub mod study;

pub use editor::{Edit, Editor};
pub use folding::{Browse, FOLDS, Folding};
pub use game::{Game, Play, clock};
pub use lesson::{Figure, Learn, Lesson, PARTS, Walk, measures};
pub use material::{Material, THICKNESSES};
pub use session::{Intent, Session};
