//! The titles that the app gives. They are stored in English, and recognised so that they can be shown in any language.

use std::fmt;

use tantalizer::{Solid, happy, tower};

use crate::day::Day;
use crate::{Family, MAX_TITLE, clipped};

const CHANGED: &str = " (changed)";
const GRADES: [(Grade, &str); 4] = [
    (Grade::Easy, "Easy"),
    (Grade::Medium, "Medium"),
    (Grade::Hard, "Hard"),
    (Grade::Impossible, "Impossible"),
];

/// How hard a new puzzle was asked to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is its own word")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
    Impossible,
}

impl From<tower::Difficulty> for Grade {
    fn from(difficulty: tower::Difficulty) -> Self {
        match difficulty {
            tower::Difficulty::Easy => Self::Easy,
            tower::Difficulty::Medium => Self::Medium,
            tower::Difficulty::Hard => Self::Hard,
            _ => Self::Impossible,
        }
    }
}

impl From<happy::Difficulty> for Grade {
    fn from(difficulty: happy::Difficulty) -> Self {
        match difficulty {
            happy::Difficulty::Easy => Self::Easy,
            happy::Difficulty::Medium => Self::Medium,
            _ => Self::Hard,
        }
    }
}

/// A title that says where a puzzle came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the fields' names say what they are")]
pub enum GivenTitle {
    /// A new tower.
    Tower { grade: Grade, solid: Solid, seed: u64 },
    /// A new nine-colour set.
    Nine { seed: u64 },
    /// A new Happy Cube.
    Happy { grade: Grade, side: usize, seed: u64 },
    /// A new digit riddle.
    Digit { seed: u64 },
    /// A row of Farhi's table, from 1.
    Class { number: u64 },
    /// A student's puzzle in a homework set, from 1.
    Homework { number: u64 },
    /// A family's puzzle for one day.
    Daily { family: Family, day: Day },
}

impl fmt::Display for GivenTitle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Tower { grade, solid, seed } => {
                write!(f, "{} {}, no. {seed}", GRADES[grade as usize].1, solid.plural())
            }
            Self::Nine { seed } => write!(f, "Nine colours, no. {seed}"),
            Self::Happy { grade, side, seed } => {
                write!(f, "{} {side}×{side}, no. {seed}", GRADES[grade as usize].1)
            }
            Self::Digit { seed } => write!(f, "Digit cube, no. {seed}"),
            Self::Class { number } => write!(f, "Class {number}"),
            Self::Homework { number } => write!(f, "Homework no. {number}"),
            Self::Daily { family, day } => {
                let kind = match family {
                    Family::Tower => "tower",
                    Family::Nine => "nine colours",
                    Family::Happy => "Happy Cube",
                    Family::Digit => "riddle",
                };
                write!(f, "Daily {kind}, {day}")
            }
        }
    }
}

impl GivenTitle {
    /// The one that is written so, if any.
    pub fn read(title: &str) -> Option<Self> {
        let (last, is_it) = (title.rsplit(' ').next()?, |it: &Self| it.to_string() == title);
        if let Some(day) = Day::read(last) {
            return Family::ALL.into_iter().map(|family| Self::Daily { family, day }).find(is_it);
        }
        let seed: u64 = last.parse().ok()?;
        let plain = [
            Self::Nine { seed },
            Self::Digit { seed },
            Self::Class { number: seed },
            Self::Homework { number: seed },
        ];
        let graded =
            GRADES.iter().filter(|(_, word)| title.starts_with(word)).flat_map(|&(grade, _)| {
                let towers =
                    Solid::ALL.iter().map(move |&solid| Self::Tower { grade, solid, seed });
                towers.chain((4..=8).map(move |side| Self::Happy { grade, side, seed }))
            });
        plain.into_iter().chain(graded).find(is_it)
    }
}

/// The title for a puzzle whose pieces have been changed. One that the app gave would no longer be true.
pub fn changed_title(title: String, was_ready: bool) -> String {
    if was_ready || GivenTitle::read(&title).is_some() {
        clipped(&format!("{title}{CHANGED}"), MAX_TITLE)
    } else {
        title
    }
}

/// What a title was before [`changed_title`] marked it.
pub fn unchanged_title(title: &str) -> Option<&str> {
    title.strip_suffix(CHANGED)
}
