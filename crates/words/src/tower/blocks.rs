//! Lists of blocks, and how one block stands.

use tantalizer::Placement;
use tantalizer_notation::tower::Puzzle;

use super::sides::{hidden_names, on_side, side_name};
use crate::{Text, text};

/// A list names this many blocks, and counts the rest.
const MOST_LISTED: usize = 11;

/// Such as "1, 2 and 5", from blocks that count from 0.
pub fn all_blocks(blocks: &[usize]) -> Text {
    Text::all_of(numbers(blocks))
}

/// Such as "1, 2 or 5", from blocks that count from 0.
pub fn one_of_blocks(blocks: &[usize]) -> Text {
    Text::one_of(numbers(blocks))
}

fn numbers(blocks: &[usize]) -> impl Iterator<Item = Text> {
    let count = blocks.len().saturating_sub(MOST_LISTED);
    let rest = (count > 0).then(|| text!(tower_more_blocks, count));
    blocks.iter().take(MOST_LISTED).map(|block| Text::from(block + 1)).chain(rest)
}

/// A list such as "red on the left and blue in front", which is enough to say how a block stands.
pub fn showing(puzzle: &Puzzle, block: usize, placement: Placement) -> Text {
    let solid = puzzle.tower.solid();
    let sides = if solid.has_few_maps() { solid.sides() / 2 } else { 3 };
    Text::all_of((0..sides).map(|side| {
        let colour = puzzle.colour_of(block, solid.face_on(placement, side));
        text!(tower_colour_on_side, colour, on_side = on_side(solid, side))
    }))
}

/// Every face of a placed block, for someone who cannot see it.
pub fn describe_block(puzzle: &Puzzle, block: usize, placement: Placement) -> Text {
    let solid = puzzle.tower.solid();
    let sides =
        (0..solid.sides()).map(|side| (side_name(solid, side), solid.face_on(placement, side)));
    let hidden = hidden_names(solid).into_iter().zip(solid.hidden(placement));
    let faces = sides.chain(hidden).map(|(place, face)| {
        text!(tower_place_and_colour, place, colour = puzzle.colour_of(block, face))
    });
    text!(tower_block_described, block = block + 1, faces = Text::commas(faces))
}
