//! What every family's puzzle text shares: its limits, its errors, and the first steps of reading.
//!
//! Bytes are [`decode`]d and [`normalize`]d. The text is sorted into settings and a body. The body
//! is cut into cells, as the [`rows`] of a spreadsheet or word by word, and those are nested by line
//! and bracket. Only then does a family give them a meaning. `docs/puzzle-text.md` gives the format.

mod decode;
pub(crate) mod document;
mod error;
mod kind;
pub(crate) mod legend;
mod note;
pub(crate) mod palette;
mod refusal;
mod rows;
pub(crate) mod spelling;
mod spreadsheet;
pub(crate) mod suggestion;
pub(crate) mod tokens;
pub(crate) mod tree;

pub(crate) use decode::plain_lines;
pub use decode::{decode, normalize};
pub use document::VERSION;
pub(crate) use error::check_size;
pub use error::{MAX_BYTES, MAX_COLUMNS, TextError};
pub use kind::Kind;
pub use note::Note;
pub use refusal::{Refusal, SharedCause};
pub use rows::{Row, rows};

use crate::one_line;

/// One word or number of a text, and where it stands.
#[derive(Clone, Debug)]
pub(crate) struct Cell {
    pub text: String,
    pub line: usize,
    /// How many commas, semicolons, tabs or bars come before it on its line.
    pub column: usize,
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
