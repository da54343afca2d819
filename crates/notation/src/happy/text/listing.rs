//! Finds the rows of pieces in JSON or a program: lists of zeros and ones, or strings.

use super::rows::{Row, has_words};
use crate::text::document::Line;

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// Whether a line opens a list. A pair of brackets with nothing in it is a drawn cell.
pub fn starts(line: &str) -> bool {
    let opens = |rest: &str| {
        let rest = rest.trim_start();
        rest.is_empty()
            || rest.starts_with(OPENING)
            || rest.starts_with(QUOTES)
            || rest.starts_with(['0', '1']) && rest[1..].starts_with([',', ' '])
    };
    line.split(OPENING).skip(1).any(opens)
}

/// A row for each innermost list or string, and a break after each list of rows.
pub fn rows(lines: &[Line]) -> Vec<Row> {
    let (mut rows, mut marks) = (Vec::new(), String::new());
    for &Line { number, text } in lines {
        let mut string = None::<String>;
        let mut end_row = |marks: &str, closes: bool| {
            let is_row = marks.chars().count() > 2 && !marks.contains(':');
            if is_row || closes {
                rows.push(Row::new(number, if is_row { marks } else { "" }));
            }
        };
        for character in text.chars() {
            match (&mut string, QUOTES.contains(&character)) {
                (None, true) => string = Some(String::new()),
                (Some(inside), false) => inside.push(character),
                (Some(inside), true) => {
                    // A string of one character is a cell, and a longer one is a row.
                    match inside.chars().count() {
                        1 => marks.push_str(inside),
                        _ if has_words(inside) => {}
                        _ => end_row(inside, false),
                    }
                    string = None;
                }
                (None, false) if OPENING.contains(&character) => marks.clear(),
                (None, false) if CLOSING.contains(&character) || character == ';' => {
                    end_row(&std::mem::take(&mut marks), true);
                }
                (None, false) if character == ',' || character.is_whitespace() => {}
                (None, false) => marks.push(character),
            }
        }
    }
    rows
}
