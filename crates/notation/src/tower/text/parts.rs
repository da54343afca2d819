//! Cubes whose faces come a few to a row: as pairs, or each after its name.

use super::cause::{Cause, Refusal};
use super::colours::Colours;
use super::columns::check_width;
use super::header::{Header, Meaning, phrases, text_of};
use super::heading::Heading;
use super::order::{CUBE_FACES, FaceOrder};
use super::row::Row;
use super::table::{MOST_LINES_ABOVE, Table};
use crate::text::document::Line;
use crate::text::{Cell, Note};

const PAIRS: usize = CUBE_FACES / 2;

/// A row that starts with the name of a face, such as `front: red` or `top,R,G,B,W`.
struct Named<'a> {
    row: &'a Row,
    heading: Heading,
    /// That face of each cube.
    cells: &'a [Cell],
}

impl<'a> Named<'a> {
    fn of(row: &'a Row) -> Option<Self> {
        let named = |text: &str, cells| {
            let heading = Heading::of(text);
            let is_face = heading.faces() == 1 && heading != Heading::Side(None);
            is_face.then_some(Self { row, heading, cells })
        };
        let labelled = row.label.as_deref().and_then(|label| named(label, &row.cells));
        let first = phrases(row).next()?;
        labelled.or_else(|| named(&text_of(first), &row.cells[first.len()..]))
    }
}

/// The order of six faces, if they say more than their numbers.
fn order_of(six: &[Named]) -> Option<Result<FaceOrder, Refusal>> {
    match Meaning::of(&mut six.iter().map(|it| it.heading.clone()).collect::<Vec<_>>())? {
        Meaning::Order(order) => Some(order.map_err(|it| Refusal::at(six[0].row.line, it.into()))),
        Meaning::Faces | Meaning::Blocks => None,
    }
}

impl Table {
    /// Joins rows that each start with the name of a face, and says whether they were such rows.
    /// Each column of six is a cube.
    pub(super) fn join_named_faces(&mut self, body: &[Line]) -> Result<bool, Refusal> {
        let mut top = self.rows.iter().take(MOST_LINES_ABOVE + 1);
        let Some(start) = top.position(|row| Named::of(row).is_some()) else { return Ok(false) };
        let faces: Option<Vec<_>> = self.rows[start..].iter().map(Named::of).collect();
        // One face short is still such a table, and gets a better message as one.
        let Some(faces) = faces.filter(|it| it.len() >= CUBE_FACES - 1) else { return Ok(false) };
        let order = order_of(&faces[..faces.len().min(CUBE_FACES)]).transpose()?;
        // `F1` and `S2` may be colours.
        let is_numbered = |it: &Named| {
            matches!(it.heading, Heading::Face | Heading::Side(_))
                && (it.row.label.is_some()
                    || it.cells.len() + 1 < it.row.width()
                    || it.row.cells[0].text.len() > 3)
        };
        if order.is_none() && (faces.len() != CUBE_FACES || !faces.iter().all(is_numbered)) {
            return Ok(false);
        }
        let mut cubes = Vec::new();
        for six in faces.chunks(CUBE_FACES) {
            let line = six[0].row.line;
            let own = match (&order, order_of(six)) {
                (Some(_), None) => {
                    let (found, needed) = (six.len(), CUBE_FACES);
                    return Err(Refusal::at(line, Cause::FaceCount { found, needed }));
                }
                (_, own) => own.transpose()?,
            };
            let mut six: Vec<&Named> = six.iter().collect();
            if let (Some(order), Some(own)) = (&order, own) {
                let by_face = own.arrange(&six);
                six = order.faces().iter().map(|&face| by_face[face]).collect();
            }
            for face in &six {
                check_width(face.row, face.cells.len(), six[0].cells.len(), six[0].row.line)?;
            }
            let cube =
                |at: usize| Row::new(line, six.iter().map(|it| it.cells[at].clone()).collect());
            cubes.extend((0..six[0].cells.len()).map(cube));
        }
        let above: Vec<Row> = std::mem::replace(&mut self.rows, cubes).drain(..start).collect();
        let header = above.last().and_then(|row| Header::of(row, &Colours::default()));
        if let Some(header) = header.filter(|it| it.meaning == Meaning::Blocks && it.is_delimited) {
            self.keep_blocks(&header);
        }
        let colours = Colours::of_rows(&self.rows);
        for row in above {
            if colours.new_in(&row) == 0 && row.width() > 1 && !row.is_sequence() {
                return Err(Refusal::at(row.line, Cause::Remark));
            }
            self.skip(&row, body);
        }
        (self.order, self.has_cubes) = (order.or(self.order.take()), true);
        Ok(true)
    }

    /// Reads `RG BW RR` as a cube, with or without a label.
    pub(super) fn split_letter_pairs(&mut self) {
        let is_pair = |text: &str| text.chars().map(char::is_alphabetic).eq([true, true]);
        let is_labelled = |row: &Row| row.texts().map(is_pair).eq([false, true, true, true]);
        let labels = usize::from(self.rows.iter().all(is_labelled));
        if self.most_rows_have(PAIRS + labels) && self.rows.iter().all(|it| it.texts().any(is_pair))
        {
            for row in &mut self.rows {
                row.label = row.cells.drain(..labels).next().map(|it| it.text).or(row.label.take());
                row.split_cells();
            }
            self.note(Note::LetterPairs);
        }
    }

    /// Reads three lines of two faces as a cube, if a count or a label for each cube vouches for it.
    pub(super) fn join_lines_of_pairs(&mut self) -> Result<(), Refusal> {
        if !self.most_rows_have(2) {
            return Ok(());
        }
        let is_labelled = |row: &Row| row.label.is_some() || row.width() == 3;
        if self.rows.chunks(PAIRS).all(|it| it.iter().map(is_labelled).eq([true, false, false])) {
            for row in self.rows.iter_mut().filter(|row| row.width() == 3 && row.label.is_none()) {
                row.cells.remove(0);
            }
        } else if self.count.is_none() {
            return Ok(());
        }
        if let Some(row) = self.rows.iter().find(|row| row.width() != 2) {
            return Err(Refusal::at(row.line, Cause::NotAPair));
        }
        let pairs = self.rows.len();
        if let Some(count) = self.count.filter(|it| PAIRS * it.blocks != pairs) {
            return Err(Refusal::at(count.line, Cause::PairCount { cubes: count.blocks, pairs }));
        }
        let cube = |rows: &[Row]| {
            Row::new(rows[0].line, rows.iter().flat_map(|row| row.cells.clone()).collect())
        };
        self.rows = self.rows.chunks(PAIRS).map(cube).collect();
        self.note(Note::LinesOfPairs);
        Ok(())
    }
}
