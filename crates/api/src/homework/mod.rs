//! A teacher's homework: reads class lists and hand-ins, and makes a puzzle for each student.

mod impossible;
mod maker;
mod shuffle;
mod study;

use serde::{Deserialize, Serialize};
use tantalizer::happy::Difficulty;
use tantalizer::tower::Recipe;
use tantalizer_notation::homework::class_list::{self, ClassList, ClassListError, Layout};
use tantalizer_notation::homework::hand_in::{self, HandInError, HandIns};

use crate::Refusal;
pub(crate) use maker::make;

/// The puzzles that a class is to get.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Plan {
    /// A tower each, no two of them the same game.
    Towers {
        /// What they are like. Its seed is ignored.
        #[serde(with = "crate::tower::recipe")]
        recipe: Recipe,
        /// How many quarters of the class get cubes that cannot be stacked.
        impossible_quarters: usize,
    },
    /// A nine-colour set each.
    Nine {
        /// How many pieces are left to place. The others start where a solution has them.
        to_place: usize,
    },
    /// A Happy Cube each.
    Happy {
        /// How hard it is.
        #[serde(with = "crate::happy::DifficultyData")]
        difficulty: Difficulty,
    },
    /// The same ready Happy Cubes for everyone, to be timed as in the paper's study.
    Study {
        /// How many, those for practice aside.
        cubes: usize,
    },
    /// A digit riddle each.
    Digit,
}

/// Something to do for a teacher.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum Request {
    /// Each way to read a class list, or the one in a chosen `layout`.
    ReadList { text: String, layout: Option<Layout> },
    /// The puzzles of `count` students, for the set with the id `set`, as the fragments of links.
    /// If the games run out, the complete answer has fewer.
    Make { plan: Plan, set: u32, count: usize },
    /// The links in a paste.
    FindLinks { text: String },
}

/// The answer to the [`Request`] of the same name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "see Request")]
pub enum Answer {
    ReadList { readings: Result<Vec<ClassList>, ClassListError> },
    Make { puzzles: Result<Vec<String>, Refusal> },
    FindLinks { hand_ins: Result<HandIns, HandInError> },
}

impl Request {
    pub(crate) fn read(&self) -> Option<Answer> {
        match self {
            Self::ReadList { text, layout } => {
                Some(Answer::ReadList { readings: class_list::read(text, layout.as_ref()) })
            }
            Self::FindLinks { text } => Some(Answer::FindLinks { hand_ins: hand_in::read(text) }),
            Self::Make { .. } => None,
        }
    }
}
