//! What a table may leave open, and the lines that settle it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// Something that can be read in more than one way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum Doubt {
    /// Whether a column is a cube's.
    Column { heading: String },
    /// Whether a row is a student's.
    Row { line: usize, label: String },
    /// The unit of numbers that are too small for seconds, such as `1.35`.
    SmallNumbers { example: String },
    /// The parts of such times as `01:35:42`.
    ThreeParts { example: String },
}

/// One way to settle a [`Doubt`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    /// The column with this heading is a cube's.
    Cube(String),
    /// It is not.
    NotACube(String),
    /// The row with this label is a student's.
    Student(String),
    /// It is not.
    NotAStudent(String),
    /// `1.35` is 1:35.
    MinutesPointSeconds,
    /// `1.35` is 1:21.
    Minutes,
    /// `1.35` is little more than a second.
    Seconds,
    /// `01:35:42` is over an hour and a half.
    Hours,
    /// `01:35:42` is 1:35.42.
    Hundredths,
}

impl Choice {
    /// The line that makes this choice, anywhere in a table. So a choice is kept wherever its table is.
    pub fn line(&self) -> String {
        match self {
            Self::Cube(heading) => format!("// a cube: {heading}"),
            Self::NotACube(heading) => format!("// not a cube: {heading}"),
            Self::Student(label) => format!("// a student: {label}"),
            Self::NotAStudent(label) => format!("// not a student: {label}"),
            Self::MinutesPointSeconds => "// small numbers: m.ss".into(),
            Self::Minutes => "// small numbers: minutes".into(),
            Self::Seconds => "// small numbers: seconds".into(),
            Self::Hours => "// three parts: h:m:s".into(),
            Self::Hundredths => "// three parts: m:s:hundredths".into(),
        }
    }
}

/// The choices that have been made, and the first doubt that they leave open.
#[derive(Clone)]
pub struct Choices {
    lines: BTreeSet<String>,
    pub open: Option<(Doubt, Vec<Choice>)>,
}

impl Choices {
    pub fn in_text(text: &str) -> Self {
        // A spreadsheet pads a line with empty cells.
        let lines = text.lines().filter(|line| line.starts_with("//"));
        Self {
            lines: lines.map(|line| line.trim_end_matches([' ', '\t', ',', ';']).into()).collect(),
            open: None,
        }
    }

    pub fn with(&self, choice: &Choice) -> Self {
        let mut lines = self.lines.clone();
        lines.insert(choice.line().trim_end_matches([' ', ',', ';']).into());
        Self { lines, open: None }
    }

    pub fn has(&self, choice: &Choice) -> bool {
        !self.lines.is_empty()
            && self.lines.contains(choice.line().trim_end_matches([' ', ',', ';']))
    }

    /// The option that has been chosen. If none has, the doubt is noted and the first stands in.
    pub fn settle(&mut self, doubt: Doubt, options: &[Choice]) -> Choice {
        options.iter().find(|it| self.has(it)).cloned().unwrap_or_else(|| {
            self.open.get_or_insert((doubt, options.into()));
            options[0].clone()
        })
    }
}
