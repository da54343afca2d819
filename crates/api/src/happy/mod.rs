//! Requests about Happy Cubes. Each takes milliseconds, so none is done in slices.

mod analysis;

use serde::{Deserialize, Serialize};
use tantalizer::happy::{Difficulty, Piece};
use tantalizer_notation::happy::Puzzle;

use crate::Fragment;
use crate::Refusal;
pub use analysis::AnalysisData;

/// Something to work out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// The greedy tree and the indicators of a set.
    Analyse {
        /// The set.
        puzzle: Fragment<Puzzle>,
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
        puzzle: Fragment<Puzzle>,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Difficulty")]
#[non_exhaustive]
pub(crate) enum DifficultyData {
    Easy,
    Medium,
    Hard,
}

impl Request {
    pub(crate) fn answer(&self) -> Result<Answer, Refusal> {
        Ok(match *self {
            Self::Analyse { ref puzzle } => {
                let set = puzzle.open()?.set().map_err(|_| Refusal::BadPuzzle)?;
                Answer::Analyse(AnalysisData::of(&set.analyse()))
            }
            Self::Generate { side, difficulty, seed } => {
                let puzzle = Puzzle::generate(side, difficulty, seed).ok_or(Piece::SIDES)?;
                Answer::Generate { puzzle: Fragment::of(&puzzle) }
            }
        })
    }
}
