//! Drops the columns of a table that are not faces.

use tantalizer::Solid;

use super::order::face_in;
use super::preamble::face_of_column;
use super::table::{Row, Table};
use crate::text::{Cell, ReadError, is_number};

/// A first column with this many names that are nowhere else is not one of colours.
const NAMES_CHECKED: usize = 50;

fn is_delimited(row: &Row) -> bool {
    row.cells.last().is_some_and(|cell| cell.column > 0)
}

impl Table {
    /// Keeps the cells that stand under the name of a face.
    pub(super) fn keep_named_columns(&mut self, header: &Row) -> Result<(), ReadError> {
        let in_full = header.texts().any(|text| face_in(text).is_some());
        let named = if in_full { face_in } else { face_of_column };
        let is_face = |heading: &Cell| named(&heading.text).is_some();
        let last_column = header.cells.last().map_or(0, |cell| cell.column);
        for row in &mut self.rows {
            if is_delimited(header) && is_delimited(row) {
                let under_face =
                    |column| header.cells.iter().any(|it| it.column == column && is_face(it));
                // Cells past the header stay, so that a long row is still seen to be long.
                row.cells.retain(|cell| cell.column > last_column || under_face(cell.column));
                continue;
            }
            let labelled = usize::from(row.label.is_some() && !is_face(&header.cells[0]));
            let found = row.cells.len() + labelled;
            if found != header.cells.len() {
                let (line, headings) = (header.line, header.cells.len());
                let cause = format!(
                    "this row has {found} columns, but the header on line {line} has {headings}."
                );
                return Err(ReadError::at(row.line, cause));
            }
            let mut headings = header.cells.iter().skip(labelled);
            row.cells.retain(|_| headings.next().is_some_and(is_face));
        }
        self.solid.get_or_insert(Solid::Cube);
        self.notes.add("Columns that do not name a face were skipped.");
        Ok(())
    }

    /// Drops a first column that numbers or names the blocks.
    pub(super) fn drop_labels(&mut self) {
        if self.first_column_is_labels() {
            for row in &mut self.rows {
                row.label = Some(row.cells.remove(0).text);
            }
        }
        if self.rows.iter().any(|row| row.label.is_some()) {
            self.note_labels();
        }
    }

    pub(super) fn note_labels(&mut self) {
        self.notes.add("The number or label before each block was skipped.");
    }

    fn first_column_is_labels(&self) -> bool {
        let firsts: Vec<&str> = self.rows.iter().filter_map(|row| row.texts().next()).collect();
        if firsts.len() < self.rows.len().max(2) || self.rows.iter().any(|row| row.compact) {
            return false;
        }
        let rest = || self.rows.iter().flat_map(|row| row.texts().skip(1));
        // Five cells are more often a cube that lacks a face than a tetrahedron with a label.
        let likely =
            |it: &&Solid| self.solid.map_or(it.has_opposite_faces(), |solid| solid == **it);
        let solids = Solid::ALL.iter().filter(likely);
        let one_too_wide: usize = solids.map(|solid| self.rows_of(solid.faces() + 1)).sum();
        let room = 2 * one_too_wide >= self.rows.len();
        if firsts.iter().all(|text| is_number(text)) {
            // Among other numbers, only a column that counts the rows stands out.
            let counts_from =
                |start| firsts.iter().zip(start..).all(|(it, at)| it.parse() == Ok(at));
            let counts = counts_from(0_usize) || counts_from(1);
            return if rest().any(is_number) { room && counts } else { room || counts };
        }
        let lettered = firsts.iter().zip('A'..='Z').all(|(it, letter)| it.chars().eq([letter]));
        let unique = |(at, first): (usize, &&str)| {
            !firsts[..at].iter().copied().chain(rest()).any(|it| it.eq_ignore_ascii_case(first))
        };
        room && (lettered || firsts.iter().enumerate().take(NAMES_CHECKED).all(unique))
    }
}
