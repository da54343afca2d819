//! Reads puzzle text of any family.

use crate::link::Link;
use crate::text::{Note, ReadError, Refusal};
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

/// Why a text is not a puzzle, in the terms of the family that it is most like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// TRANSITION
    Prose(String),
    /// It is not a digit riddle.
    Digit(digit::text::Cause),
}

impl From<digit::text::Cause> for Cause {
    fn from(cause: digit::text::Cause) -> Self {
        Self::Digit(cause)
    }
}

impl Reading {
    /// Reads puzzle text. An `order` overrides what it says about the faces of a tower's blocks.
    pub fn of(text: &str, order: Option<&FaceOrder>) -> Result<Self, Refusal<Cause>> {
        let prose =
            |ReadError { line, cause }| Refusal { line, cause: Cause::Prose(cause), hint: None };
        let unused = order.map(|_| "The face order was not used: this is not a tower.".to_owned());
        if digit::text::claims(text) {
            let mut reading = digit::text::read(text).map_err(Refusal::widen)?;
            reading.notes.extend(order.map(|_| Note::OrderNotForFamily));
            Ok(Self::Digit(reading))
        } else if happy::text::claims(text) {
            let mut reading = happy::text::read(text).map_err(prose)?;
            reading.notes.extend(unused);
            Ok(Self::Happy(reading))
        } else if nine::text::claims(text) {
            let mut reading = nine::text::read(text).map_err(prose)?;
            reading.notes.extend(unused);
            Ok(Self::Nine(reading))
        } else {
            tower::text::read(text, order).map(Self::Tower).map_err(prose)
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
    pub fn notes(&self) -> Vec<Note> {
        match self {
            Self::Tower(reading) => reading.notes.iter().cloned().map(Note::Prose).collect(),
            Self::Nine(reading) => reading.notes.iter().cloned().map(Note::Prose).collect(),
            Self::Happy(reading) => reading.notes.iter().cloned().map(Note::Prose).collect(),
            Self::Digit(reading) => reading.notes.clone(),
        }
    }
}
