//! Requests about nine-colour sets. Each takes a few milliseconds, so none is done in slices.

mod table;

use serde::{Deserialize, Serialize};
use tantalizer::nine::{Board, Classes, PIECES, Set};
use tantalizer_notation::nine::{Puzzle, text};

pub use table::{Table, TableRow};

/// Something to work out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// The class and the solutions of the set with this text.
    Solutions(String),
    /// Farhi's table.
    Table,
    /// The way to its 148 rows.
    Funnel,
    /// A new set from this seed, in decimal.
    Generate(String),
}

/// The answer to the [`Request`] of the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// The class, and each solution as the cells of its 27 cubes, piece by piece.
    Solutions(usize, Vec<Vec<usize>>),
    /// The table.
    Table(Table),
    /// How many selections, valid sets, sets in the reduced list and classes there are.
    Funnel(Vec<String>),
    /// The new set's text.
    Generate(String),
}

impl Request {
    pub(crate) fn answer(&self) -> Result<Answer, String> {
        Ok(match self {
            Self::Solutions(text) => {
                let set = text::read(text).map_err(|error| format!("{error:?}"))?.puzzle.set()?;
                let cells = |board: &Board| {
                    (0..PIECES).flat_map(|piece| board.cells(piece)).copied().collect()
                };
                let solutions = set.solutions().iter().map(|(_, board)| cells(board)).collect();
                Answer::Solutions(Classes::new().number_of(&set), solutions)
            }
            Self::Table => Answer::Table(Table::compute()),
            Self::Funnel => {
                let funnel = Classes::new().funnel();
                let counts = [funnel.selections, funnel.valid, funnel.reduced, funnel.classes];
                Answer::Funnel(counts.map(|count| count.to_string()).to_vec())
            }
            Self::Generate(seed) => Answer::Generate(text::write(&Puzzle::generate(
                seed.parse().map_err(|_| "A seed is a whole number.")?,
            ))),
        })
    }
}

/// A solution from [`Answer::Solutions`].
pub fn board_of(set: &Set, cells: &[usize]) -> Option<Board> {
    let (shape, (tricube, dicubes)) = (set.pieces().shape, cells.split_at_checked(3)?);
    let mut pieces = [tricube].into_iter().chain(dicubes.chunks(2)).enumerate();
    pieces.try_fold(Board::default(), |board, (piece, cells)| board.with(shape, piece, cells))
}
