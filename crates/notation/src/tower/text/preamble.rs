//! The lines above the blocks: a title, a count, a palette, a header.
//!
//! A mistyped block must never pass for one of these, so each has to prove itself against the rest.

use super::cause::Refusal;
use super::colours::Colours;
use super::header::{Header, Meaning, phrases};
use super::heading::names_a_face;
use super::order::CUBE_FACES;
use super::row::Row;
use super::table::{Count, MOST_LINES_ABOVE, Table, solid_of};
use crate::text::document::{Line, only_cell};
use crate::text::{Note, excerpt, is_number};

/// What a row above the blocks is.
enum Above {
    Header(Header),
    UnknownHeader,
    Count(usize),
    Palette,
    /// The numbers or letters of the columns.
    Sequence,
    Prose,
}

/// Whether a row this wide is a block with a label.
fn has_label(width: usize) -> bool {
    solid_of(width.saturating_sub(1)).is_some()
}

impl Table {
    /// Removes the rows above the first block, and returns the header among them.
    pub(super) fn read_preamble(&mut self, body: &[Line]) -> Result<Option<Header>, Refusal> {
        let mut header = None;
        for _ in 0..MOST_LINES_ABOVE {
            let Some(above) = self.what_is_first() else { break };
            let row = self.rows.remove(0);
            match above {
                Above::Header(found) => {
                    if let Meaning::Order(order) = &found.meaning {
                        self.state_order(row.line, order.clone())?;
                    }
                    // Each of several files or pages may repeat it.
                    self.rows.retain(|it| !it.texts().eq(row.texts()));
                    (header, self.unknown_header) = (Some(found), None);
                }
                Above::UnknownHeader => {
                    self.unknown_header = Some(row.line);
                    self.skip(&row, body);
                }
                Above::Count(blocks) => self.take_count(row.line, blocks),
                Above::Palette => self.note(Note::Palette { line: row.line }),
                Above::Prose if header.is_none() => self.take_title(&row, body),
                Above::Prose | Above::Sequence => self.skip(&row, body),
            }
        }
        Ok(header)
    }

    pub(super) fn take_count(&mut self, line: usize, blocks: usize) {
        self.count = Some(Count { line, blocks });
        self.note(Note::Count { line });
    }

    /// Takes prose as the title, unless there is one or it looks like a table's or a program's.
    pub(super) fn take_title(&mut self, row: &Row, body: &[Line]) {
        let text = text_of(row, body);
        if self.title.is_some() || row.last_column() >= 5 || text.contains(['[', '{', '=']) {
            return self.skip(row, body);
        }
        self.title = Some(text.into());
        self.note(Note::Title { line: row.line });
    }

    pub(super) fn skip(&mut self, row: &Row, body: &[Line]) {
        self.note(Note::Skipped { line: row.line, text: excerpt(text_of(row, body)) });
    }

    /// The colours of the rows after the first that could be blocks, without their labels.
    fn colours_below(&self) -> Colours {
        let last = self.rows.last().map_or(0, Row::width);
        let blocks = self.rows[1..]
            .iter()
            .filter(|row| row.width() == last || matches!(row.width(), 6..=9 | 12 | 20));
        Colours::of(blocks.map(|row| &row.cells[usize::from(has_label(row.width()))..]))
    }

    /// `None` means that the first row is a block, even if a faulty or a doubtful one.
    fn what_is_first(&self) -> Option<Above> {
        let (row, below) = (self.rows.first()?, self.colours_below());
        match Header::of(row, &below) {
            Some(Header { meaning: Meaning::Order(Err(_)), .. }) if self.has_chosen_order => {
                return Some(Above::UnknownHeader);
            }
            Some(header) => return Some(Above::Header(header)),
            None => {}
        }
        let next = self.rows.get(1)?;
        // The last row may be faulty too.
        let block = self.rows.iter().rev().take(3).find(|it| self.most_rows_have(it.width()));
        let (is_typical, last) = (block.is_some(), block.or(self.rows.last())?);
        let faces = self.likely_solid().map(tantalizer::Solid::faces);
        let is_as_wide = row.width() == last.width();
        let named = row.texts().filter(|it| names_a_face(it) && below.uses(it) == 0).count();
        let names_faces = named > 1 && !row.is_sentence() && lines_up(row, last)
            || named > 3 && named == row.width();
        if let Some(blocks) = row.as_count().filter(|_| self.count.is_none() && !is_as_wide) {
            Some(Above::Count(blocks))
        } else if below.are_listed_by(row) && faces != Some(row.width()) && !is_as_wide {
            Some(Above::Palette)
        } else if row.is_sequence() && is_typical && heads_columns(row, last, &below) {
            Some(Above::Sequence)
        } else if names_faces {
            Some(Above::UnknownHeader)
        } else if !below.find_prose(row, faces) {
            None
        } else if row.compact || row.is_sentence() || next.as_count().is_some() {
            Some(Above::Prose)
        } else if is_as_wide && !below.are_symbols() {
            // Words over words may be colours that we do not know.
            (self.has_chosen_order && below.are_colour_words()).then_some(Above::UnknownHeader)
        } else if lines_up(row, last) {
            Some(Above::UnknownHeader)
        } else {
            // Among colours that we do not know, it may be a block that lacks a face.
            let capitals =
                |row: &Row| row.texts().filter(|it| it.starts_with(char::is_uppercase)).count();
            let may_be_faulty = row.width().abs_diff(last.width()) == 1
                && row.width() > 3
                && (capitals(row) < 2 || capitals(last) > 0)
                && !below.are_symbols()
                && !below.are_colour_words();
            (!may_be_faulty).then_some(Above::Prose)
        }
    }
}

fn text_of<'a>(row: &Row, body: &[Line<'a>]) -> &'a str {
    body.iter().find(|it| it.number == row.line).map_or("", |it| only_cell(it.text))
}

/// Whether a row such as `0 1 2 3 4 5` cannot be a block like this one.
fn heads_columns(row: &Row, block: &Row, below: &Colours) -> bool {
    if row.width() < block.width() {
        let lacks_label = has_label(block.width()) && row.width() + 1 == block.width();
        return lacks_label || row.cells[0].column > 0;
    }
    let is_other_sort = row.texts().all(is_number) != below.are_numbers();
    below.new_in(row) == row.width() && (is_other_sort || below.rows() > 2 && below.recur())
}

/// Whether a row has a heading for each of a block's columns, with or without one for its label.
fn lines_up(row: &Row, block: &Row) -> bool {
    let headings = phrases(row).count();
    if row.is_delimited() {
        let columns = if block.is_delimited() { block.last_column() } else { CUBE_FACES - 1 };
        return headings > 2 && row.last_column() + 1 >= columns;
    }
    let faces = block.width() - usize::from(has_label(block.width()));
    let labels = usize::from(block.label.is_some() || faces < block.width());
    !block.is_delimited() && headings > 3 && (faces..=faces + labels).contains(&headings)
}
