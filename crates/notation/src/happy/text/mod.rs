//! Drawings of pieces, in and out.
//!
//! The lines of a text become [`rows`] of marks. In a [`frame`], each piece has a mark of its own.
//! In any other [`drawing`], one mark is a full cell, and the pieces are [`cut`] apart by place.
//! Nothing says which mark that is, or how large a piece is, but a piece's middle is always full.

mod cut;
mod drawing;
mod frame;
mod listing;
mod row;
mod rows;

use tantalizer::happy::{PIECES, Piece};

use super::Puzzle;
use crate::text::document::{self, Document, VERSION, VERSION_COMMENT};
use crate::text::{Notes, ReadError};

const KIND: &str = "happy";
const KEYS: &[&str] = &["title"];

/// Six pieces, and what was assumed in reading them. They may not make a set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The pieces.
    pub puzzle: Puzzle,
    /// A sentence for each thing that was assumed or skipped.
    pub notes: Vec<String>,
}

/// Whether a text says that it is a Happy Cube or, saying nothing, is a drawing of pieces.
pub fn claims(text: &str) -> bool {
    Document::parse(text, KEYS).is_ok_and(|document| match document.kind {
        Some(kind) => kind.text == KIND,
        None => rows::of(text, &document, &mut Notes::default()).is_ok_and(|rows| {
            drawing::is_plain(&rows)
                || frame::is_plain(&rows)
                || pieces(&rows, &mut Notes::default()).is_ok()
        }),
    })
}

/// Reads six pieces.
///
/// ```
/// let row = |cells: &str| [cells; 6].join(" ") + "\n";
/// let text = ["#.#.", "####", ".##.", ".#.."].map(row).concat();
/// let pieces = tantalizer_notation::happy::text::read(&text)?.puzzle.pieces;
/// assert!(pieces[5].has(0, 0) && !pieces[5].has(0, 1));
/// # Ok::<(), tantalizer_notation::text::ReadError>(())
/// ```
pub fn read(text: &str) -> Result<Reading, ReadError> {
    let (document, mut notes) = (Document::parse(text, KEYS)?, Notes::default());
    let rows = rows::of(text, &document, &mut notes)?;
    // A row with a word in it is skipped, and that may be the fault.
    let pieces = pieces(&rows, &mut notes).map_err(|ReadError { line, cause }| ReadError {
        line,
        cause: [&[cause], &notes.0[..]].concat().join(" "),
    })?;
    let title = document::title(document.setting("title").map_or("", |line| line.text), &mut notes);
    Ok(Reading { puzzle: Puzzle { title, pieces }, notes: notes.0 })
}

fn pieces(rows: &[row::Row], notes: &mut Notes) -> Result<[Piece; PIECES], ReadError> {
    match frame::marks(rows) {
        Some(marks) => frame::read(rows, &marks),
        None => drawing::read(rows, notes),
    }
}

/// The text of a puzzle. [`read`] gives the same puzzle back.
pub fn write(Puzzle { title, pieces }: &Puzzle) -> String {
    let mut lines = vec![KIND.into(), format!("{VERSION_COMMENT}{VERSION}")];
    if !title.is_empty() {
        lines.push(format!("title: {title}"));
    }
    let side = pieces[0].side();
    let drawn = |piece: &Piece, row: usize| -> String {
        (0..side).map(|column| if piece.has(row, column) { '#' } else { '.' }).collect()
    };
    lines.extend((0..side).map(|row| pieces.each_ref().map(|piece| drawn(piece, row)).join(" ")));
    lines.join("\n") + "\n"
}

/// The first row in which a square's middle has an empty cell.
fn hole(side: usize, full: &dyn Fn(usize, usize) -> bool) -> Option<usize> {
    (1..side - 1).find(|&row| (1..side - 1).any(|column| !full(row, column)))
}

fn holed(line: usize, piece: &str) -> ReadError {
    ReadError::at(line, format!("piece {piece} has a hole. Only cells on its rim may be empty."))
}

/// The side of the cube whose shell has about this many cells.
fn side_for(cells: usize) -> usize {
    let shell = |side: usize| side.pow(3) - (side - 2).pow(3);
    Piece::SIDES.min_by_key(|&side| shell(side).abs_diff(cells)).unwrap_or(*Piece::SIDES.start())
}
