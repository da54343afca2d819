//! Puzzle text and links, in and out, and the library of ready puzzles.

pub mod colour;
pub mod homework;
pub mod link;
pub mod shelf;
pub mod text;
pub mod tower;

/// The most characters in a title.
pub const MAX_TITLE: usize = 120;

/// Someone's words as one line: no control characters, and single spaces between words.
pub fn one_line(text: &str) -> String {
    let apart =
        |it: char| it.is_whitespace() || it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}');
    text.split(apart).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
