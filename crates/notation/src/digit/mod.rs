//! Digit riddles as people know them: with a title, as text and as links.

pub mod keywords;
pub mod library;
pub mod link;
pub mod text;

use tantalizer::digit::{Riddle, generate};

use crate::title::GivenTitle;

/// A riddle with its title.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// One line of at most [`MAX_TITLE`](crate::MAX_TITLE) characters. It may be empty.
    pub title: String,
    /// The script and its rules.
    pub riddle: Riddle,
}

impl Puzzle {
    /// A new riddle with one solution, titled with its seed.
    pub fn generate(seed: u64) -> Self {
        Self { title: GivenTitle::Digit { seed }.to_string(), riddle: generate(seed) }
    }
}
