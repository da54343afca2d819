//! Works out which mark of a drawing is a full cell, and how large its pieces are.

use tantalizer::happy::{PIECES, Piece};

use super::cut::{Marks, cut};
use super::row::{Row, tally};
use super::rows::BLANKS;
use super::side_for;
use crate::text::{Notes, ReadError};

/// What people draw full cells with.
const INKS: &str = "#xo1*@[█■▓⬛";
/// About three pieces, and more than any tower of two colours that is worth solving.
const FEWEST_FULL: usize = 40;

/// Whether these rows are plainly a drawing of pieces, even if a faulty one.
pub fn is_plain(rows: &[Row]) -> bool {
    let tally = tally(rows);
    let total: usize = tally.iter().map(|it| it.1).sum();
    let commonest = &tally[..tally.len().min(2)];
    let usual = |mark: char| INKS.contains(mark) || BLANKS.contains(mark) || mark == ']';
    let drawn: usize = commonest.iter().filter(|it| usual(it.0)).map(|it| it.1).sum();
    commonest.iter().any(|&(mark, count)| INKS.contains(mark) && count >= FEWEST_FULL)
        && 10 * drawn >= 9 * total
}

pub fn read(rows: &[Row], notes: &mut Notes) -> Result<[Piece; PIECES], ReadError> {
    let mut rows = rows.to_vec();
    let mut marks = marks_of(&mut rows).ok_or_else(|| {
        ReadError::new("There are no pieces here. Draw six, with # for a full cell and . for none.")
    })?;
    for row in &mut rows {
        if is_label(row, marks) {
            row.marks.clear();
        }
    }
    if marks.empty != ' ' {
        close_up(&mut rows);
    }
    marks.width = cell_width(&rows, marks.full);

    // Breaks only help to name a fault: six squares with full middles need no other proof.
    let unbroken: Vec<Row> = rows.iter().filter(|row| !row.marks.is_empty()).cloned().collect();
    let swapped = Marks { full: marks.empty, empty: marks.full, ..marks };
    let narrow = Marks { width: 1, ..marks };
    for marks in [narrow, marks, swapped].into_iter().filter(|it| it.full != ' ') {
        for side in Piece::SIDES {
            let found = cut(&[&unbroken], side, marks)
                .or_else(|_| cut(&[&folded(&unbroken, side)], side, marks));
            if let Ok(pieces) = found {
                if marks.full.is_alphabetic() && marks.empty.is_alphabetic() {
                    let full = marks.full;
                    notes.add(format!("“{full}” is a full cell, since it fills every middle."));
                }
                return Ok(pieces);
            }
        }
    }
    let mut bands: Vec<&[Row]> =
        rows.split(|row| row.marks.is_empty()).filter(|band| !band.is_empty()).collect();
    if bands.iter().all(|band| band.len() == 1) {
        bands = vec![&unbroken];
    }
    match likely_side(&bands, marks) {
        side if Piece::SIDES.contains(&side) => cut(&bands, side, marks),
        side => Err(ReadError {
            line: unbroken.first().map(|row| row.line),
            cause: format!("piece 1 has a side of {side} cells. Sides go from 4 to 8."),
        }),
    }
}

/// The commonest mark is full, unless it is a blank. Brackets that draw a cell become one mark.
fn marks_of(rows: &mut [Row]) -> Option<Marks> {
    if tally(rows).iter().take(2).any(|it| it.0 == '[') {
        let brackets = rows.iter_mut().flat_map(|row| &mut row.marks).filter(|it| **it == ']');
        brackets.for_each(|mark| *mark = '[');
    }
    let tally = tally(rows);
    let &(first, most) = tally.first()?;
    let second = tally.get(1).filter(|it| it.0 == '.' || 8 * it.1 >= most).map_or(' ', |it| it.0);
    Some(match BLANKS.contains(first) && second != ' ' {
        true => Marks { full: second, empty: first, width: 1 },
        false => Marks { full: first, empty: second, width: 1 },
    })
}

/// Numbers over pieces, column headings, and the borders of boxes.
fn is_label(row: &Row, marks: Marks) -> bool {
    let cells = row.visible().filter(|&it| it == marks.full || it == marks.empty).count();
    2 * cells <= row.visible().count() || marks.empty != ' ' && cells < 3
}

/// Takes out the space after each cell, if most have one.
fn close_up(rows: &mut [Row]) {
    let words = || rows.iter().flat_map(Row::words);
    if 2 * words().filter(|word| word.len() == 1).count() > words().count() {
        for row in rows {
            let after_mark = |at: usize| at > 0 && row.marks[at - 1] != ' ';
            let kept = (0..row.marks.len()).filter(|&at| row.marks[at] != ' ' || !after_mark(at));
            row.marks = kept.map(|at| row.marks[at]).collect();
        }
    }
}

/// Two characters make a squarer cell: a mark twice, or a mark and a space.
fn cell_width(rows: &[Row], full: char) -> usize {
    let runs = rows.iter().flat_map(|row| row.marks.split(|&it| it != full));
    let runs = runs.map(<[char]>::len).filter(|&length| length > 0);
    if runs.clone().all(|it| it % 2 == 0) || runs.clone().all(|it| it == 1) { 2 } else { 1 }
}

/// The rows of pieces that are each written on one line.
fn folded(rows: &[Row], side: usize) -> Vec<Row> {
    let fold = |row: &Row| {
        let cells: Vec<char> = row.visible().filter(|&it| it != '/').collect();
        let whole = if cells.len() == side * side { &cells[..] } else { &[] };
        whole
            .chunks(side)
            .map(|it| Row { line: row.line, marks: it.into(), ..Row::default() })
            .collect::<Vec<_>>()
    };
    if rows.len() == PIECES { rows.iter().flat_map(fold).collect() } else { Vec::new() }
}

/// The side that a faulty drawing was meant to have: the width or height that most pieces share.
fn likely_side(bands: &[&[Row]], marks: Marks) -> usize {
    let rows = || bands.iter().copied().flatten();
    let commonest = |sizes: Vec<usize>| {
        let count = |size: &usize| sizes.iter().filter(|it| *it == size).count();
        (2..=9).rev().max_by_key(count).filter(|size| 2 * count(size) > sizes.len())
    };
    let widths = rows().flat_map(Row::words).filter(|_| marks.empty != ' ');
    commonest(widths.map(|word| word.len() / marks.width).collect())
        .or_else(|| commonest(bands.iter().map(|band| band.len()).collect()))
        .unwrap_or_else(|| {
            let runs = rows().flat_map(|row| row.marks.split(|&it| it != marks.full));
            side_for(runs.map(|run| run.len().div_ceil(marks.width)).sum())
        })
}
