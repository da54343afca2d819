//! What the solids are called.

use tantalizer::Solid;
use tantalizer_notation::tower::Puzzle;

use crate::{Text, text};

/// A keyword for a message to choose by, such as `cube`.
pub fn solid_keyword(solid: Solid) -> Text {
    Text::verbatim(solid.name())
}

/// Such as "octahedron".
pub fn solid_name(solid: Solid) -> Text {
    text!(tower_solid, solid = solid_keyword(solid))
}

/// Such as "octahedra".
pub fn solid_plural(solid: Solid) -> Text {
    text!(tower_solids, solid = solid_keyword(solid))
}

/// Such as "1 cube" or "6 octahedra".
pub fn solid_count(solid: Solid, count: usize) -> Text {
    text!(tower_solid_count, solid = solid_keyword(solid), count)
}

/// A puzzle's size, such as "6 octahedra".
pub fn size(puzzle: &Puzzle) -> Text {
    solid_count(puzzle.tower.solid(), puzzle.tower.height())
}
