//! The words for the parts of a riddle, in puzzle text and in English.

use tantalizer::digit::{FACES, Kind, Mark, Property, Step, Twist};

/// The faces, as the cube is held at the start.
pub const FACE_NAMES: [&str; FACES] = ["front", "back", "left", "right", "top", "bottom"];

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

/// For each of the [`kinds`]: its word in puzzle text, and its name in English. Any number follows.
pub const KIND_NAMES: [(&str, &str); 9] = [
    ("square", "a square"),
    ("twice-square", "twice a square"),
    ("cube", "a cube number"),
    ("prime", "a prime"),
    ("triangular", "a triangular number"),
    ("palindrome", "a palindrome"),
    ("multiple-of", "a multiple of"),
    ("equals", "equal to"),
    ("any", "any number"),
];

/// A property in puzzle text, such as `not-multiple-of-7`.
pub(crate) fn property_word(Property { kind, negated }: Property) -> String {
    let number = number_in(kind).map(|it| format!("-{it}")).unwrap_or_default();
    format!("{}{}{number}", if negated { "not-" } else { "" }, KIND_NAMES[place_of(kind)].0)
}

/// A property as it follows "is", such as "not a multiple of 7".
pub fn property_name(Property { kind, negated }: Property) -> String {
    let number = number_in(kind).map(|it| format!(" {it}")).unwrap_or_default();
    format!("{}{}{number}", if negated { "not " } else { "" }, KIND_NAMES[place_of(kind)].1)
}

/// A twist's word: where the front face goes.
pub fn twist_word(twist: Twist) -> &'static str {
    FACE_NAMES[2 + twist as usize]
}

/// A step's word in puzzle text.
pub(crate) fn step_word(step: Step) -> &'static str {
    match step {
        Step::Look => "look",
        Step::Twist(twist) => twist_word(twist),
        _ => "fresh",
    }
}

/// Such as "an 8" or "a 4 upside down".
pub fn mark_name(Mark { digit, turns }: Mark) -> String {
    let way = ["", " with its top to the right", " upside down", " with its top to the left"];
    format!("{} {digit}{}", if digit == 8 { "an" } else { "a" }, way[usize::from(turns % 4)])
}
