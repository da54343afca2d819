//! Nine-colour sets as people know them: with a title, and colours that have names.

pub mod library;
pub mod link;
pub mod text;

use tantalizer::nine::{COLOURS, Pieces, RuleError, Set, Shape};

use crate::colour::{self, Colour, Sketch};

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

/// The word for a shape, in text and on screen.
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
        Self::numbered(format!("Nine colours, no. {seed}"), &tantalizer::nine::generate(seed))
    }

    /// Its title, or something to call it if it has none.
    pub fn name(&self) -> &str {
        if self.title.is_empty() { "Untitled set" } else { &self.title }
    }

    /// Its kind in words, such as "13 pieces, bent tricube".
    pub fn size(&self) -> String {
        format!("13 pieces, {} tricube", shape_name(self.pieces.shape))
    }

    /// A piece in words, such as "dicube 4–7".
    pub fn piece_name(&self, piece: usize) -> String {
        let symbols: Vec<&str> =
            self.pieces.piece(piece).iter().map(|&it| self.colours[it].symbol.as_str()).collect();
        format!("{} {}", if piece == 0 { "tricube" } else { "dicube" }, symbols.join("–"))
    }

    /// The set, or a sentence on the rule that the pieces break.
    pub fn set(&self) -> Result<Set, String> {
        let name = |colour: usize| &self.colours[colour].name;
        Set::new(self.pieces).map_err(|broken| match broken {
            RuleError::OneColour { piece, colour } => {
                format!(
                    "No piece may repeat a colour, but {} has {} twice.",
                    self.piece_name(piece),
                    name(colour)
                )
            }
            RuleError::GivenTwice { second, .. } => {
                format!(
                    "No two dicubes may be alike, but {} is there twice.",
                    self.piece_name(second)
                )
            }
            RuleError::NotThree { .. } => {
                let uneven = (0..COLOURS).filter(|&colour| self.pieces.cubes_of(colour) != 3);
                let counts: Vec<String> = uneven
                    .take(3)
                    .map(|it| format!("{} is on {}", name(it), self.pieces.cubes_of(it)))
                    .collect();
                format!("Each colour must be on three cubes, but {}.", counts.join(" and "))
            }
            other => other.to_string(),
        })
    }
}
