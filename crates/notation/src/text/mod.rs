//! What every family's puzzle text shares: its limits, its errors, and the first steps of reading.
//!
//! Bytes are [`decode`]d and [`normalize`]d. The text is cut into [`rows`] of cells, and a table's
//! header and labels are found. Class lists and times take the same steps. A puzzle's text may also
//! have settings, and brackets that nest its cells. Only then does a family give them a meaning.
//! `docs/puzzle-text.md` gives the format.

mod cell;
mod decode;
pub(crate) mod document;
mod error;
mod kind;
pub(crate) mod label;
pub(crate) mod legend;
pub(crate) mod markup;
mod note;
pub(crate) mod palette;
mod refusal;
pub(crate) mod spelling;
pub(crate) mod suggestion;
pub(crate) mod table;
pub(crate) mod tokens;
pub(crate) mod tree;

pub(crate) use cell::{Cell, Gap};
pub(crate) use decode::plain_lines;
pub use decode::{decode, normalize};
pub use document::VERSION;
pub(crate) use error::check_size;
pub use error::{MAX_BYTES, MAX_COLUMNS, TextError};
pub use kind::Kind;
pub use note::{Note, Noted};
pub use refusal::{Refusal, SharedCause};
pub use table::{Row, rows};

use crate::one_line;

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

/// Whether more than half of the items pass a test.
pub(crate) fn mostly<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|it| if test(it) { 1 } else { -1 }).sum::<isize>() > 0
}

/// Whether these count from 0, from 1, from A or from I.
pub(crate) fn is_sequence(texts: &[&str]) -> bool {
    let counts_from = |start: usize| texts.iter().zip(start..).all(|(it, at)| it.parse() == Ok(at));
    let lettered = texts.iter().zip('A'..='Z').all(|(it, letter)| it.chars().eq([letter]));
    counts_from(0) || counts_from(1) || lettered || texts == ["I", "II", "III", "IV", "V", "VI"]
}
