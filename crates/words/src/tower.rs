//! The wording of towers.

use tantalizer_notation::tower::Puzzle;

use crate::Text;

/// A puzzle's size.
pub fn size(puzzle: &Puzzle) -> Text {
    puzzle.size().into()
}
