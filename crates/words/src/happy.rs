//! The wording of Happy Cubes.

use tantalizer_notation::happy::Puzzle;

use crate::Text;

/// A puzzle's size.
pub fn size(puzzle: &Puzzle) -> Text {
    puzzle.size().into()
}
