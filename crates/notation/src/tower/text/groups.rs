//! Cubes whose faces come in groups: a few to a line, or set apart within one line.

use tantalizer::Solid;

use super::cause::{Cause, Refusal};
use super::nets::order_of_net;
use super::order::CUBE_FACES;
use super::row::Row;
use super::table::Table;
use crate::text::{Note, mostly};

impl Table<'_> {
    /// Joins lines of two faces, or of one, if something shows where each cube starts: a label or
    /// an empty line before each, or their count.
    pub(super) fn join_lines(&mut self) -> Result<(), Refusal> {
        let Some(width) = [2, 1].into_iter().find(|&it| self.most_rows_have(it)) else {
            return Ok(());
        };
        let (each, lines) = (CUBE_FACES / width, self.rows.len());
        let only_starts = |test: &dyn Fn(usize) -> bool| {
            lines > each && (1..lines).all(|at| test(at) == (at % each == 0))
        };
        let is_labelled =
            |at: usize| self.rows[at].label.is_some() || self.rows[at].width() > width;
        if is_labelled(0) && (lines == each || only_starts(&is_labelled)) {
            let labelled =
                self.rows.iter_mut().filter(|it| it.width() > width && it.label.is_none());
            labelled.for_each(|row| row.take_label(1));
        } else if self.count.is_none()
            && !only_starts(&|at| self.rows[at].line > self.rows[at - 1].line + 1)
        {
            return Ok(());
        }
        if let Some(row) = self.rows.iter().find(|row| row.width() != width) {
            let cause = if width == 2 { Cause::NotAPair } else { Cause::Remark };
            return Err(Refusal::at(row.line, cause));
        } else if let Some(count) = self.count.filter(|it| width == 2 && each * it.blocks != lines)
        {
            let cause = Cause::PairCount { cubes: count.blocks, pairs: lines };
            return Err(Refusal::at(count.line, cause));
        }
        let cube =
            |rows: &[Row]| Row::of_columns(rows[0].line, rows.iter().map(|it| it.cells.clone()));
        (self.rows, self.has_cubes) = (self.rows.chunks(each).map(cube).collect(), true);
        self.note(if width == 2 { Note::LinesOfPairs } else { Note::LinesOfFaces });
        Ok(())
    }

    /// Groups within a line mean something, as in `R; G, B, W, R; R`. Pairs keep the usual order,
    /// and four together are a ring of sides. Any others are asked about.
    pub(super) fn read_groups(&mut self, solid: Solid) -> Result<(), Refusal> {
        let (groups, faces) = (self.rows[self.rows.len() / 2].groups(), solid.faces());
        if self.order.is_some()
            || self.has_chosen_order
            || !mostly(&self.rows, |it| it.groups() == groups)
        {
            return Ok(());
        }
        let is_doubtful = match solid {
            Solid::Cube => groups != [1; CUBE_FACES] && groups != [2; CUBE_FACES / 2],
            _ => {
                self.kind.is_none() && (groups == [1, faces - 2, 1] || groups == vec![2; faces / 2])
            }
        };
        if let Some(order) =
            order_of_net(&groups).filter(|_| groups.contains(&4) || groups == [1, 3, 1, 1])
        {
            self.order = Some(order);
            self.note(Note::Nets);
        } else if is_doubtful {
            return Err(Refusal::at(self.rows[0].line, Cause::Grouped { faces }));
        }
        Ok(())
    }
}
