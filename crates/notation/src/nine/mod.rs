//! Nine-colour sets as people know them: with a title, and colours that have names.

pub mod library;
pub mod link;
pub mod text;

use tantalizer::nine::{COLOURS, Pieces, RuleError, Set, Shape};

use crate::colour::{self, Colour, Sketch};
use crate::title::GivenTitle;

/// Thirteen pieces with their title and colours. While they are being edited they may break a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// One line of at most [`MAX_TITLE`](crate::MAX_TITLE) characters. It may be empty.
    pub title: String,
    /// Exactly nine.
    pub colours: Vec<Colour>,
    /// The pieces. Their colours are below nine.
    pub pieces: Pieces,
}

/// The paper's colours: the numbers 1 to 9.
fn numbered_colours() -> Vec<Colour> {
    let number = |number: usize| Sketch { symbol: number.to_string(), ..Sketch::default() };
    colour::complete((1..=COLOURS).map(number).collect())
}

/// The keyword for a shape in puzzle text.
pub(crate) fn shape_name(shape: Shape) -> &'static str {
    match shape {
        Shape::Straight => "straight",
        Shape::Bent => "bent",
    }
}

impl Puzzle {
    /// A set in the colours 1 to 9.
    pub fn numbered(title: String, set: &Set) -> Self {
        Self { title, colours: numbered_colours(), pieces: *set.pieces() }
    }

    /// A new set that can be solved, titled with its seed.
    pub fn generate(seed: u64) -> Self {
        Self::numbered(GivenTitle::Nine { seed }.to_string(), &tantalizer::nine::generate(seed))
    }

    /// The first set of a class in Farhi's table, titled with its number there.
    pub fn of_class(number: usize, set: &Set) -> Self {
        Self::numbered(GivenTitle::Class { number: number as u64 }.to_string(), set)
    }

    /// The set, or the rule that the pieces break.
    pub fn set(&self) -> Result<Set, RuleError> {
        Set::new(self.pieces)
    }
}
