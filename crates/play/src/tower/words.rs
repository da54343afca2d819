// TRANSITION: this file goes. `tantalizer_words::tower` has the `Text` of `on_side`, `showing`,
// `pair_of_sides`, `hidden_names` and `describe_block` under the same names. For `big_number` use
// `Text::rounded_count`, and for `tallied`, `words::count::solutions` or `words::tower::maps`.

use tantalizer::{Placement, Solid};
use tantalizer_api::tower::{Figure, grouped};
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

/// What each of a solid's [hidden](Solid::hidden) places is called.
pub fn hidden_names(solid: Solid) -> Vec<String> {
    let ends = ["top", "bottom"].into_iter();
    match solid.faces() - solid.sides() {
        1 => vec!["base".into()],
        2 => ends.map(Into::into).collect(),
        all => ends.flat_map(|end| (1..=all / 2).map(move |at| format!("{end} {at}"))).collect(),
    }
}

/// Every face of a placed block, for someone who cannot see it.
pub fn describe_block(puzzle: &Puzzle, block: usize, placement: Placement) -> String {
    let solid = puzzle.tower.solid();
    let sides =
        (0..solid.sides()).map(|side| (solid.side_name(side), solid.face_on(placement, side)));
    let names = hidden_names(solid);
    let ends = names.iter().map(String::as_str).zip(solid.hidden(placement));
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

/// Such as "1 map" or "at least 1.9 × 10⁵⁴ solutions".
pub fn tallied(figure: &Figure, noun: &str) -> String {
    figure.of(noun).replacen(&grouped(&figure.digits), &big_number(&figure.digits), 1)
}
