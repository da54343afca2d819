//! Finds the rows of pieces in JSON or a program: lists of zeros and ones, or strings.

use super::row::{Row, Written};
use super::rows::has_words;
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
    let (mut rows, mut items) = (Vec::new(), Vec::<Item>::new());
    for &Line { number, text } in lines {
        let item = |text, quoted| Item { cell: Written { line: number, text }, quoted };
        let (mut string, mut in_word) = (None::<String>, false);
        for character in text.chars() {
            let goes_on = std::mem::take(&mut in_word);
            match (&mut string, QUOTES.contains(&character)) {
                (None, true) => string = Some(String::new()),
                (Some(inside), false) => inside.push(character),
                (Some(_), true) => items.extend(string.take().map(|it| item(it, true))),
                _ if OPENING.contains(&character) => {
                    take_strings(&mut items, &mut rows);
                    items.clear();
                }
                _ if CLOSING.contains(&character) || character == ';' => {
                    close(std::mem::take(&mut items), number, &mut rows);
                }
                _ if character == ',' || character.is_whitespace() => {}
                _ => {
                    in_word = true;
                    match items.last_mut().filter(|_| goes_on) {
                        Some(word) => word.cell.text.push(character),
                        None => items.push(item(character.into(), false)),
                    }
                }
            }
        }
    }
    take_strings(&mut items, &mut rows);
    rows
}

/// A word or a string in a list.
struct Item {
    cell: Written,
    quoted: bool,
}

fn is_row(marks: &str) -> bool {
    marks.chars().count() > 2 && !marks.contains(':')
}

/// A string of one character is a cell, and a longer one is a row, unless it is words.
fn take_strings(items: &mut Vec<Item>, rows: &mut Vec<Row>) {
    let strings = items.extract_if(.., |it| it.quoted && !it.cell.is_mark()).map(|it| it.cell);
    let drawn = strings.filter(|it| is_row(&it.text) && !has_words(&it.text));
    rows.extend(drawn.map(|it| Row::new(it.line, &it.text)));
}

fn close(mut items: Vec<Item>, line: usize, rows: &mut Vec<Row>) {
    let cells = |items: &[Item]| items.iter().map(|it| it.cell.clone()).collect::<Vec<_>>();
    if Written::are_spoilt_row(&cells(&items)) {
        return rows.push(Row::of_cells(cells(&items)));
    }
    take_strings(&mut items, rows);
    let marks: String = items.iter().map(|it| it.cell.text.as_str()).collect();
    rows.push(match is_row(&marks) {
        true if items.iter().all(|it| it.cell.is_mark()) => Row::of_cells(cells(&items)),
        true => Row::new(items[0].cell.line, &marks),
        false => Row::new(line, ""),
    });
}
