//! What the searches find out about a tower.

use tantalizer::tower::Reason;
use tantalizer_api::Count;
use tantalizer_notation::tower::Puzzle;

use crate::count::bound;
use crate::{Text, text};

/// Why a puzzle has no solution, in a sentence for a student to follow.
pub fn reason(reason: Reason, puzzle: &Puzzle) -> Text {
    let (blocks, sides) = (puzzle.tower.height(), puzzle.tower.solid().sides());
    match reason {
        Reason::TooFewColours { colours } => text!(tower_too_few_colours, blocks, colours),
        Reason::RareColour { colour, faces } => {
            text!(tower_rare_colour, sides, colour = &puzzle.colours[colour], faces)
        }
        Reason::NoComponent => text!(tower_no_component),
        Reason::ComponentsOverlap { most } => {
            text!(tower_components_overlap, needed = sides / 2, most)
        }
        Reason::NoMapFits => text!(tower_no_map_fits),
        _ => text!(tower_exhausted),
    }
}

/// Such as "1 map" or "at least 1,200 maps".
pub fn maps(count: &Count) -> Text {
    text!(tower_count_maps, bound = bound(count), count = Text::rounded_count(&count.digits))
}
