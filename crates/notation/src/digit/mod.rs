//! Digit riddles as people know them: with a title, and words for their parts.

pub mod library;
pub mod link;
pub mod text;
pub mod words;

use tantalizer::digit::{Riddle, generate};

use crate::counted;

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
        Self { title: format!("Digit cube, no. {seed}"), riddle: generate(seed) }
    }

    /// Its title, or something to call it if it has none.
    pub fn name(&self) -> &str {
        if self.title.is_empty() { "Untitled riddle" } else { &self.title }
    }

    /// Such as "4 numbers in 33 steps".
    pub fn size(&self) -> String {
        let steps = self.riddle.lines().iter().map(|line| line.steps().len()).sum();
        let numbers = self.riddle.numbers().len();
        format!("{} in {}", counted(numbers, "number"), counted(steps, "step"))
    }
}
