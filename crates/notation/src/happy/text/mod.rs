//! Drawings of pieces, in and out.
//!
//! The lines of a text become [`rows`] of marks. In a [`frame`], each piece has a mark of its own.
//! In any other [`drawing`], one mark is a full cell, and the pieces are [`cut`] apart by place or
//! are given by their [`rims`]. Nothing says which mark that is, or how large a piece is, but a
//! piece's middle is always full, and six pieces have as many cells as a cube.

mod cause;
mod cut;
mod drawing;
mod frame;
mod listing;
mod plain;
mod rims;
mod row;
mod rows;
mod square;

use tantalizer::happy::{PIECES, Piece};

pub use cause::Cause;
pub use plain::write;

use super::Puzzle;
use crate::text::document::Document;
use crate::text::{Kind, MAX_COLUMNS, Note, Refusal, is_number};

const KEYS: &[&str] = &["title"];

/// Six pieces, and what was assumed in reading them. They may not make a set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The pieces.
    pub puzzle: Puzzle,
    /// What was assumed or skipped.
    pub notes: Vec<Note>,
}

/// Whether a text says that it is a Happy Cube or, saying nothing, is a drawing of pieces.
pub fn claims(text: &str) -> bool {
    Document::parse(text, KEYS).is_ok_and(|document| match document.kind() {
        Some(kind) => kind == Kind::Happy,
        None => rows::of(text, &document, &mut Vec::new()).is_ok_and(|rows| {
            rows.iter().all(|row| row.visible().count() <= MAX_COLUMNS)
                && (drawing::is_plain(&rows)
                    || frame::is_plain(&rows)
                    || pieces(&rows, &mut Vec::new()).is_ok())
        }),
    })
}

/// Whether a text gives each piece as one number, such as `0x5A3C` or `23100`. Six of those would
/// pass for a cube's faces.
pub(crate) fn has_rims_as_numbers(text: &str) -> bool {
    let words = text.split(|it: char| !it.is_ascii_alphanumeric());
    let is_rim = |word: &&str| {
        let digits = word.strip_prefix("0x").unwrap_or(word);
        (3..=5).contains(&digits.len()) && digits.bytes().all(|it| it.is_ascii_hexdigit())
    };
    // `1234` and `ABCD` may be tetrahedra, and `f00` a colour.
    let is_telling = |word: &&&str| {
        word.starts_with("0x")
            || word.contains(char::is_numeric) && word.len() + usize::from(!is_number(word)) > 4
    };
    let rims: Vec<&str> = words.filter(is_rim).take(PIECES + 1).collect();
    rims.len() == PIECES && rims.iter().filter(is_telling).count() >= PIECES / 2
}

/// Whether a text that no reader takes may hold pieces all the same: it speaks of them, or has a
/// program's bits for each, or rows of full and empty cells.
pub(crate) fn resembles(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let rows = |marks: [char; 2]| {
        let runs = text.split(|it| !marks.contains(&it));
        runs.filter(|run| run.len() > 3 && marks.iter().all(|&it| run.contains(it))).count()
    };
    text.contains("happy")
        || rows(['#', '.']).max(rows(['0', '1'])) >= 3 * PIECES
        || ["0x", "0b", "piece"].iter().any(|it| text.matches(it).count() >= PIECES)
}

/// Reads six pieces.
///
/// ```
/// let row = |cells: &str| [cells; 6].join(" ") + "\n";
/// let text = ["#.#.", "####", ".##.", ".#.."].map(row).concat();
/// let pieces = tantalizer_notation::happy::text::read(&text).unwrap().puzzle.pieces;
/// assert!(pieces[5].has(0, 0) && !pieces[5].has(0, 1));
/// ```
pub fn read(text: &str) -> Result<Reading, Refusal<Cause>> {
    let (document, mut notes) = (Document::parse(text, KEYS).map_err(Refusal::widen)?, Vec::new());
    if let Some(line) = document.body.first().filter(|line| line.text.starts_with("shape:")) {
        return Err(Refusal::at(line.number, Cause::Shape));
    }
    let pieces = if let Some(pieces) = plain::pieces(text) {
        pieces
    } else {
        let rows = rows::of(text, &document, &mut notes)?;
        // A row with a word in it is skipped, and that may be the fault.
        pieces(&rows, &mut notes).map_err(|it| Refusal { hint: notes.pop().map(Box::new), ..it })?
    };
    Ok(Reading { puzzle: Puzzle { title: document.title(&mut notes), pieces }, notes })
}

fn pieces(rows: &[row::Row], notes: &mut Vec<Note>) -> Result<[Piece; PIECES], Refusal<Cause>> {
    match frame::marks(rows) {
        Some(marks) => frame::read(rows, &marks),
        None => drawing::read(rows, notes),
    }
}
