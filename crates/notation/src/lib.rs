//! Puzzle text and links, in and out, and the library of ready puzzles.

pub mod backup;
pub mod build;
pub mod colour;
pub mod day;
pub mod digit;
pub mod entry;
mod family;
pub mod happy;
pub mod homework;
pub mod ladder;
mod library;
pub mod link;
pub mod nine;
pub mod reading;
pub mod results;
pub mod saved;
pub mod shelf;
pub mod talk;
pub mod text;
pub mod title;
pub mod tower;

pub use family::Family;
pub use reading::Reading;
pub use title::changed_title;

/// The most characters in a title.
pub const MAX_TITLE: usize = 120;

/// Someone's words as one line: no control characters, and single spaces between words.
pub fn one_line(text: &str) -> String {
    let apart =
        |it: char| it.is_whitespace() || it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}');
    text.split(apart).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Someone's words as one line of at most this many characters.
pub fn clipped(text: &str, most: usize) -> String {
    one_line(&one_line(text).chars().take(most).collect::<String>())
}
