//! Why a tower has no solution.

use serde::{Deserialize, Serialize};
use tantalizer::tower;

/// A [`tower::Reason`] as plain data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the solver's type describes each")]
pub enum Reason {
    TooFewColours { colours: usize },
    RareColour { colour: usize, faces: usize },
    NoComponent,
    ComponentsOverlap { most: usize },
    NoMapFits,
    Exhausted,
}

impl From<tower::Reason> for Reason {
    fn from(reason: tower::Reason) -> Self {
        match reason {
            tower::Reason::TooFewColours { colours } => Self::TooFewColours { colours },
            tower::Reason::RareColour { colour, faces } => Self::RareColour { colour, faces },
            tower::Reason::NoComponent => Self::NoComponent,
            tower::Reason::ComponentsOverlap { most } => Self::ComponentsOverlap { most },
            tower::Reason::NoMapFits => Self::NoMapFits,
            _ => Self::Exhausted,
        }
    }
}
