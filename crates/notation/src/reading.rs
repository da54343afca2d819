//! Reads puzzle text of any family.

use crate::link::Link;
use crate::text::ReadError;
use crate::tower::text::FaceOrder;
use crate::{digit, happy, nine, tower};

/// A puzzle of any family, and what was assumed in reading it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    /// A tower.
    Tower(tower::text::Reading),
    /// A nine-colour set.
    Nine(nine::text::Reading),
    /// A Happy Cube.
    Happy(happy::text::Reading),
    /// A digit riddle.
    Digit(digit::text::Reading),
}

impl Reading {
    /// Reads puzzle text. An `order` overrides what it says about the faces of a tower's blocks.
    pub fn of(text: &str, order: Option<&FaceOrder>) -> Result<Self, ReadError> {
        let unused = order.map(|_| "The face order was not used: this is not a tower.".to_owned());
        if digit::text::claims(text) {
            let mut reading = digit::text::read(text)?;
            reading.notes.extend(unused);
            Ok(Self::Digit(reading))
        } else if happy::text::claims(text) {
            let mut reading = happy::text::read(text)?;
            reading.notes.extend(unused);
            Ok(Self::Happy(reading))
        } else if nine::text::claims(text) {
            let mut reading = nine::text::read(text)?;
            reading.notes.extend(unused);
            Ok(Self::Nine(reading))
        } else {
            tower::text::read(text, order).map(Self::Tower)
        }
    }

    /// A link to the puzzle.
    pub fn link(&self) -> Link {
        match self {
            Self::Tower(reading) => reading.puzzle.clone().into(),
            Self::Nine(reading) => reading.puzzle.clone().into(),
            Self::Happy(reading) => reading.puzzle.clone().into(),
            Self::Digit(reading) => reading.puzzle.clone().into(),
        }
    }

    /// A sentence for each thing that was assumed or skipped.
    pub fn notes(&self) -> &[String] {
        match self {
            Self::Tower(reading) => &reading.notes,
            Self::Nine(reading) => &reading.notes,
            Self::Happy(reading) => &reading.notes,
            Self::Digit(reading) => &reading.notes,
        }
    }
}
