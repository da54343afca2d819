//! The wording of nine-colour sets.

use tantalizer_notation::nine::Puzzle;

use crate::Text;

/// A puzzle's size.
pub fn size(puzzle: &Puzzle) -> Text {
    puzzle.size().into()
}
