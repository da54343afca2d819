//! Comments that list a cube's faces. One that starts with `#` may be a header.

use tantalizer::Solid;

use super::cause::{Cause, Refusal};
use super::colours::Colours;
use super::header::{Header, Meaning};
use super::order::{CUBE_FACES, FaceOrder};
use super::row::Row;
use super::table::Table;
use crate::text::document::Line;
use crate::text::tokens::DELIMITERS;
use crate::text::{Cell, Note, is_one_of};

/// Only the first comments are looked at, and only short ones.
const MOST_COMMENTS: usize = 50;
const LONGEST: usize = 300;

/// The words after a `#`.
fn as_row(line: &Line) -> Option<Row> {
    let words = line.text.strip_prefix('#')?.split(|it: char| !it.is_alphanumeric());
    let cell = |text: &str| Cell { text: text.into(), line: line.number, column: 0 };
    Some(Row::new(line.number, words.filter(|it| !it.is_empty()).map(cell).collect()))
}

/// The order that a comment gives, if it has a heading for each face and perhaps one more.
fn as_header(line: &Line) -> Option<FaceOrder> {
    let mut row = as_row(line)?;
    // `Top face` is one heading.
    row.cells.retain(|cell| !is_one_of(&cell.text, &["face", "colour", "color"]));
    let header = Header::of(&row, &Colours::default()).filter(|it| it.headings.len() <= 7)?;
    if let Meaning::Order(order) = header.meaning { order.ok() } else { None }
}

impl Table {
    /// Whether a comment stands over the columns as a header would, in words that we do not know.
    fn is_unknown_header(&self, line: &Line) -> bool {
        let Some(row) = as_row(line).filter(|it| it.width() == CUBE_FACES) else { return false };
        let columns = line.text[1..].split("  ").flat_map(|it| it.split(DELIMITERS));
        let is_in_columns = columns.filter(|it| !it.trim().is_empty()).count() == CUBE_FACES;
        let is_over_labels = self.rows[0].label.is_some()
            && !row.is_sentence()
            && row.texts().all(|it| it.starts_with(char::is_uppercase));
        line.number + 1 == self.rows[0].line
            && (is_in_columns || is_over_labels)
            && !row.is_sequence()
            && Header::of(&row, &Colours::default()).is_none()
            && Colours::of_rows(&self.rows).new_in(&row) > CUBE_FACES / 2
    }

    /// Over a column of labels, `#` is that column's heading. Elsewhere it starts a comment, which
    /// changes nothing; but unless the text is in our own format, that has to be asked.
    pub(super) fn read_order_in_comments(&mut self, comments: &[Line]) -> Result<(), Refusal> {
        if self.order.is_some() || self.has_chosen_order {
            return Ok(());
        }
        let comments = || comments.iter().take(MOST_COMMENTS).filter(|it| it.text.len() < LONGEST);
        let is_unusual = |order: &FaceOrder| *order != FaceOrder::usual(Solid::Cube);
        let mut above = comments().filter(|it| it.number < self.rows[0].line);
        let header = above.find_map(|line| Some((line.number, as_header(line)?)));
        let mention = |line: &Line| Some((line.number, FaceOrder::mentioned_in(line.text)?));
        match header.clone() {
            Some((_, order)) if self.rows.iter().all(|row| row.label.is_some()) => {
                self.order = Some(order);
            }
            Some((line, order)) if self.kind.is_none() && is_unusual(&order) => {
                return Err(Refusal::at(line, Cause::CommentOrHeader { order }));
            }
            None if self.kind.is_none() && comments().any(|it| self.is_unknown_header(it)) => {
                let faces = CUBE_FACES;
                return Err(Refusal::at(self.rows[0].line - 1, Cause::UnknownHeader { faces }));
            }
            _ => {
                let listed = header.or_else(|| comments().find_map(mention));
                if let Some((line, order)) = listed.filter(|it| is_unusual(&it.1)) {
                    self.note(Note::OrderInComment { line, order: order.to_string() });
                }
            }
        }
        Ok(())
    }
}
