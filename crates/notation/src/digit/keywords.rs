//! The keywords of riddle text and of JSON reports. They are the same in every language.

use std::ops::RangeInclusive;

use tantalizer::digit::{FACES, Kind, Property, Step};

/// The faces, as the cube is held at the start.
pub const FACE_WORDS: [&str; FACES] = ["front", "back", "left", "right", "top", "bottom"];

/// The highest number that a property may mention.
pub const MAX_NUMBER: u32 = 999_999;

/// Each kind of number, with `number` where it takes one. Links store a kind as its place here.
pub fn kinds(number: u32) -> [Kind; 9] {
    [
        Kind::Square,
        Kind::TwiceSquare,
        Kind::Cube,
        Kind::Prime,
        Kind::Triangular,
        Kind::Palindrome,
        Kind::MultipleOf(number),
        Kind::Equals(number),
        Kind::Any,
    ]
}

/// The number that a kind mentions.
pub fn number_in(kind: Kind) -> Option<u32> {
    match kind {
        Kind::MultipleOf(number) | Kind::Equals(number) => Some(number),
        _ => None,
    }
}

/// Its place in [`kinds`].
pub fn place_of(kind: Kind) -> usize {
    kinds(number_in(kind).unwrap_or(0)).iter().take_while(|&&it| it != kind).count()
}

/// The word for each of the [`kinds`]. Any number follows it.
pub(super) const KIND_WORDS: [&str; 9] = [
    "square",
    "twice-square",
    "cube",
    "prime",
    "triangular",
    "palindrome",
    "multiple-of",
    "equals",
    "any",
];

/// The numbers that a kind may mention, if it mentions one.
pub fn numbers_allowed(kind: Kind) -> RangeInclusive<u32> {
    u32::from(matches!(kind, Kind::MultipleOf(_)))..=MAX_NUMBER
}

/// Such as `not-multiple-of-7`.
pub(super) fn property_word(Property { kind, negated }: Property) -> String {
    let number = number_in(kind).map(|it| format!("-{it}")).unwrap_or_default();
    format!("{}{}{number}", if negated { "not-" } else { "" }, KIND_WORDS[place_of(kind)])
}

/// A twist is named for where the front face goes.
pub(super) fn step_word(step: Step) -> &'static str {
    match step {
        Step::Look => "look",
        Step::Twist(twist) => FACE_WORDS[2 + twist as usize],
        Step::Home => "home",
        _ => "fresh",
    }
}
