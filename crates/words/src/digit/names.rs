//! What faces, digits, twists and properties are called.

use tantalizer::digit::{Cube, Kind, Line, Mark, Property, Twist};
use tantalizer_notation::digit::keywords::FACE_WORDS;

use crate::{Text, text};

/// Such as "top".
pub fn face(face: usize) -> Text {
    text!(digit_face, face = Text::verbatim(FACE_WORDS[face]))
}

/// Such as "an 8".
pub fn digit(digit: u8) -> Text {
    mark(Mark { digit, turns: 0 })
}

/// Such as "an 8" or "a 4 upside down".
pub fn mark(Mark { digit, turns }: Mark) -> Text {
    let digit = text!(digit_digit, digit = Text::count(digit));
    text!(digit_mark, digit, turns = Text::count(turns % 4))
}

/// Such as "The top face: a 6 upside down".
pub fn describe_face(cube: &Cube, at: usize) -> Text {
    if let Some(written) = cube[at] {
        text!(digit_face_written, face = face(at), mark = mark(written))
    } else {
        text!(digit_face_blank, face = face(at))
    }
}

/// Such as "first", from a place that counts from 0.
pub fn ordinal(index: usize) -> Text {
    let number = index + 1;
    let last = if number / 10 % 10 == 1 { 0 } else { number % 10 };
    text!(digit_ordinal, number = Text::count(number), last = Text::count(last))
}

/// A keyword for a message to choose by, and also the face that the twist is named for.
pub(super) fn twist_keyword(twist: Twist) -> Text {
    Text::verbatim(FACE_WORDS[2 + twist as usize])
}

/// A label, such as "Left twist".
pub fn twist(twist: Twist) -> Text {
    text!(digit_twist, twist = twist_keyword(twist))
}

/// Such as "not a multiple of 7".
pub fn property(Property { kind, negated }: Property) -> Text {
    let sense = Text::verbatim(if negated { "not" } else { "is" });
    match kind {
        Kind::Square => text!(digit_square, sense),
        Kind::TwiceSquare => text!(digit_twice_square, sense),
        Kind::Cube => text!(digit_cube_number, sense),
        Kind::Prime => text!(digit_prime, sense),
        Kind::Triangular => text!(digit_triangular, sense),
        Kind::Palindrome => text!(digit_palindrome, sense),
        Kind::MultipleOf(number) => text!(digit_multiple_of, sense, number),
        Kind::Equals(number) => text!(digit_equal_to, sense, number),
        _ => text!(digit_any_number, sense),
    }
}

/// The same for a menu, which leaves out any number.
pub fn kind(kind: Kind) -> Text {
    match kind {
        Kind::MultipleOf(_) => text!(digit_menu_multiple_of),
        Kind::Equals(_) => text!(digit_menu_equal_to),
        _ => property(kind.into()),
    }
}

/// Such as "a square and a multiple of 7".
pub fn properties(line: &Line) -> Text {
    Text::all_of(line.properties().iter().map(|&it| property(it)))
}

#[test]
fn ordinals_have_their_endings() {
    let found = [0, 5, 6, 10, 11, 20, 21, 22, 100, 112].map(|it| ordinal(it).to_string());
    assert_eq!(found.join(" "), "first sixth 7th 11th 12th 21st 22nd 23rd 101st 113th");
}
