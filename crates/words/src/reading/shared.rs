//! What can be wrong with any file or text.

use tantalizer_notation::text::{MAX_COLUMNS, SharedCause, TextError, VERSION};

use crate::{Text, text};

impl From<&TextError> for Text {
    fn from(error: &TextError) -> Self {
        let cause = without_line(*error);
        match error.line() {
            Some(line) => text!(reading_at_line, line, cause),
            None => cause,
        }
    }
}

fn without_line(error: TextError) -> Text {
    match error {
        TextError::TooLarge => text!(reading_too_large),
        TextError::Document => text!(reading_document),
        TextError::NotText => text!(reading_not_text),
        TextError::UnclosedQuote { .. } => text!(reading_unclosed_quote),
        TextError::TooWide { .. } => text!(reading_too_wide, most = Text::count(MAX_COLUMNS)),
    }
}

impl From<&SharedCause> for Text {
    fn from(cause: &SharedCause) -> Self {
        let own = Self::verbatim;
        match cause {
            SharedCause::Text(error) => without_line(*error),
            &SharedCause::NewerVersion { found } => {
                text!(reading_newer_version, found, known = VERSION)
            }
            SharedCause::SettingTwice { key, earlier_line } => {
                text!(reading_setting_twice, key = own(key), line = *earlier_line)
            }
            SharedCause::OtherKind { found, expected } => {
                text!(reading_other_kind, found = own(found), expected = own(expected))
            }
        }
    }
}
