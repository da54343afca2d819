//! Why a file or a text could not be read.

use tantalizer_notation::text::{MAX_COLUMNS, TextError};

use crate::{Text, text};

/// A cause, after the number of its line.
pub fn at_line(line: usize, cause: Text) -> Text {
    text!(reading_at_line, line, cause)
}

/// A cause, after the name of its file.
pub fn in_file(file: &str, cause: Text) -> Text {
    text!(reading_in_file, file = Text::verbatim(file), cause)
}

impl From<&TextError> for Text {
    fn from(error: &TextError) -> Self {
        match *error {
            TextError::TooLarge => text!(reading_too_large),
            TextError::Document => text!(reading_document),
            TextError::NotText => text!(reading_not_text),
            TextError::UnclosedQuote { line } => at_line(line, text!(reading_unclosed_quote)),
            TextError::TooWide { line } => {
                at_line(line, text!(reading_too_wide, most = Self::count(MAX_COLUMNS)))
            }
        }
    }
}
