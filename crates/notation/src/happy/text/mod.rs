//! Drawings of pieces, in and out.
//!
//! A text's [`lines`] fall into parts, one for each file or set, and a part's lines become [`rows`] of
//! marks. Those are a [`frame`], in which each piece has a mark of its own, or a [`drawing`], in which
//! one mark is a full cell and the pieces are [`cut`] apart or given by their [`rims`]. The rows may
//! also be [`numbers`]. Nothing says which form it is, or how large a piece is, but a piece's middle
//! is always full, and six pieces have as many cells as a cube.

mod cause;
mod contents;
mod cut;
mod drawing;
mod frame;
pub(crate) mod likeness;
mod lines;
mod listing;
mod numbers;
mod parts;
mod rims;
mod row;
mod rows;
mod shape;
mod square;
mod write;

use tantalizer::happy::PIECES;

pub use cause::Cause;
pub(crate) use contents::Contents;
pub use shape::named as shape_named;
pub use write::write;

use super::Puzzle;
use crate::text::document::Document;
use crate::text::{Kind, MAX_COLUMNS, Noted, Refusal};
use lines::Lines;
use parts::lines_of;

const KEYS: &[&str] = &["title"];

/// Six pieces, and what was assumed in reading them. They may not make a set.
pub type Reading = Noted<Puzzle>;

/// A shape and its pieces, and what was assumed in reading them. They may break a rule.
pub type BuildReading = Noted<crate::build::Puzzle>;

/// Whether a text says that it holds pieces or, saying nothing, is a drawing of them.
pub fn claims(text: &str) -> bool {
    let Ok(document) = Document::parse(text, KEYS) else { return false };
    if let Some(kind) = document.kind() {
        return kind == Kind::Happy;
    }
    let Ok(Lines { shape, parts, .. }) = Lines::of(text, &document) else { return false };
    // A tall tower's lists hold a few numbers such as 101, which are no drawing among all the rest.
    let digits = document.body.iter().flat_map(|it| it.text.bytes()).filter(u8::is_ascii_digit);
    let digits = digits.count();
    let is_plain = |rows: Vec<row::Row>| {
        2 * rows.iter().flat_map(row::Row::visible).count() >= digits
            && rows.iter().all(|row| row.visible().count() <= MAX_COLUMNS)
            && (drawing::is_plain(&rows) || frame::is_plain(&rows))
    };
    let is_read = || match parts::read(&parts, &mut Vec::new()) {
        Ok(parts) => {
            // Any run of one mark makes full squares.
            let mut pieces = parts.iter().flat_map(|it| &it.pieces).map(|it| it.piece);
            pieces.clone().count() >= PIECES && pieces.any(|it| it.cells() < it.side().pow(2))
        }
        Err(Refusal { cause, .. }) => {
            matches!(cause, Cause::Corner { .. } | Cause::NoCorners | Cause::NotClockwise)
        }
    };
    shape.is_some_and(|line| shape::is_drawn(line) || shape::named(line.text).is_some())
        || rows::of(&lines_of(&parts), &mut Vec::new()).is_ok_and(is_plain)
        || is_read()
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
    Contents::read(text)?.into_cube()
}
