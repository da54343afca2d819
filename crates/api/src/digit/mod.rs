//! Requests about digit riddles. Each names its riddle by its text.

mod work;

use serde::{Deserialize, Serialize};
use tantalizer::digit::{Counter, Counts, Cube, Mark, Nearest};
use tantalizer_notation::digit::{Puzzle, text};

use crate::job::Work;
use crate::tower::Figure;
use work::{Funnel, Hint};

/// Something to work out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// The solutions.
    Count(String),
    /// How many cubes fit the script as far as each of its numbers.
    Funnel(String),
    /// The solution that is closest to these faces.
    Nearest(String, Faces),
    /// A new riddle from this seed, in decimal.
    Generate(String),
}

/// The answer to the [`Request`] of the same name, as far as it is known.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// The counts.
    Count(Tally),
    /// A count for each number that has been reached.
    Funnel(Vec<Figure>),
    /// That solution, if there is one.
    Nearest(Option<Faces>),
    /// The new riddle's text.
    Generate(String),
}

/// A [`Cube`]: for each face, its digit and turns, or nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Faces(Vec<Vec<usize>>);

impl From<&Cube> for Faces {
    fn from(cube: &Cube) -> Self {
        let face =
            |it: &Option<Mark>| it.map_or(Vec::new(), |it| vec![it.digit.into(), it.turns.into()]);
        Self(cube.iter().map(face).collect())
    }
}

impl Faces {
    /// The cube. A face that makes no sense is blank.
    pub fn cube(&self) -> Cube {
        std::array::from_fn(|face| match self.0.get(face)?[..] {
            [digit @ 0..10, turns @ 0..4] => Some(Mark { digit: digit as u8, turns: turns as u8 }),
            _ => None,
        })
    }
}

/// A riddle's [`Counts`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "see Counts")]
pub struct Tally {
    pub solutions: Figure,
    pub first_solutions: Vec<Faces>,
    pub answers: usize,
    pub first_answers: Vec<usize>,
    pub thousandths: usize,
}

impl From<Counts> for Tally {
    fn from(counts: Counts) -> Self {
        Self {
            solutions: Figure { digits: counts.solutions.to_string(), exact: counts.exact },
            first_solutions: counts.first_solutions.iter().map(Faces::from).collect(),
            answers: counts.answers,
            first_answers: counts.first_answers.iter().map(|&it| it as usize).collect(),
            thousandths: counts.thousandths(),
        }
    }
}

impl Tally {
    /// What is known of the asked number, in a sentence, if one is asked for and any cube fits.
    pub fn verdict(&self) -> Option<String> {
        const SHOWN: usize = 4;
        let values: Vec<String> =
            self.first_answers.iter().take(SHOWN).map(usize::to_string).collect();
        let (values, exact) = (values.join(", "), self.solutions.exact);
        let count = Figure { digits: self.answers.to_string(), exact }.of("value");
        Some(match self.answers {
            0 => return None,
            1 if exact => format!("The answer is unique: {values}."),
            1 => format!("The only answer so far is {values}."),
            2..=SHOWN => format!("The answer is not unique. It has {count}: {values}."),
            _ => format!("The answer is not unique. It has {count}: {values}, …"),
        })
    }
}

impl Request {
    pub(crate) fn work(&self) -> Result<Box<dyn Work>, String> {
        let riddle = |text: &str| {
            text::read(text).map(|it| it.puzzle.riddle).map_err(|it| format!("{it:?}"))
        };
        Ok(match self {
            Self::Count(text) => Box::new(Counter::new(&riddle(text)?)),
            Self::Funnel(text) => Box::new(Funnel::new(riddle(text)?)),
            Self::Nearest(text, faces) => {
                Box::new(Hint { search: Nearest::new(&riddle(text)?, &faces.cube()), found: None })
            }
            Self::Generate(seed) => {
                let seed = seed.parse().map_err(|_| "A seed is a whole number.")?;
                Box::new(crate::Answer::Digit(Answer::Generate(text::write(&Puzzle::generate(
                    seed,
                )))))
            }
        })
    }
}
