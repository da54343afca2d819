//! Drops the columns of a table that are not faces, and turns one whose columns are the blocks.

use super::cause::{Cause, Refusal};
use super::colours::Colours;
use super::header::{Header, Meaning};
use super::heading::{Heading, index, names_a_face, takes_index};
use super::order::CUBE_FACES;
use super::row::{Row, is_sequence};
use super::table::Table;
use crate::text::{Note, is_number};

impl Table {
    /// Keeps the cells that a header says are faces, with a row for each block.
    pub(super) fn follow_header(&mut self, header: &Header) -> Result<(), Refusal> {
        let headings = || header.headings.iter().map(|it| &it.1);
        let faces: usize = headings().map(Heading::faces).sum();
        self.has_cubes |= faces == CUBE_FACES || headings().any(|it| *it == Heading::Pair);
        self.has_merged_headings = headings().any(|it| it.faces() > 1);
        if header.meaning == Meaning::Blocks {
            self.turn_under(header)?;
        } else if headings().any(|it| it.faces() == 0) || header.headings[0].0 > 0 {
            self.keep_faces(header)?;
        }
        if header.meaning == Meaning::Blocks || headings().filter(|it| it.faces() == 2).count() > 2
        {
            // A cell holds a pair, or a whole block.
            for row in &mut self.rows {
                row.cells.retain(|cell| !matches!(cell.text.as_str(), "&" | "and"));
                if matches!(row.width(), 1 | 3) {
                    row.split_cells();
                }
            }
        }
        Ok(())
    }

    fn keep_faces(&mut self, header: &Header) -> Result<(), Refusal> {
        // Cells past the header stay, so that a long row is still seen to be long.
        let is_face = |column| {
            header.over(column).is_some_and(|(at, into)| {
                into < header.headings[at].1.faces() || into > 0 && at + 1 == header.headings.len()
            })
        };
        let places = |(_, it): &(usize, Heading)| vec![it.faces() > 0; it.faces().max(1)];
        let places: Vec<bool> = header.headings.iter().flat_map(places).collect();
        for row in &mut self.rows {
            if header.is_delimited && row.is_delimited() {
                row.cells.retain(|cell| is_face(cell.column));
                continue;
            }
            let skipped = usize::from(row.label.is_some() && !places[0]);
            check_width(row, row.width() + skipped, places.len(), header.line)?;
            let mut places = places.iter().skip(skipped);
            row.cells.retain(|_| places.next() == Some(&true));
        }
        self.note(Note::OtherColumns);
        Ok(())
    }

    /// Makes a block of the cells under each heading such as `Cube 1`.
    fn turn_under(&mut self, header: &Header) -> Result<(), Refusal> {
        let is_block = |at: usize| header.headings[at].1 == Heading::Block;
        let places: Vec<usize> = (0..header.headings.len()).filter(|&at| is_block(at)).collect();
        let mut blocks = vec![Row::new(header.line, Vec::new()); header.headings.len()];
        for (row, number) in std::mem::take(&mut self.rows).into_iter().zip(1..) {
            let by_column = header.is_delimited && row.is_delimited();
            let (each, labels) = (row.width() / places.len(), row.width() % places.len());
            if !by_column && (each == 0 || labels > 2) {
                check_width(&row, row.width(), places.len(), header.line)?;
            }
            for (at, cell) in row.cells.into_iter().enumerate() {
                let place = match by_column {
                    true => header.over(cell.column).map(|it| it.0).filter(|&it| is_block(it)),
                    false => at.checked_sub(labels).map(|it| places[it / each]),
                };
                match place {
                    Some(place) => blocks[place].cells.push(cell),
                    // A word that labels a row may name its face.
                    None if names_a_face(&cell.text)
                        || at == 0 && is_unknown(&cell.text, number) =>
                    {
                        self.unknown_header.get_or_insert(row.line);
                    }
                    None => {}
                }
            }
        }
        self.rows = places.iter().map(|&at| blocks[at].clone()).collect();
        self.note(Note::BlocksInColumns);
        Ok(())
    }

    /// Drops what was a column under a heading such as `Notes`, beside `Cube 1` and `Cube 2`.
    pub(super) fn keep_blocks(&mut self, header: &Header) {
        let is_block = |row: &Row| {
            header
                .over(row.cells[0].column)
                .is_some_and(|it| header.headings[it.0].1 == Heading::Block)
        };
        let blocks = header.headings.iter().filter(|it| it.1 == Heading::Block).count();
        if self.rows.len() > blocks && self.rows.iter().filter(|it| is_block(it)).count() == blocks
        {
            self.rows.retain(is_block);
            self.note(Note::OtherColumns);
        }
    }

    /// Makes a block of each column, in a table whose rows are all as wide.
    pub(super) fn turn(&mut self) {
        let block = |at: usize| {
            Row::new(self.rows[0].line, self.rows.iter().map(|it| it.cells[at].clone()).collect())
        };
        self.rows = (0..self.rows[0].width()).map(block).collect();
        self.note(Note::BlocksInColumns);
    }

    /// Drops a first column that numbers or names the blocks.
    pub(super) fn drop_labels(&mut self) {
        // Five cells are more often a cube that lacks a face than a tetrahedron with a label.
        let likely = |it: &&tantalizer::Solid| {
            self.known_solid().map_or(it.has_opposite_faces(), |solid| solid == **it)
        };
        let solids = tantalizer::Solid::ALL.iter().filter(likely);
        let one_too_wide: usize = solids.map(|solid| self.rows_of(solid.faces() + 1)).sum();
        if self.first_column_is_labels(2 * one_too_wide >= self.rows.len()) {
            for row in &mut self.rows {
                row.label = Some(row.cells.remove(0).text);
            }
        }
        if self.rows.iter().any(|row| row.label.is_some()) {
            self.note(Note::Labels);
        }
    }

    /// Whether the first column stands out from the rest. More is needed of it unless the rows
    /// have `room` for a label.
    pub(super) fn first_column_is_labels(&self, room: bool) -> bool {
        let firsts: Vec<&str> = self.rows.iter().filter_map(|row| row.texts().next()).collect();
        if firsts.len() < self.rows.len().max(2) || self.rows.iter().any(|row| row.compact) {
            return false;
        }
        let mut rest = self.rows.iter().flat_map(|row| row.texts().skip(1));
        match (firsts.iter().all(|text| is_number(text)), is_sequence(&firsts)) {
            // Among other numbers, only a column that counts the rows stands out.
            (true, counts) if rest.any(is_number) => room && counts,
            (true, counts) => room || counts,
            (false, lettered) => {
                let all = Colours::of_rows(&self.rows);
                room && (lettered || firsts.iter().all(|first| all.uses(first) == 1))
            }
        }
    }
}

/// Whether the label of the row with this number does more than count it.
fn is_unknown(label: &str, number: usize) -> bool {
    let is_numbered = takes_index(label) || index(label) == Some(number);
    !is_numbered
        && !matches!(Heading::of(label), Heading::Pair | Heading::Face | Heading::Number(_))
}

pub(super) fn check_width(
    row: &Row,
    found: usize,
    needed: usize,
    header_line: usize,
) -> Result<(), Refusal> {
    match found == needed {
        true => Ok(()),
        false => Err(Refusal::at(row.line, Cause::ColumnCount { found, needed, header_line })),
    }
}
