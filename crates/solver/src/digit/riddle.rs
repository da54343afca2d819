//! A script of looks, twists and fresh starts.

use alloc::{vec, vec::Vec};

use super::{Property, Rules, Twist};

/// One thing that is done with the cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// The digit in front is written down.
    Look,
    /// The cube is twisted.
    Twist(Twist),
    /// The cube is picked up anew, held in any way. A script does this with [`Line::Fresh`].
    Fresh,
}

/// One line of a script.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Line {
    /// A number is read.
    Read {
        /// What is true of it.
        property: Property,
        /// Whether it is the number sought.
        asked: bool,
        /// The looks that give its digits, among twists.
        run: Vec<Step>,
    },
    /// The cube is twisted between numbers.
    Twist(Vec<Twist>),
    /// A fresh start.
    Fresh,
}

impl Line {
    /// Its steps, in order.
    #[doc(hidden)]
    pub fn steps(&self) -> Vec<Step> {
        match self {
            Self::Read { run, .. } => run.clone(),
            Self::Twist(twists) => twists.iter().map(|&it| Step::Twist(it)).collect(),
            Self::Fresh => vec![Step::Fresh],
        }
    }

    /// How many digits it reads.
    #[doc(hidden)]
    pub fn digits(&self) -> usize {
        self.steps().iter().filter(|&&it| it == Step::Look).count()
    }

    /// Whether it reads the number sought.
    #[doc(hidden)]
    pub fn is_asked(&self) -> bool {
        matches!(self, Self::Read { asked: true, .. })
    }
}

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
    /// The most looks, twists and fresh starts in a script.
    pub const MAX_STEPS: usize = 200;
    /// The most digits in a number.
    pub const MAX_DIGITS: usize = 6;

    /// Checks a script.
    pub fn new(lines: Vec<Line>, rules: Rules) -> Result<Self, RiddleError> {
        let (mut steps, mut asked) = (0, 0);
        for (line, it) in lines.iter().enumerate() {
            let (run, found) = (it.steps(), it.digits());
            (steps, asked) = (steps + run.len(), asked + usize::from(it.is_asked()));
            return Err(match it {
                _ if steps > Self::MAX_STEPS => RiddleError::TooLong { line },
                _ if asked > 1 => RiddleError::AskedTwice { line },
                Line::Read { .. } if run.contains(&Step::Fresh) => {
                    RiddleError::FreshInNumber { line }
                }
                Line::Read { .. } if !(1..=Self::MAX_DIGITS).contains(&found) => {
                    RiddleError::Digits { line, found }
                }
                Line::Twist(_) if run.is_empty() => RiddleError::NoTwist { line },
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
        (0..self.lines.len()).filter(|&at| matches!(self.lines[at], Line::Read { .. })).collect()
    }

    /// The riddle as far as its first `count` numbers, and at least one.
    #[doc(hidden)]
    pub fn opening(&self, count: usize) -> Self {
        let last = self.numbers().into_iter().take(count.max(1)).next_back().unwrap_or(0);
        Self { lines: self.lines[..=last].to_vec(), rules: self.rules }
    }
}
