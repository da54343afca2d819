//! What comes of reading a table of times.

use serde::{Deserialize, Serialize};

use super::doubt::{Choice, Doubt};
use super::time::Fault;
use crate::homework::TableError;

/// The most cubes in a table.
pub const MAX_CUBES: usize = 24;

/// A table's times, or what must be settled first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum Reading {
    /// Only one reading fits.
    Sure(Times),
    /// A person must choose.
    Unsure { doubt: Doubt, previews: Vec<Preview> },
}

/// What a choice would lead to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    /// The choice.
    pub choice: Choice,
    /// The times, with the likeliest choice for any later doubt.
    pub times: Result<Times, TimesError>,
}

/// A class's times.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Times {
    /// At least two, and all equally long.
    pub cubes: Vec<Column>,
    /// What was assumed or skipped.
    pub notes: Vec<Note>,
}

/// One cube's times.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column {
    /// Its heading. It is empty if the table has none.
    pub name: String,
    /// A time or a blank for each student. At least one is a time.
    pub seconds: Vec<Option<f64>>,
}

/// Something that was assumed or skipped. A column without a heading goes by its number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum Note {
    /// A row is no student's.
    RowSkipped { line: usize, label: String },
    /// A row has digits, but no time.
    NoTimeRead { line: usize, text: String },
    /// A column is no cube's.
    ColumnSkipped { heading: String, is_empty: bool },
    /// Times such as `1:35:00` were read as minutes and seconds.
    Padded { example: String },
}

/// Why a text is not a table of times. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum TimesError {
    /// It is not rows of students.
    Table(TableError),
    /// No student has a time.
    NoTimes,
    /// Fewer than two columns have times.
    TooFewCubes,
    /// More than [`MAX_CUBES`] have.
    TooManyCubes { found: usize },
    /// A row has far more cells than that.
    TooManyColumns { line: usize },
    /// It has a row for each cube.
    CubesInRows,
    /// Other headings come among the students.
    SecondHeader { line: usize },
    /// A row's cells are parted in another way than the rest.
    OtherDelimiter { line: usize },
    /// A row's cells do not line up. `spaced` says that only spaces part them.
    Width { line: usize, found: usize, expected: usize, spaced: bool },
    /// A column has times, and the others have headings.
    NoHeading { line: usize, column: usize },
    /// Two columns have one heading.
    SameHeading { line: usize, heading: String },
    /// A cell is no time.
    Cell { line: usize, cell: String, heading: String, fault: Fault },
}

impl From<TableError> for TimesError {
    fn from(error: TableError) -> Self {
        Self::Table(error)
    }
}
