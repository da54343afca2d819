// TRANSITION: this file goes. `tantalizer_words::tower` has the `Text` of `on_side`, `showing`,
// `pair_of_sides`, `hidden_names` and `describe_block` under the same names. For `big_number` use
// `Text::rounded_count`, and for `tallied`, `words::count::solutions` or `words::tower::maps`.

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
        name if name.starts_with("side") => format!("on {name}"),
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
    let sides = if solid.has_few_maps() { solid.sides() / 2 } else { 3 };
    for side in 0..sides {
        let name = &puzzle.colour_of(block, solid.face_on(placement, side)).name;
        sentence = sentence.say(joiner(side, sides)).stress(name);
        sentence = sentence.say(format!(" {}", on_side(solid, side)));
    }
    sentence
}

/// Such as "the left and right sides": a side and the one opposite.
pub(super) fn pair_of_sides(solid: Solid, side: usize) -> String {
    let opposite = side + solid.sides() / 2;
    match solid.has_few_maps() {
        true => format!("the {} and {} sides", solid.side_name(side), solid.side_name(opposite)),
        false => format!("sides {} and {}", side + 1, opposite + 1),
    }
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
