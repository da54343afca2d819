//! Requests about Happy Cubes. Each takes milliseconds, so none is done in slices.

mod analysis;

use serde::{Deserialize, Serialize};
use tantalizer::happy::{Difficulty, Piece};
use tantalizer_notation::happy::Puzzle;
use tantalizer_notation::link::Link;

use crate::Refusal;
use crate::fragment::Linked;
pub use analysis::AnalysisData;

/// Something to work out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// The greedy tree and the indicators of a set.
    Analyse {
        /// The set.
        #[serde(with = "crate::fragment")]
        puzzle: Puzzle,
    },
    /// A new set.
    Generate {
        /// How many cells wide its pieces are.
        side: usize,
        /// How hard it is.
        #[serde(with = "DifficultyData")]
        difficulty: Difficulty,
        /// Which one.
        seed: u64,
    },
}

/// The answer to the [`Request`] of the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// The analysis.
    Analyse(AnalysisData),
    /// The new set.
    Generate {
        /// It is titled with its seed.
        #[serde(with = "crate::fragment")]
        puzzle: Puzzle,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Difficulty")]
#[non_exhaustive]
enum DifficultyData {
    Easy,
    Medium,
    Hard,
}

impl Linked for Puzzle {
    fn to_link(&self) -> Link {
        self.clone().into()
    }

    fn from_link(link: Link) -> Option<Self> {
        if let Link::Happy(link) = link { Some(link.puzzle) } else { None }
    }
}

impl Request {
    pub(crate) fn answer(&self) -> Result<Answer, Refusal> {
        Ok(match *self {
            Self::Analyse { ref puzzle } => {
                let set = puzzle.set().map_err(|_| Refusal::BadPuzzle)?;
                Answer::Analyse(AnalysisData::of(&set.analyse()))
            }
            Self::Generate { side, difficulty, seed } => {
                let puzzle = Puzzle::generate(side, difficulty, seed).ok_or(Piece::SIDES)?;
                Answer::Generate { puzzle }
            }
        })
    }
}
