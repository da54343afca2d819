//! Reads someone's text as a puzzle.

use serde::{Deserialize, Serialize};
use tantalizer_notation::Reading;
use tantalizer_notation::reading::{Cause, Choice, Options};
use tantalizer_notation::text::{Note, Refusal};
use tantalizer_notation::tower::text::{FaceOrder, OrderSource, Suggestion};

/// A text to read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// As it was typed, or as its files decode.
    pub text: String,
    /// What the user has said about it.
    pub options: Options,
}

/// What it was read as.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// One puzzle.
    Read {
        /// The fragment of its link.
        puzzle: String,
        /// How it was read.
        assumptions: Assumptions,
    },
    /// No puzzle, or not just one.
    Refused {
        /// Why.
        refusal: Refusal<Cause>,
        /// The readings that fit, if it is only a doubt.
        alternatives: Vec<Alternative>,
    },
}

/// What was assumed or noticed in reading a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assumptions {
    /// For a tower, the order in which its faces were read, and where that came from.
    pub order: Option<(FaceOrder, OrderSource)>,
    /// Colours that look mistyped.
    pub suggestions: Vec<Suggestion>,
    /// Anything else.
    pub notes: Vec<Note>,
}

/// One way to read a doubtful text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Alternative {
    /// What the user would have to say.
    pub choice: Choice,
    /// The fragment of the link to the puzzle that it would give.
    pub puzzle: String,
}

impl Request {
    /// The request as it is after a choice.
    pub fn after(&self, choice: &Choice) -> Self {
        let mut options = self.options.clone();
        choice.apply(&mut options);
        Self { text: choice.applied_to(&self.text), options }
    }

    pub(crate) fn answer(&self) -> Answer {
        match Reading::with(&self.text, &self.options) {
            Ok(reading) => {
                let mut assumptions =
                    Assumptions { notes: reading.notes().into(), ..Assumptions::default() };
                if let Reading::Tower(tower) = &reading {
                    assumptions.order = Some((tower.order.clone(), tower.order_source));
                    assumptions.suggestions.clone_from(&tower.suggestions);
                }
                Answer::Read { puzzle: reading.link().fragment(), assumptions }
            }
            Err(refusal) => {
                let alternatives = refusal.choices().into_iter().filter_map(|choice| {
                    Some(Alternative { puzzle: self.after(&choice).preview()?, choice })
                });
                Answer::Refused { alternatives: alternatives.collect(), refusal }
            }
        }
    }

    /// The puzzle that it gives, with the first choice for one further doubt.
    fn preview(&self) -> Option<String> {
        let read = |request: &Self| Reading::with(&request.text, &request.options);
        let settle = |refusal: Refusal<Cause>| read(&self.after(refusal.choices().first()?)).ok();
        Some(read(self).map_or_else(settle, Some)?.link().fragment())
    }
}
