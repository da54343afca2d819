//! The last word on a table: that every row is one block, and that no other reading fits as well.

use tantalizer::Solid;
use tantalizer::tower::Tower;

use super::cause::{Cause, Refusal};
use super::colours::Colours;
use super::order::CUBE_FACES;
use super::row::Row;
use super::table::Table;
use super::turn::turned;
use crate::text::label::Label;
use crate::text::{Note, is_one_of};

const SLICE_FACES: usize = 3;

impl Table<'_> {
    /// Settles what a table of narrow rows holds: cubes in columns, slices or tetrahedra.
    pub(super) fn check_layout(&mut self) -> Result<(), Refusal> {
        let width = self.rows.first().map_or(0, Row::width);
        if self.rows_of(width) < self.rows.len() || width < SLICE_FACES || self.has_cubes {
            return Ok(());
        }
        let (colours, rows) = (Colours::of_rows(&self.rows), self.rows.len());
        // A first row such as `1 2 3 4` may number the columns.
        let faces = &self.rows[usize::from(rows > CUBE_FACES && self.rows[0].is_sequence())..];
        let shown = Colours::of_rows(faces).count();
        let may_be_columns = faces.len() == CUBE_FACES
            && width != CUBE_FACES
            && (shown == width || width == 4 && shown < CUBE_FACES);
        let rest = Colours::of(self.rows.iter().map(|row| &row.cells[1..]));
        let has_fitting_colours = match colours.count().checked_sub(rows) {
            Some(spare) => colours.recur() && (spare == 0 || colours.have_hues()),
            None => false,
        };
        let is_bare = self.unknown_header.is_none()
            && !self.has_merged_headings
            && self.rows.is_sorted_by(|one, next| one.line < next.line);
        let cause = match (self.kind, width) {
            (Some(Solid::Cube), _) if may_be_columns => {
                self.rows.iter_mut().for_each(|row| row.label = None);
                self.rows = turned(&self.rows[rows - CUBE_FACES..], None)?;
                self.note(Note::BlocksInColumns);
                return Ok(());
            }
            (None, _) if may_be_columns => Cause::RowsOrColumns { columns: width },
            (None, SLICE_FACES) if colours.recur() && is_bare => {
                Cause::Slices { may_be_tetrahedra: false }
            }
            (None, 4) if rows > 2 && rest.recur() && self.first_column_is_labels(true) => {
                Cause::Slices { may_be_tetrahedra: true }
            }
            (None, 4) if !has_fitting_colours => Cause::FourValues,
            _ => return Ok(()),
        };
        Err(Refusal::new(cause))
    }

    /// Checks that every row is now one block of the same solid.
    pub(super) fn check_blocks(&self) -> Result<Solid, Refusal> {
        let first = self.rows.first().ok_or_else(|| Refusal::new(Cause::NoBlocks))?;
        let solid = self.likely_solid();
        let width = solid.map_or(first.width(), Solid::faces);
        let is_even = self.rows.last().is_some_and(|it| self.most_rows_have(it.width()));
        let is_shapeless =
            self.known_solid().is_none() && !is_even && 3 * self.rows_of(width) < self.rows.len();
        let solid = match solid {
            _ if is_shapeless => return Err(Refusal::new(Cause::NotAPuzzle)),
            Some(solid) => solid,
            None if first.is_sentence() || self.lines_skipped() > self.rows.len() => {
                return Err(Refusal::new(Cause::NotAPuzzle));
            }
            None => return Err(Refusal::at(first.line, Cause::NoSolid { found: width })),
        };
        if let Some(row) = self.rows.iter().find(|row| row.width() != width) {
            let blocks = self.rows.iter().filter(|it| it.width() == width).map(|it| &it.cells[..]);
            let cause = match self.rows_of(width) > 0
                && Colours::of(blocks).find_prose(row, None)
                && !row.compact
                && row.width() > 0
            {
                true => Cause::Remark,
                false => Cause::FaceCount { found: row.width(), needed: width },
            };
            return Err(Refusal::at(row.line, cause));
        }
        let found = self.rows.len();
        match self.count.filter(|it| it.blocks != found) {
            _ if found > Tower::MAX_BLOCKS => Err(Refusal::new(Cause::TooManyBlocks)),
            Some(count) => {
                Err(Refusal::at(count.line, Cause::BlockCount { stated: count.blocks, found }))
            }
            None => Ok(solid),
        }
    }

    fn lines_skipped(&self) -> usize {
        self.notes
            .iter()
            .filter(|it| matches!(it, Note::Title { .. } | Note::Skipped { .. }))
            .count()
    }

    /// Asks about a header that was not understood, and a row that may be no block.
    pub(super) fn check_doubts(&mut self, solid: Solid) -> Result<(), Refusal> {
        let faces = solid.faces();
        // The other solids have only one order.
        let is_settled = match solid {
            Solid::Cube => {
                self.has_chosen_order || self.order.is_some() && !self.has_merged_headings
            }
            _ => self.kind.is_some(),
        };
        let is_named_cube = |row: &&Row| row.texts().any(|it| is_one_of(it, &["cube"]));
        if let Some(row) = self
            .rows
            .iter()
            .find(is_named_cube)
            .filter(|_| self.kind.is_none() && solid != Solid::Cube)
        {
            return Err(Refusal::at(
                row.line,
                Cause::FaceCount { found: faces, needed: CUBE_FACES },
            ));
        }
        let keyed = self.rows.iter().find(|row| row.has_keys).map(|row| row.line);
        if let Some(line) = self.unknown_header.or(keyed).filter(|_| !is_settled) {
            return Err(Refusal::at(line, Cause::UnknownHeader { faces }));
        }
        match (self.odd_row(), self.kind) {
            (Some(line), None) => return Err(Refusal::at(line, Cause::OddRow { faces })),
            (Some(line), Some(_)) => self.note(Note::OddBlock { line }),
            (None, _) => {}
        }
        Ok(())
    }

    /// The line of the one row that may be a remark, a header, a list of the colours or a total.
    fn odd_row(&self) -> Option<usize> {
        let ((first, rest), (last, above)) = (self.rows.split_first()?, self.rows.split_last()?);
        let (all, below) = (Colours::of_rows(&self.rows), Colours::of_rows(rest));
        // The others make a whole puzzle, and this brings colours of its own.
        let spoils = |row: &Row, others: &Colours| {
            others.are_complete()
                && others.new_in(row) > 2
                && (!all.are_complete() || self.has_merged_headings)
        };
        let is_total = |row: &Row| row.label.as_ref().is_some_and(|it| Label::of(it).is_summary());
        if spoils(first, &below)
            || below.are_listed_by(first)
            || below.are_complete() && first.is_sequence()
            || self.has_merged_headings && first.label.is_none() && last.label.is_some()
        {
            return Some(first.line);
        } else if spoils(last, &Colours::of_rows(above)) {
            return Some(last.line);
        } else if let Some(row) = self.rows.iter().find(|row| row.is_sentence() || is_total(row)) {
            return Some(row.line);
        }
        let mut odd = self.rows.iter().filter(|row| all.find_odd(row));
        let only = odd.next().filter(|_| odd.next().is_none() && !rest.is_empty())?;
        let others = self.rows.iter().filter(|it| !std::ptr::eq(*it, only));
        let others = Colours::of(others.map(|it| &it.cells[..]));
        let is_numbers = only.texts().all(crate::text::is_number);
        (!is_numbers && (others.recur() || others.are_colour_words())).then_some(only.line)
    }
}
