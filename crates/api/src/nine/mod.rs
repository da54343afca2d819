//! Requests about nine-colour sets. Each takes a few milliseconds, so none is done in slices.

mod table;

use serde::{Deserialize, Serialize};
use tantalizer::nine::{Board, Classes, Funnel, PIECES, Shape};
use tantalizer_notation::nine::Puzzle;

use crate::Fragment;
use crate::Refusal;
pub use table::{Column, Table, TableRow};

/// Something to work out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// The class and the solutions of a set.
    Solutions {
        /// The set.
        puzzle: Fragment<Puzzle>,
    },
    /// Farhi's table.
    Table,
    /// The counts on the way to its 148 rows.
    SetCounts,
    /// A new set.
    Generate {
        /// Which one.
        seed: u64,
    },
}

/// The answer to the [`Request`] of the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// What the set comes to.
    Solutions {
        /// Its row of the table, from 1.
        class: usize,
        /// Every solution.
        solutions: Vec<Solution>,
    },
    /// The table.
    Table(Table),
    /// The counts.
    SetCounts(SetCounts),
    /// The new set.
    Generate {
        /// It is titled with its seed.
        puzzle: Fragment<Puzzle>,
    },
}

/// Where a solution has each piece, as the cell of each of its cubes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    tricube: Vec<usize>,
    dicubes: Vec<Vec<usize>>,
}

/// How many sets there are, under ever stricter rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SetCounts {
    /// The ways to choose twelve of the 36 dicubes.
    pub selections: u64,
    /// Those in which every colour is on three cubes.
    pub valid: u64,
    /// Those in the paper's reduced list.
    pub reduced: u64,
    /// The classes.
    pub classes: u64,
}

impl Request {
    pub(crate) fn answer(&self) -> Result<Answer, Refusal> {
        Ok(match self {
            Self::Solutions { puzzle } => {
                let set = puzzle.open()?.set().map_err(|_| Refusal::BadPuzzle)?;
                let solutions = set.solutions().iter().map(|(_, it)| Solution::of(it)).collect();
                Answer::Solutions { class: Classes::new().number_of(&set), solutions }
            }
            Self::Table => Answer::Table(Table::compute()),
            Self::SetCounts => {
                let Funnel { selections, valid, reduced, classes, .. } = Classes::new().funnel();
                Answer::SetCounts(SetCounts { selections, valid, reduced, classes })
            }
            Self::Generate { seed } => {
                Answer::Generate { puzzle: Fragment::of(&Puzzle::generate(*seed)) }
            }
        })
    }
}

impl Solution {
    fn of(board: &Board) -> Self {
        let cells = |piece| board.cells(piece).to_vec();
        Self { tricube: cells(0), dicubes: (1..PIECES).map(cells).collect() }
    }

    /// It as a board, if its pieces lie as a tricube of this shape and dicubes can.
    pub fn board(&self, shape: Shape) -> Option<Board> {
        let mut pieces = (0..PIECES).zip([&self.tricube].into_iter().chain(&self.dicubes));
        pieces.try_fold(Board::default(), |board, (piece, cells)| board.with(shape, piece, cells))
    }
}
