//! Cubes that are drawn unfolded, one under another or side by side.

use std::cmp::Reverse;

use tantalizer::Solid;

use super::cause::{Cause, Refusal};
use super::colours::Colours;
use super::header::{Header, Meaning};
use super::heading::Heading;
use super::order::{CUBE_FACES, FaceOrder};
use super::row::Row;
use super::table::{MOST_LINES_ABOVE, Table};
use crate::text::Note;

/// The width of each row of a cube's net, and the order in which that shows the faces.
const NETS: &[(&[usize], &str)] = &[
    (&[1, 4, 1], "top left front right back bottom"),
    (&[1, 3, 1, 1], "top left front right bottom back"),
    (&[1, 1, 3, 1], "back top left front right bottom"),
    (&[3, 1, 1, 1], "left front right bottom back top"),
    (&[1, 1, 1, 3], "bottom back top left front right"),
    (&[1, 1, 4], "top bottom left front right back"),
    (&[4, 1, 1], "left front right back top bottom"),
    (&[2, 4], "top bottom left front right back"),
    (&[4, 2], "left front right back top bottom"),
];

/// The order of the faces in a net whose rows are this wide.
pub fn order_of_net(widths: &[usize]) -> Option<FaceOrder> {
    NETS.iter().find(|net| net.0 == widths)?.1.parse().ok()
}

/// How the rows fall into nets.
struct Layout {
    widths: &'static [usize],
    /// The rows above the first net.
    start: usize,
}

/// The first of a net's rows that has the wrong width. Any number of nets may stand side by side.
fn misfit(rows: &[Row], widths: &[usize]) -> Option<usize> {
    let across = (rows[0].width() / widths[0]).max(1);
    (0..widths.len()).find(|&at| rows.get(at).is_none_or(|row| row.width() != across * widths[at]))
}

/// The layout that accounts for the most rows, if that is at least half of them.
fn layout(rows: &[Row]) -> Option<Layout> {
    let starts = 0..rows.len().min(MOST_LINES_ABOVE + 1);
    let layouts =
        NETS.iter().flat_map(|net| starts.clone().map(|start| Layout { widths: net.0, start }));
    let fitting = |it: &Layout| {
        let nets = rows[it.start..].chunks(it.widths.len());
        let fitting = nets.clone().filter(|net| misfit(net, it.widths).is_none()).count();
        // Two rows might be a title and a block, unless the pattern repeats without a fault.
        let is_proved = it.widths.len() > 2 || fitting > 1 && fitting == nets.count();
        if is_proved { fitting * it.widths.len() } else { 0 }
    };
    let left_over = |it: &Layout| (rows.len() - it.start) % it.widths.len();
    let best = layouts.min_by_key(|it| (Reverse(fitting(it) / it.widths.len()), left_over(it)))?;
    (2 * fitting(&best) >= rows.len() - best.start && fitting(&best) > 0).then_some(best)
}

/// The rows with a face for each letter of `RGBW RGGB` and of `.R.. .G..`, as in nets side by side.
fn with_letters(mut rows: Vec<Row>) -> Vec<Row> {
    for cell in rows.iter_mut().flat_map(|row| &mut row.cells).filter(|it| it.text.len() > 1) {
        cell.text.retain(|it| !matches!(it, '.' | '_'));
    }
    let has_belts = |row: &&mut Row| row.texts().all(|it| matches!(it.chars().count(), 3 | 4));
    rows.iter_mut().filter(has_belts).for_each(Row::split_cells);
    rows
}

/// The rows without the mark that fills the corners of each net's grid, which is half of the cells.
fn without_filler(mut rows: Vec<Row>) -> Vec<Row> {
    let colours = Colours::of_rows(&rows);
    let corner = rows.last().and_then(|row| row.texts().max_by_key(|text| colours.uses(text)));
    let is_grid = rows.iter().rev().take(3).all(|row| row.width() == rows[rows.len() - 1].width());
    let filler = corner.filter(|_| is_grid).map(String::from);
    for row in &mut rows {
        row.cells.retain(|cell| Some(&cell.text) != filler.as_ref());
    }
    rows
}

/// The rows without their first column, which labels the nets.
fn without_labels(mut rows: Vec<Row>) -> Vec<Row> {
    for row in &mut rows {
        row.cells.retain(|cell| cell.column > 0);
    }
    rows.retain(|row| row.width() > 0);
    rows
}

impl Table<'_> {
    /// Folds nets, and says whether the rows were nets.
    pub(super) fn fold_nets(&mut self) -> Result<bool, Refusal> {
        let heads_nets = |row: &Row| {
            row.label.is_some()
                && Header::of(row, Heading::of).is_some_and(|it| it.meaning == Meaning::Blocks)
        };
        if self.kind.is_some_and(|it| it != Solid::Cube) || self.rows.iter().any(|it| it.is_header)
        {
            return Ok(false);
        }
        let plain: Vec<Row> = self.rows.iter().filter(|row| !heads_nets(row)).cloned().collect();
        // A guess at the cells has to account for every row.
        let exact = |rows: Vec<Row>| {
            let layout = layout(&rows).filter(|it| it.widths.len() > 2 && it.start <= 2)?;
            let mut nets = rows[layout.start..].chunks(layout.widths.len());
            nets.all(|net| misfit(net, layout.widths).is_none()).then_some((layout, rows))
        };
        let guesses = [with_letters, without_labels, without_filler];
        let guess = || guesses.into_iter().find_map(|it| exact(it(plain.clone())));
        let found = layout(&plain).map(|layout| (layout, plain.clone())).or_else(guess);
        let found = found.filter(|(it, rows)| Header::among(&rows[it.start], rows).is_none());
        let Some((Layout { widths, start }, rows)) = found else { return Ok(false) };
        let uneven = |line| Refusal::at(line, Cause::UnevenNet { widths: widths.into() });

        self.rows.clear();
        for band in rows[start..].chunks(widths.len()) {
            if let Some(at) = misfit(band, widths) {
                return Err(uneven(band[at.min(band.len() - 1)].line));
            }
            for net in 0..band[0].width() / widths[0] {
                let parts = band.iter().zip(widths);
                let cells = parts.flat_map(|(row, width)| &row.cells[net * width..][..*width]);
                self.rows.push(Row::new(band[0].line, cells.cloned().collect()));
            }
        }
        let colours = Colours::of_rows(&self.rows);
        let across = rows[start].width() / widths[0];
        // Where the nets are numbered underneath, their tops are left over.
        let are_tops = |row: &&Row| {
            across > 1 && row.width() == across && !row.is_sequence() && colours.new_in(row) == 0
        };
        if let Some(row) = rows[..start].iter().find(are_tops) {
            return Err(Refusal::at(row.line, Cause::OtherNet));
        }
        self.take_lines_above(&rows[..start], |row| !colours.find_prose(row, None))
            .map_err(uneven)?;
        (self.order, self.has_cubes) = (self.order.take().or(order_of_net(widths)), true);
        self.note(Note::Nets);
        Ok(true)
    }

    /// Refuses short rows that step to the right once a cube, as the other nets do.
    pub(super) fn check_other_nets(&self) -> Result<(), Refusal> {
        let indent = |row: &Row| {
            let blank = self.line_of(row).chars().take_while(|it| it.is_whitespace());
            blank.count() + 2 * row.cells.first().map_or(0, |cell| cell.column)
        };
        let is_step =
            |two: &&[Row]| two[0].label.is_none() && indent(&two[1]) > indent(&two[0]) + 1;
        let (steps, cells) =
            (self.rows.windows(2).filter(is_step).count(), self.rows.iter().map(Row::width));
        let are_short = cells.clone().all(|it| it < 4)
            && cells.clone().sum::<usize>().is_multiple_of(CUBE_FACES);
        match self.rows.first() {
            Some(row) if are_short && CUBE_FACES * steps >= cells.sum() => {
                Err(Refusal::at(row.line, Cause::OtherNet))
            }
            _ => Ok(()),
        }
    }
}
