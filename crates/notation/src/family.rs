//! The one place in this crate that knows every family of puzzles.

use crate::digit::link::DigitLink;
use crate::happy::link::HappyLink;
use crate::link::bits::{Reader, Writer};
use crate::link::{LinkError, View};
use crate::nine::link::NineLink;
use crate::tower::link::TowerLink;
use crate::{digit, happy, nine, tower};

/// A family of puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Instant Insanity and its kin.
    Tower,
    /// The nine-colour cube.
    Nine,
    /// Six notched squares that close into a cube.
    Happy,
    /// Riddles about a cube with a digit on each face.
    Digit,
}

impl Family {
    /// Every family with its name, in the order of the header.
    pub const ALL: [(Self, &str); 4] = [
        (Self::Tower, "Towers"),
        (Self::Nine, "Nine colours"),
        (Self::Happy, "Happy Cubes"),
        (Self::Digit, "Digit cube"),
    ];

    /// Its ready puzzles, each with a line about it. It opens on the first.
    pub fn library(self) -> Vec<(Link, &'static str)> {
        fn linked<Puzzle: Into<Link>>(all: Vec<(Puzzle, &str)>) -> Vec<(Link, &str)> {
            all.into_iter().map(|(puzzle, about)| (puzzle.into(), about)).collect()
        }
        match self {
            Self::Tower => tower::library::all()
                .iter()
                .map(|it| (it.puzzle.clone().into(), it.about))
                .collect(),
            Self::Nine => linked(nine::library::all()),
            Self::Happy => linked(happy::library::all()),
            Self::Digit => linked(digit::library::all()),
        }
    }
}

/// What a link opens.
#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    /// A tower.
    Tower(TowerLink),
    /// A nine-colour set.
    Nine(NineLink),
    /// A Happy Cube.
    Happy(HappyLink),
    /// A digit riddle.
    Digit(DigitLink),
}

impl From<tower::Puzzle> for Link {
    fn from(puzzle: tower::Puzzle) -> Self {
        Self::Tower(TowerLink::new(puzzle))
    }
}

impl From<nine::Puzzle> for Link {
    fn from(puzzle: nine::Puzzle) -> Self {
        Self::Nine(NineLink::new(puzzle))
    }
}

impl From<happy::Puzzle> for Link {
    fn from(puzzle: happy::Puzzle) -> Self {
        Self::Happy(HappyLink::new(puzzle))
    }
}

impl From<digit::Puzzle> for Link {
    fn from(puzzle: digit::Puzzle) -> Self {
        Self::Digit(DigitLink::new(puzzle))
    }
}

impl Link {
    /// The family of its puzzle.
    pub fn family(&self) -> Family {
        match self {
            Self::Tower(_) => Family::Tower,
            Self::Nine(_) => Family::Nine,
            Self::Happy(_) => Family::Happy,
            Self::Digit(_) => Family::Digit,
        }
    }

    /// What its puzzle is called, and its size in words.
    pub fn name_and_size(&self) -> (&str, String) {
        match self {
            Self::Tower(link) => (link.puzzle.name(), link.puzzle.size()),
            Self::Nine(link) => (link.puzzle.name(), link.puzzle.size()),
            Self::Happy(link) => (link.puzzle.name(), link.puzzle.size()),
            Self::Digit(link) => (link.puzzle.name(), link.puzzle.size()),
        }
    }

    /// Its puzzle as text.
    pub fn text(&self) -> String {
        match self {
            Self::Tower(link) => tower::text::write(&link.puzzle),
            Self::Nine(link) => nine::text::write(&link.puzzle),
            Self::Happy(link) => happy::text::write(&link.puzzle),
            Self::Digit(link) => digit::text::write(&link.puzzle),
        }
    }

    /// A link to the same puzzle, untouched, and perhaps as a challenge.
    pub fn afresh(self, challenge: bool) -> Self {
        let view = View { challenge, ..View::default() };
        match self {
            Self::Tower(link) => Self::Tower(TowerLink { view, ..TowerLink::new(link.puzzle) }),
            Self::Nine(link) => Self::Nine(NineLink { view, ..NineLink::new(link.puzzle) }),
            Self::Happy(link) => Self::Happy(HappyLink { view, ..HappyLink::new(link.puzzle) }),
            Self::Digit(link) => Self::Digit(DigitLink { view, ..DigitLink::new(link.puzzle) }),
        }
    }

    pub(crate) fn write(&self, writer: &mut Writer) {
        match self {
            Self::Tower(link) => {
                writer.number(0);
                link.write(writer);
            }
            Self::Nine(link) => {
                writer.number(1);
                link.write(writer);
            }
            Self::Happy(link) => {
                writer.number(2);
                link.write(writer);
            }
            Self::Digit(link) => {
                writer.number(3);
                link.write(writer);
            }
        }
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self, LinkError> {
        match reader.number(usize::MAX)? {
            0 => TowerLink::read(reader).map(Self::Tower),
            1 => NineLink::read(reader).map(Self::Nine),
            2 => HappyLink::read(reader).map(Self::Happy),
            3 => DigitLink::read(reader).map(Self::Digit),
            _ => Err(LinkError::Newer),
        }
    }
}
