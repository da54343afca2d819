//! Reads a class's times.

use serde::{Deserialize, Serialize};
use tantalizer_notation::happy::times::{self, Reading, TimesError};

/// A table of times to read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// The table as it was pasted.
    pub text: String,
    /// The cubes that its headings may name.
    pub titles: Vec<String>,
}

/// What it was read as.
pub type Answer = Result<Reading, TimesError>;

impl Request {
    pub(crate) fn answer(&self) -> Answer {
        times::read(&self.text, &self.titles)
    }
}
