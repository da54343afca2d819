//! Drops the columns of a table that are not faces, and puts the others in one order.

use tantalizer::Solid;

use super::cause::{Cause, Refusal};
use super::colours::Colours;
use super::header::{Header, Meaning};
use super::heading::Heading;
use super::order::CUBE_FACES;
use super::row::Row;
use super::table::{MOST_LINES_ABOVE, Table, check_width};
use crate::text::{Note, is_number, is_sequence};

impl Table<'_> {
    /// Takes out each header, and keeps of the rows below it the cells that it says are faces.
    /// Says whether there was one.
    pub(super) fn follow_headers(&mut self) -> Result<bool, Refusal> {
        let mut top = self.rows.iter().take(MOST_LINES_ABOVE + 1).enumerate();
        let Some((start, first)) = top.find_map(|(at, row)| {
            let header = Header::among(row, &self.rows);
            (header.is_some() || row.is_header).then_some((at, header))
        }) else {
            return Ok(false);
        };
        let mut rows = self.rows.split_off(start);
        let (mut above, heading) = (std::mem::take(&mut self.rows), rows.remove(0));
        if rows.is_empty() {
            // It is a key under the blocks.
            std::mem::swap(&mut above, &mut rows);
        }
        let mut header = self.take_header(first.clone(), &heading)?;
        // What stands between the header and the blocks need not line up with either.
        while let [row, rest @ ..] = &rows[..]
            && above.len() < MOST_LINES_ABOVE
            && rest.last().is_some_and(|last| !row.is_delimited() && row.width() != last.width())
            && Colours::of_rows(rest).find_prose(row, None)
        {
            above.push(rows.remove(0));
        }
        for mut row in rows {
            // Each record, file or page may have a header of its own.
            let own = || Header::of(&row, Heading::of);
            if row.texts().eq(heading.texts()) {
                header.clone_from(&first);
            } else if row.is_header {
                header = self.take_header(Header::among(&row, &[]), &row)?;
            } else if let Some(own) = own().filter(|it| matches!(it.meaning, Meaning::Order(Ok(_))))
            {
                header = self.take_header(Some(own), &row)?;
            } else {
                header.as_ref().map_or(Ok(()), |header| self.keep_faces(&mut row, header))?;
                self.rows.push(row);
            }
        }
        let colours = Colours::of_rows(&self.rows);
        let is_block = |row: &Row| colours.new_in(row) == 0 && row.width() > 1;
        self.take_lines_above(&above, is_block).map_err(|line| Refusal::at(line, Cause::Remark))?;
        Ok(true)
    }

    /// Notes what a header says. The first to give an order gives the table's.
    fn take_header(
        &mut self,
        header: Option<Header>,
        row: &Row,
    ) -> Result<Option<Header>, Refusal> {
        match header.as_ref().map(|it| &it.meaning) {
            Some(Meaning::Order(Err(_))) if self.has_chosen_order => return Ok(None),
            Some(Meaning::Order(order)) if self.rows.is_empty() || order.is_err() => {
                self.state_order(row.line, order.clone())?;
            }
            Some(Meaning::Order(_)) if self.order.is_some() => {}
            Some(Meaning::Faces) if self.rows.is_empty() || self.order.is_none() => {}
            None if row.is_sequence() => {}
            _ => _ = self.unknown_header.get_or_insert(row.line),
        }
        let faces = header.iter().flat_map(|it| &it.headings).map(|it| it.1.faces());
        self.has_cubes |= faces.clone().sum::<usize>() == CUBE_FACES;
        self.has_merged_headings |= faces.max() > Some(1);
        Ok(header)
    }

    fn keep_faces(&mut self, row: &mut Row, header: &Header) -> Result<(), Refusal> {
        let places = |(_, it): &(usize, Heading)| vec![it.faces() > 0; it.faces().max(1)];
        let places: Vec<bool> = header.headings.iter().flat_map(places).collect();
        if places.contains(&false) || header.headings[0].0 > 0 {
            let is_face: Vec<bool> = if header.is_delimited && row.is_delimited() {
                row.cells.iter().map(|cell| header.is_over_face(cell.column)).collect()
            } else {
                let skipped = usize::from(row.label.is_some() && !places[0]);
                check_width(row, row.width() + skipped, places.len(), header.line)?;
                places[skipped..].into()
            };
            row.label =
                row.label.take().or_else(|| (!is_face[0]).then(|| row.cells[0].text.clone()));
            let mut is_face = is_face.into_iter();
            row.cells.retain(|_| is_face.next() == Some(true));
            self.note(Note::OtherColumns);
        }
        if header.headings.iter().any(|it| it.1.faces() == 2) {
            row.cells.retain(|cell| cell.text != "and");
        }
        if let (Meaning::Order(Ok(own)), Some(order)) = (&header.meaning, &self.order)
            && own != order
        {
            check_width(row, row.width(), CUBE_FACES, header.line)?;
            let by_face = own.arrange(&Vec::from_iter(&row.cells));
            row.cells = order.faces().iter().map(|&face| by_face[face].clone()).collect();
        }
        Ok(())
    }

    /// Drops a first column that numbers or names the blocks.
    pub(super) fn drop_labels(&mut self) {
        // Five cells are more often a cube that lacks a face than a tetrahedron with a label.
        let likely =
            |it: &&Solid| self.known_solid().map_or(it.has_opposite_faces(), |solid| solid == **it);
        let solids = Solid::ALL.iter().filter(likely);
        let one_too_wide: usize = solids.map(|solid| self.rows_of(solid.faces() + 1)).sum();
        if self.first_column_is_labels(2 * one_too_wide >= self.rows.len()) {
            self.rows.iter_mut().for_each(|row| row.take_label(1));
        }
        if self.rows.iter().any(|row| row.label.is_some())
            && !self.notes.contains(&Note::OtherColumns)
        {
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
