//! Towers as people know them: with a title, and colours that have names.

pub mod library;
pub mod link;
mod puzzle;
mod stack;
pub mod text;
pub mod work;

pub use puzzle::Puzzle;
