//! Works out which mark of a drawing is a full cell, and how large its pieces are.

use tantalizer::happy::{PIECES, Piece};

use super::cause::{Cause, Refusal};
use super::cut::{Marks, Placed, cut};
use super::rims;
use super::row::{BLANKS, Row, tally};
use super::square::{add_up, side_for};
use crate::text::Note;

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

/// One way to read the rows, and what it assumes.
struct Attempt {
    pieces: Vec<Placed>,
    note: Option<Note>,
    /// Whether it stands even if the pieces have too many or too few cells.
    is_proved: bool,
}

pub fn read(rows: &[Row], notes: &mut Vec<Note>) -> Result<[Piece; PIECES], Refusal> {
    let mut rows = rows.to_vec();
    let mut marks = marks_of(&mut rows).ok_or_else(|| Refusal::new(Cause::NoPieces))?;
    for row in rows.iter_mut().filter(|row| is_label(row, marks)) {
        row.marks.clear();
    }
    if marks.empty != ' ' {
        close_up(&mut rows);
    }
    marks.width = cell_width(&rows, marks.full);
    let mut bands: Vec<&[Row]> =
        rows.split(|row| row.marks.is_empty()).filter(|band| !band.is_empty()).collect();
    let unbroken = bands.concat();
    let line = unbroken.first().ok_or_else(|| Refusal::new(Cause::NoPieces))?.line;

    let rank = |it: &Attempt| {
        let adds_up = add_up(it.pieces.iter().map(|it| it.piece));
        (adds_up || it.is_proved).then_some((it.pieces.len() != PIECES, !adds_up))
    };
    let attempts = attempts(&bands, &unbroken, marks).into_iter();
    if let Some(best) = attempts.filter(|it| rank(it).is_some()).min_by_key(rank) {
        let pieces = six(&best.pieces)?;
        notes.extend(best.note);
        return Ok(pieces);
    } else if let Some(fault) = rims::fault(&unbroken, marks.full) {
        return Err(fault);
    } else if bands.iter().all(|band| band.len() == 1) {
        bands = vec![&unbroken];
    }
    match likely_side(&bands, marks) {
        side if Piece::SIDES.contains(&side) => six(&cut(&bands, side, marks)?),
        found => Err(Refusal::at(line, Cause::Side { found })),
    }
}

/// Every way in which the rows make whole pieces. Breaks do not matter: squares with full middles
/// need no other proof.
fn attempts(bands: &[&[Row]], rows: &[Row], marks: Marks) -> Vec<Attempt> {
    let mut attempts = Vec::new();
    let mut add = |pieces: Option<Vec<Placed>>, note, is_proved| {
        let pieces = pieces.filter(|it| !it.is_empty());
        attempts.extend(pieces.map(|pieces| Attempt { pieces, note, is_proved }));
    };
    let swapped = Marks { full: marks.empty, empty: marks.full, ..marks };
    for marks in
        [Marks { width: 1, ..marks }, marks, swapped].into_iter().filter(|it| it.full != ' ')
    {
        let are_letters = marks.full.is_alphabetic() && marks.empty.is_alphabetic();
        let note = are_letters.then_some(Note::FullMark { mark: marks.full });
        for side in Piece::SIDES {
            let cut = |rows: &[Row]| cut(&[rows], side, marks).ok();
            add(cut(rows), note.clone(), true);
            add(folded(rows, side).and_then(|it| cut(&it)), note.clone(), true);
            add(padded(bands, side, marks).and_then(|it| cut(&it)), Some(Note::EmptyRow), false);
        }
    }
    // A rim has no middle to show which mark is full, so the marks have to be the usual ones.
    let are_usual = |it: char| it == '/' || it == marks.full || it == marks.empty;
    if INKS.contains(marks.full)
        && BLANKS.contains(marks.empty)
        && rows.iter().flat_map(Row::visible).all(are_usual)
    {
        for side in Piece::SIDES {
            // Four edges that disagree at a corner have as many cells as the next larger rim.
            let is_proved =
                rows.len() == PIECES && rims::edge_length(rows).is_none_or(|it| it == side);
            add(rims::read(rows, 1, side, marks.full), Some(Note::Rims), is_proved);
            let repeat_corners = rows.iter().all(|row| row.visible().count() == side);
            add(rims::read(rows, 4, side, marks.full), Some(Note::Rims), repeat_corners);
        }
    }
    attempts
}

fn six(placed: &[Placed]) -> Result<[Piece; PIECES], Refusal> {
    let (pieces, found): (Vec<Piece>, _) =
        (placed.iter().map(|it| it.piece).collect(), placed.len());
    pieces.try_into().map_err(|_| match (placed.get(PIECES), placed.last()) {
        (Some(seventh), _) => Refusal::at(seventh.first_line, Cause::ManyPieces { found }),
        (None, Some(last)) => Refusal::at(last.last_line, Cause::FewPieces { found }),
        (None, None) => Refusal::new(Cause::NoPieces),
    })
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
fn folded(rows: &[Row], side: usize) -> Option<Vec<Row>> {
    let mut folded = Vec::new();
    for row in rows {
        let cells: Vec<char> = row.visible().filter(|&it| it != '/').collect();
        cells.len().is_multiple_of(side * side).then_some(())?;
        folded.extend(cells.chunks(side).map(|it| Row {
            line: row.line,
            marks: it.into(),
            ..Row::default()
        }));
    }
    Some(folded)
}

/// The rows, with an empty one for each band that is one short. Where empty cells are spaces, an
/// empty top or bottom row looks like a break.
fn padded(bands: &[&[Row]], side: usize, marks: Marks) -> Option<Vec<Row>> {
    let gaps: Vec<usize> =
        bands.windows(2).map(|two| two[1][0].line - two[0][two[0].len() - 1].line).collect();
    let least = (marks.empty == ' ').then(|| gaps.iter().min())?;
    let is_wide = |gap: Option<usize>| Some(gaps.get(gap?)? > least?);
    let mut rows = Vec::new();
    for (at, &band) in bands.iter().enumerate() {
        if band.len().is_multiple_of(side) {
            rows.extend_from_slice(band);
            continue;
        }
        let empty = [Row::new(band[0].line, "")];
        let (above, below) = ([&empty, band].concat(), [band, &empty].concat());
        let fits = |rows: &[Row]| cut(&[rows], side, marks).is_ok();
        // If the middle is full either way, the row is where the break is wider than elsewhere.
        rows.extend(
            match (fits(&above), fits(&below), is_wide(at.checked_sub(1)), is_wide(Some(at))) {
                (true, false, ..)
                | (true, true, Some(true) | None, Some(false))
                | (true, true, Some(true), None) => above,
                (false, true, ..)
                | (true, true, Some(false), Some(true) | None)
                | (true, true, None, Some(true)) => below,
                _ => return None,
            },
        );
    }
    Some(rows)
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
