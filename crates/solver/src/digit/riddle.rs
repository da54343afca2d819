//! A whole script, and its limits.

use alloc::vec::Vec;

use super::{Line, Rules, Step};

/// Why some lines are not a riddle. A `line` is an index into them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the names of the fields say it all")]
#[non_exhaustive]
pub enum RiddleError {
    /// No line reads a number.
    #[error("a script needs at least one number to read")]
    NothingRead,
    /// This line takes the script past [`Riddle::MAX_STEPS`].
    #[error(
        "a script may have at most {} steps (looks, twists and fresh starts)",
        Riddle::MAX_STEPS
    )]
    TooLong { line: usize },
    /// A number has no looks, or more than [`Riddle::MAX_DIGITS`].
    #[error("a number needs 1 to {} looks, and this has {found}", Riddle::MAX_DIGITS)]
    Digits { line: usize, found: usize },
    /// A line of twists has none.
    #[error("a line of twists needs at least one twist")]
    NoTwist { line: usize },
    /// A number has a fresh start among its steps.
    #[error("a fresh start cannot come in the middle of a number")]
    FreshInNumber { line: usize },
    /// A second number is asked for.
    #[error("only one number can be asked for")]
    AskedTwice { line: usize },
    /// A number has a return home among its steps.
    #[error("the cube cannot go home in the middle of a number")]
    HomeInNumber { line: usize },
    /// A number has more than [`Riddle::MAX_PROPERTIES`].
    #[error("a number may have at most {} properties", Riddle::MAX_PROPERTIES)]
    TooManyProperties { line: usize },
}

impl RiddleError {
    /// The index of the line at fault, if there is one.
    pub fn line(self) -> Option<usize> {
        match self {
            Self::NothingRead => None,
            Self::TooLong { line }
            | Self::Digits { line, .. }
            | Self::NoTwist { line }
            | Self::FreshInNumber { line }
            | Self::HomeInNumber { line }
            | Self::TooManyProperties { line }
            | Self::AskedTwice { line } => Some(line),
        }
    }
}

/// A script that keeps the limits, and the rules by which it is read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Riddle {
    lines: Vec<Line>,
    rules: Rules,
}

impl Riddle {
    /// The most looks, twists, fresh starts and returns home in a script.
    pub const MAX_STEPS: usize = 200;
    /// The most digits in a number.
    pub const MAX_DIGITS: usize = 6;
    /// The most properties of a number.
    pub const MAX_PROPERTIES: usize = 10;

    /// Checks a script.
    pub fn new(lines: Vec<Line>, rules: Rules) -> Result<Self, RiddleError> {
        let (mut steps, mut asked) = (0, 0);
        for (line, it) in lines.iter().enumerate() {
            let (run, found) = (it.steps(), it.digits());
            (steps, asked) = (steps + run.len(), asked + usize::from(it.is_asked()));
            return Err(match it {
                _ if steps > Self::MAX_STEPS => RiddleError::TooLong { line },
                _ if asked > 1 => RiddleError::AskedTwice { line },
                Line::Twist(_) if run.is_empty() => RiddleError::NoTwist { line },
                _ if !it.is_number() => continue,
                _ if run.contains(&Step::Fresh) => RiddleError::FreshInNumber { line },
                _ if run.contains(&Step::Home) => RiddleError::HomeInNumber { line },
                _ if !(1..=Self::MAX_DIGITS).contains(&found) => {
                    RiddleError::Digits { line, found }
                }
                _ if it.properties().len() > Self::MAX_PROPERTIES => {
                    RiddleError::TooManyProperties { line }
                }
                _ => continue,
            });
        }
        let riddle = Self { lines, rules };
        if riddle.numbers().is_empty() { Err(RiddleError::NothingRead) } else { Ok(riddle) }
    }

    /// Its lines.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// Its rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The indices of the lines that read a number.
    #[doc(hidden)]
    pub fn numbers(&self) -> Vec<usize> {
        (0..self.lines.len()).filter(|&at| self.lines[at].is_number()).collect()
    }

    /// Whether the hold at a line depends on a fresh start.
    #[doc(hidden)]
    pub fn follows_fresh_start(&self, line: usize) -> bool {
        self.lines[..line].iter().rfind(|it| it.resets_hold()) == Some(&Line::Fresh)
    }

    /// The riddle as far as its first `count` numbers, and at least one.
    #[doc(hidden)]
    pub fn opening(&self, count: usize) -> Self {
        let last = self.numbers().into_iter().take(count.max(1)).next_back().unwrap_or(0);
        Self { lines: self.lines[..=last].to_vec(), rules: self.rules }
    }
}
