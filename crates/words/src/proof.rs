//! The cases of a proof that a tower has no solution.

use tantalizer_api::tower::Argument;
use tantalizer_notation::tower::Puzzle;

use crate::tower::{self, all_blocks, one_of_blocks};
use crate::{Text, text};

/// What one case shows, in a sentence or two.
pub fn argument(argument: &Argument, puzzle: &Puzzle) -> Text {
    match *argument {
        Argument::Components { first, last, count } if last - first + 1 == count => {
            text!(lesson_proof_all_components, count)
        }
        Argument::Components { first, last, count } => {
            text!(lesson_proof_some_components, count, first = first + 1, last = last + 1)
        }
        Argument::SharedEdges { component, ref others } => {
            let (component, others) = (component + 1, one_of_blocks(others));
            text!(lesson_proof_shared_edges, component, others)
        }
        Argument::OneAvoids { component, other } => {
            text!(lesson_proof_one_avoids, component = component + 1, other = other + 1)
        }
        Argument::AvoidersOverlap { component, ref others } => {
            let (component, others) = (component + 1, all_blocks(others));
            text!(lesson_proof_avoiders_overlap, component, others)
        }
        Argument::NotNeighbours { map, maps, block } => {
            text!(lesson_proof_not_neighbours, map = map + 1, maps, block = block + 1)
        }
        Argument::UnevenTwists { map, maps } => {
            text!(lesson_proof_uneven_twists, map = map + 1, maps)
        }
        Argument::DeadEnd { colours, by_block } => {
            let [from, to] = colours.map(|colour| &puzzle.colours[colour]);
            by_block.map_or_else(
                || text!(lesson_proof_dead_end, from, to),
                |block| text!(lesson_proof_dead_end_by, from, to, block = block + 1),
            )
        }
        Argument::TooManyCases { most } => text!(lesson_proof_too_many, most),
        Argument::Conclusion { reason } => {
            Text::sentences([tower::reason(reason, puzzle), text!(lesson_proof_conclusion)])
        }
    }
}
