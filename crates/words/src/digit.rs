//! The wording of digit riddles.

use tantalizer_notation::digit::Puzzle;

use crate::Text;

/// A puzzle's size.
pub fn size(puzzle: &Puzzle) -> Text {
    puzzle.size().into()
}
