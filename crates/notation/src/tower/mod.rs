//! Towers as people know them: with a title, and colours that have names.

pub mod library;
pub mod link;
mod puzzle;
pub mod text;

pub use puzzle::Puzzle;
