//! Requests about digit riddles.

mod work;

use crate::Fragment;
use serde::{Deserialize, Serialize};
use tantalizer::digit::{Cube, Mark};
use tantalizer_notation::digit::Puzzle;

use crate::Count;

/// Something to work out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each field is as its variant describes")]
pub enum Request {
    /// The riddle's solutions.
    Count { riddle: Fragment<Puzzle> },
    /// How many cubes fit the riddle as far as each of its numbers.
    CubesLeft { riddle: Fragment<Puzzle> },
    /// The solution that keeps most of the player's digits.
    Nearest { riddle: Fragment<Puzzle>, attempt: Faces },
    /// A new riddle.
    Generate { seed: u64 },
}

/// The answer to the [`Request`] of the same name, as far as it is known.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each field is as its variant describes")]
pub enum Answer {
    /// The counts.
    Count(Counts),
    /// A count for each number that has been reached.
    CubesLeft { counts: Vec<Count> },
    /// That solution, if there is one.
    Nearest { solution: Option<Faces> },
    /// The new riddle.
    Generate { riddle: Fragment<Puzzle> },
}

/// The faces of a [`Cube`] that are not blank.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Faces(Vec<MarkedFace>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct MarkedFace {
    face: usize,
    digit: u8,
    turns: u8,
}

impl From<&Cube> for Faces {
    fn from(cube: &Cube) -> Self {
        let marked = |(face, mark): (usize, &Option<Mark>)| {
            mark.map(|Mark { digit, turns }| MarkedFace { face, digit, turns })
        };
        Self(cube.iter().enumerate().filter_map(marked).collect())
    }
}

impl Faces {
    /// The cube, unless a face, a digit or a turn is out of range.
    pub fn cube(&self) -> Option<Cube> {
        let mut cube = Cube::default();
        for &MarkedFace { face, digit, turns } in &self.0 {
            *cube.get_mut(face)? =
                Some((digit < 10 && turns < 4).then_some(Mark { digit, turns })?);
        }
        Some(cube)
    }
}

/// What a count of a riddle's solutions has found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    /// How many cubes fit.
    pub solutions: Count,
    /// The first few of them.
    pub first_solutions: Vec<Faces>,
    /// How many values the asked number takes.
    pub answers: usize,
    /// The lowest few of them.
    pub first_answers: Vec<u32>,
    /// About how much of the search is over, from 0 to 1000.
    pub thousandths: usize,
}

impl From<tantalizer::digit::Counts> for Counts {
    fn from(counts: tantalizer::digit::Counts) -> Self {
        Self {
            solutions: Count { digits: counts.solutions.to_string(), exact: counts.exact },
            first_solutions: counts.first_solutions.iter().map(Faces::from).collect(),
            answers: counts.answers,
            thousandths: counts.thousandths(),
            first_answers: counts.first_answers,
        }
    }
}
