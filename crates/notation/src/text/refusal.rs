//! Why a text is not a puzzle.

use serde::{Deserialize, Serialize};

use super::error::TextError;
use super::note::Note;

/// Where a text is at fault, and how. Each family has its own causes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refusal<Cause> {
    /// The line at fault, from 1, if there is one.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: Cause,
    /// Something else that was noticed, and may be the real fault.
    pub hint: Option<Box<Note>>,
}

impl<Cause> Refusal<Cause> {
    pub(crate) fn new(cause: Cause) -> Self {
        Self { line: None, cause, hint: None }
    }

    pub(crate) fn at(line: usize, cause: Cause) -> Self {
        Self { line: Some(line), cause, hint: None }
    }

    /// The same refusal, with its cause as one of a wider set.
    pub(crate) fn widen<Wider: From<Cause>>(self) -> Refusal<Wider> {
        Refusal { line: self.line, cause: self.cause.into(), hint: self.hint }
    }
}

/// What can be wrong with the text of any family. A `word` is the user's, cut short.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each field is as its variant describes")]
pub enum SharedCause {
    /// It is too large, or not text.
    Text(TextError),
    /// It is in a later version of the format.
    NewerVersion { found: u32 },
    /// A setting is given twice.
    SettingTwice { key: String, earlier_line: usize },
    /// Its first line names another kind of puzzle than was asked for.
    OtherKind { found: String, expected: String },
    /// A bracket never closes.
    UnclosedBracket,
    /// A bracket closes that never opened.
    UnopenedBracket,
    /// Brackets are nested deeper than this.
    TooDeep { most: usize },
    /// It has more colours than this.
    TooManyColours { most: usize },
    /// A face holds a missing value, or only punctuation.
    NotAColour { word: String },
    /// A colour's name is too long.
    LongName { word: String },
    /// An entry of the `colours:` line is empty.
    EmptyColour,
    /// What stands before `=` in that line cannot be a symbol.
    NotASymbol { word: String, longest: usize },
    /// An entry of that line has several `=`.
    SeveralEquals { word: String },
    /// What follows `#` in that line is no hue.
    NotAHue { word: String },
    /// That line lists a colour twice.
    ColourTwice { word: String },
}

impl From<TextError> for Refusal<SharedCause> {
    fn from(error: TextError) -> Self {
        Self { line: error.line(), cause: SharedCause::Text(error), hint: None }
    }
}
