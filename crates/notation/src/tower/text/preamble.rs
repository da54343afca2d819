//! The lines above the blocks: a title, a count, a palette, a header.
//!
//! A mistyped block must never pass for one of these, so each has to prove itself against the rest.

use super::order::{CUBE_FACES, FaceOrder, face_in, face_named};
use super::table::{Count, Row, Table};
use crate::colour::hue_of_word;
use crate::text::document::{Line, only_cell};
use crate::text::{ReadError, is_number, quoted};

/// The most lines that may stand above the first block.
pub const MOST_LINES: usize = 12;
/// A row is judged by this many of its cells.
const SAMPLE: usize = 12;

fn same(one: &str, other: &str) -> bool {
    one.eq_ignore_ascii_case(other)
}

fn is_letter(text: &str) -> bool {
    text.chars().count() == 1 && !is_number(text)
}

/// The face that a header's cell names.
pub fn face_of_column(heading: &str) -> Option<usize> {
    face_named(heading).or_else(|| face_in(heading))
}

impl Table {
    /// Removes the rows above the first block, and returns the one that names the faces.
    pub(super) fn read_preamble(&mut self, body: &[Line]) -> Result<Option<Row>, ReadError> {
        let mut header = None;
        for _ in 0..MOST_LINES {
            let Some(first) = self.rows.first() else { break };
            let line = first.line;
            if let Some(order) = self.header_order(first) {
                self.state_order(line, order)?;
                let row = self.rows.remove(0);
                self.rows.retain(|it| !it.texts().eq(row.texts()));
                header = Some(row);
                continue;
            }
            if self.rows.len() == 1 {
                break;
            }
            if let Some(blocks) = self.count_in(first) {
                self.count = Some(Count { line, blocks });
                self.notes.add(format!("Line {line} was read as the number of blocks."));
            } else if self.is_palette(first) {
                if self.likely_solid().is_some_and(|it| it.faces() == first.cells.len()) {
                    self.notes.add(format!(
                        "Line {line} was read as a block. If it only lists the colours, remove it."
                    ));
                    break;
                }
                self.notes.add(format!("Line {line} was read as a list of the colours."));
            } else if self.is_heading(first) {
                let text = body.iter().find(|it| it.number == line).map_or("", |it| it.text);
                self.skip_prose(line, only_cell(text), header.is_some());
            } else {
                break;
            }
            self.rows.remove(0);
        }
        Ok(header)
    }

    /// Six words of prose pass for a cube, and may be one, so they get a note.
    pub(super) fn note_odd_block(&mut self) {
        let odd = |row: &&Row| self.is_prose(row) && !row.texts().all(is_number);
        let mut odd = self.rows.iter().filter(odd).map(|row| row.line);
        if let (Some(line), None) = (odd.next(), odd.next())
            && self.rows.len() > 2
        {
            self.notes.add(format!(
                "Line {line} was read as a block, though it is unlike the others. If it is a remark, start it with //."
            ));
        }
    }

    fn skip_prose(&mut self, line: usize, text: &str, below_header: bool) {
        let has_columns = self.rows[0].cells.last().is_some_and(|it| it.column >= CUBE_FACES - 1);
        if self.title.is_some() || below_header || has_columns || text.contains(['[', '{', '=']) {
            self.notes
                .add(format!("Line {line} is not a block, so it was skipped: {}.", quoted(text)));
        } else {
            self.title = Some(text.into());
            self.notes.add(format!("Line {line} was read as the title."));
        }
    }

    /// The order that a row of face names gives. With one face left out, it is a mistyped header.
    fn header_order(&self, row: &Row) -> Option<Result<FaceOrder, String>> {
        let in_full = row.texts().filter_map(face_in).count();
        let named = |text| if in_full > 1 { face_in(text) } else { face_named(text) };
        let order = FaceOrder::of_cube(row.texts().filter_map(named).collect());
        // Initials might be colours, but then F would turn up again.
        let by_initials = || order.is_ok() && !row.compact && !self.is_elsewhere("f", row);
        let for_cubes = in_full >= CUBE_FACES - 1 && (order.is_ok() || row.cells.len() < 8);
        (for_cubes || by_initials()).then_some(order)
    }

    fn count_in(&self, row: &Row) -> Option<usize> {
        let text: String = row.texts().take(SAMPLE).collect();
        let is_one_word = row.compact || row.cells.len() == 1;
        let next_is_belt = self.rows[1].cells.len() == 4 && self.rows.len().is_multiple_of(3);
        let fits = self.count.is_none() && is_one_word && text.len() <= 3 && !next_is_belt;
        text.parse().ok().filter(|_| fits)
    }

    /// Whether it names every colour below it once, and there are as many blocks as that.
    fn is_palette(&self, row: &Row) -> bool {
        let (colours, below) = (row.cells.len(), &self.rows[1..]);
        let listed = |text: &str| row.texts().filter(|it| same(it, text)).count() == 1;
        colours == below.len()
            && (3..=SAMPLE * 4).contains(&colours)
            && row.texts().all(|text| listed(text) && self.is_elsewhere(text, row))
            && below.iter().flat_map(Row::texts).all(listed)
    }

    fn is_elsewhere(&self, text: &str, row: &Row) -> bool {
        self.others(row).flat_map(Row::texts).any(|other| same(other, text))
    }

    /// The other rows that could be blocks, or parts of them.
    fn others<'a>(&'a self, row: &'a Row) -> impl Iterator<Item = &'a Row> {
        let last = self.rows.last().map_or(0, |it| it.cells.len());
        let stated = self.solid.map_or(last, tantalizer::Solid::faces);
        let likely = move |it: &Row| {
            [last, stated].contains(&it.cells.len()) || matches!(it.cells.len(), 6..=9 | 12 | 20)
        };
        self.rows.iter().filter(move |it| !std::ptr::eq(*it, row) && likely(it))
    }

    /// Whether it is prose above blocks. If the last row seems prose too, the colours may just be
    /// unusual, and then only a row that cannot be a block is skipped.
    fn is_heading(&self, row: &Row) -> bool {
        let cannot_be_block =
            || self.likely_solid().is_some_and(|it| it.faces() != row.cells.len());
        let blocks_follow = || self.rows.last().is_some_and(|last| !self.is_prose(last));
        self.is_prose(row) && (cannot_be_block() || blocks_follow())
    }

    /// Whether at most half of a row looks like the colours of the other rows.
    pub(super) fn is_prose(&self, row: &Row) -> bool {
        let like_others = |sort: fn(&str) -> bool| {
            let (alike, all) = (self.others(row).flat_map(Row::texts))
                .fold((0, 0), |(alike, all), text| (alike + usize::from(sort(text)), all + 1));
            2 * alike >= all
        };
        let word: String = row.texts().take(SAMPLE).collect();
        let mixed_case = word.contains(char::is_lowercase) && word.contains(char::is_uppercase);
        let block_sized = self.likely_solid().is_some_and(|it| it.faces() == row.cells.len());
        // Any word is made of letters, so those of a compact row count only if it fits as it is.
        let letters = like_others(is_letter) && (!row.compact || block_sized && !mixed_case);
        let numbers = like_others(is_number);
        let is_colour = |text: &&str| {
            letters && is_letter(text)
                || numbers && is_number(text)
                || hue_of_word(text).is_some()
                || self.is_elsewhere(text, row)
                || !row.compact && row.texts().filter(|it| same(it, text)).count() > 1
        };
        2 * row.texts().take(SAMPLE).filter(is_colour).count() <= row.cells.len().min(SAMPLE)
    }
}
