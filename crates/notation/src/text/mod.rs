//! What every family's puzzle text shares: its limits, its errors, and the first steps of reading.
//!
//! Bytes are [`decode`]d; the text is sorted into settings and a body; the body is cut into
//! tokens, and those are nested by line and bracket. `docs/puzzle-text.md` gives the format.

mod decode;
pub(crate) mod document;
mod error;
pub(crate) mod legend;
mod note;
pub(crate) mod palette;
mod refusal;
mod rows;
pub(crate) mod suggestion;
mod tokens;
pub(crate) mod tree;

use std::fmt;

pub use decode::{decode, normalize};
pub use document::VERSION;
pub use error::{MAX_BYTES, MAX_COLUMNS, TextError};
pub use note::Note;
pub use refusal::{Refusal, SharedCause};
pub use rows::{Row, rows};

use crate::one_line;

/// Why a file or a text is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    /// The line at fault, from 1, if there is one.
    pub line: Option<usize>,
    /// What is wrong, and how to mend it. With a line, it reads on from "Line 3: ".
    pub cause: String,
}

impl ReadError {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self { line: None, cause: cause.into() }
    }

    pub(crate) fn at(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), cause: cause.into() }
    }
}

// TRANSITION
impl From<Refusal<SharedCause>> for ReadError {
    fn from(Refusal { line, cause, .. }: Refusal<SharedCause>) -> Self {
        let cause = match cause {
            SharedCause::NewerVersion { found } => format!("this text is in version {found}."),
            SharedCause::SettingTwice { key, earlier_line } => {
                format!("“{key}:” is already on line {earlier_line}.")
            }
            _ => "This is larger than 1 MB, the limit for a puzzle.".into(),
        };
        Self { line, cause }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "Line {line}: ")?;
        }
        f.write_str(&self.cause)
    }
}

/// Sentences about what a reader assumed or skipped, each said once.
#[derive(Default)]
pub(crate) struct Notes(pub Vec<String>);

impl Notes {
    pub fn add(&mut self, note: impl Into<String>) {
        let note = note.into();
        if !self.0.contains(&note) {
            self.0.push(note);
        }
    }
}

/// One word or number of a text, and where it stands.
#[derive(Clone, Debug)]
pub(crate) struct Cell {
    pub text: String,
    pub line: usize,
    /// How many commas, semicolons, tabs or bars come before it on its line.
    pub column: usize,
}

/// Someone's words in quotation marks, cut short enough for a message.
pub(crate) fn quoted(text: &str) -> String {
    format!("“{}”", excerpt(text))
}

/// Someone's words, cut short enough for a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => one_line(&text[..end]) + "…",
        None => one_line(text),
    }
}

pub(crate) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit())
}

/// Whether this is one of these words, in any letter case.
pub(crate) fn is_one_of(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(text))
}
