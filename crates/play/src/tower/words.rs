//! Phrases that several captions share.

use tantalizer::{Placement, Solid};
use tantalizer_api::tower::grouped;
use tantalizer_notation::tower::Puzzle;

use crate::Sentence;
use crate::sentence::joiner;

/// Such as "on the left" or "in front".
pub(super) fn on_side(solid: Solid, side: usize) -> String {
    match solid.side_name(side) {
        "front" => "in front".into(),
        name if name.starts_with("back") => format!("at the {name}"),
        name => format!("on the {name}"),
    }
}

/// Adds "red on the left and blue in front", which is enough to say how a block stands.
pub(super) fn showing(
    mut sentence: Sentence,
    puzzle: &Puzzle,
    block: usize,
    placement: Placement,
) -> Sentence {
    let solid = puzzle.tower.solid();
    for side in 0..solid.sides() / 2 {
        let name = &puzzle.colour_of(block, solid.face_on(placement, side)).name;
        sentence = sentence.say(joiner(side, solid.sides() / 2)).stress(name);
        sentence = sentence.say(format!(" {}", on_side(solid, side)));
    }
    sentence
}

/// Every face of a placed block, for someone who cannot see it.
pub fn describe_block(puzzle: &Puzzle, block: usize, placement: Placement) -> String {
    let solid = puzzle.tower.solid();
    let sides =
        (0..solid.sides()).map(|side| (solid.side_name(side), solid.face_on(placement, side)));
    let ends = [("top", solid.top(placement)), ("bottom", solid.opposite(solid.top(placement)))];
    let named =
        |(place, face): (&str, usize)| format!("{place} {}", puzzle.colour_of(block, face).name);
    format!("Block {}: {}.", block + 1, sides.chain(ends).map(named).collect::<Vec<_>>().join(", "))
}

/// Decimal digits with commas or, when there are too many to read, such as "1.9 × 10⁵⁴".
pub fn big_number(digits: &str) -> String {
    const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    if digits.len() <= 15 {
        return grouped(digits);
    }
    let power = (digits.len() - 1).to_string();
    let power: String = power.bytes().map(|it| SUPERSCRIPTS[usize::from(it - b'0')]).collect();
    format!("{}.{} × 10{power}", &digits[..1], &digits[1..2])
}
