//! Reads pieces that each have their own digit or letter, as when they lie in their flat frame.

use tantalizer::happy::{PIECES, Piece};

use super::cause::{Cause, Refusal};
use super::row::{Row, tally};
use super::square::{hole, side_for};

/// The middle of the smallest piece.
const FEWEST_CELLS: usize = 4;

/// The marks of the pieces in order, if there are too many for a drawing in full and empty cells.
pub fn marks(rows: &[Row]) -> Option<Vec<char>> {
    let tally = tally(rows);
    let count = |mark: char| tally.iter().find(|it| it.0 == mark).map_or(0, |it| it.1);
    let mut marks: Vec<char> =
        ('0'..='9').chain('a'..='z').filter(|&mark| count(mark) >= FEWEST_CELLS).collect();
    // The frame itself has the first cell, and is often 0.
    let corner = rows.iter().find_map(|row| row.visible().next());
    if marks.len() > PIECES {
        let frame = if marks[0] == '0' { Some('0') } else { corner };
        marks.retain(|&mark| Some(mark) != frame);
    }
    (marks.len() >= PIECES - 1).then_some(marks)
}

/// Whether these rows are plainly a frame, even if a faulty one: most marks make a solid square.
pub fn is_plain(rows: &[Row]) -> bool {
    let is_solid = |&&mark: &&char| {
        rows.windows(3).any(|three| {
            let solid =
                |left| three.iter().all(|row| (left..left + 3).all(|at| row.at(at) == mark));
            (0..three[0].marks.len()).any(solid)
        })
    };
    marks(rows).is_some_and(|marks| marks.iter().filter(is_solid).count() >= PIECES - 1)
}

pub fn read(rows: &[Row], marks: &[char]) -> Result<[Piece; PIECES], Refusal> {
    let rows: Vec<&Row> = rows.iter().filter(|row| !row.marks.is_empty()).collect();
    let spaced = rows.iter().flat_map(|row| row.words()).all(|word| word.len() == 1);
    let width = if spaced { 2 } else { 1 };
    let places = |mark: char| -> Vec<Place> {
        let cells = rows.iter().enumerate().flat_map(|(down, row)| {
            let columns = (0..row.marks.len()).filter(move |&at| row.marks[at] == mark);
            columns.map(move |at| Place { row: down + 1, column: at / width + 1, line: row.line })
        });
        cells.collect()
    };
    let shapes: Vec<(char, Vec<Place>)> = marks.iter().map(|&it| (it, places(it))).collect();
    let with_side = |side: usize| -> Result<[Piece; PIECES], Refusal> {
        let pieces = shapes.iter().map(|(mark, places)| piece(*mark, places, side));
        pieces
            .collect::<Result<Vec<_>, _>>()?
            .try_into()
            .map_err(|_| Refusal::new(Cause::FramePieces { found: marks.len() }))
    };
    let likely = side_for(shapes.iter().map(|it| it.1.len()).sum::<usize>() * PIECES / marks.len());
    with_side(likely)
        .or_else(|fault| Piece::SIDES.map(with_side).find(Result::is_ok).unwrap_or(Err(fault)))
}

/// A cell. Rows and columns count from 1, which leaves room for an empty edge before them.
struct Place {
    row: usize,
    column: usize,
    line: usize,
}

fn piece(mark: char, places: &[Place], side: usize) -> Result<Piece, Refusal> {
    let top = places[0].row;
    let left = places.iter().map(|it| it.column).min().unwrap_or(1);
    let beyond = |(top, left): (usize, usize)| {
        places.iter().find(|it| it.row >= top + side || it.column >= left + side)
    };
    if let Some(place) = beyond((top, left)) {
        return Err(Refusal::at(place.line, Cause::OutsideSquare { mark, side }));
    }
    let full = |(top, left): (usize, usize)| {
        move |row, column| places.iter().any(|it| it.row == top + row && it.column == left + column)
    };
    // Its first row or column may be empty.
    let corners = [(top, left), (top, left - 1), (top - 1, left), (top - 1, left - 1)];
    let fits = |&corner: &_| beyond(corner).is_none() && hole(side, &full(corner)).is_none();
    corners.into_iter().find(fits).and_then(|corner| Piece::new(side, full(corner))).ok_or_else(
        || {
            let row = top + hole(side, &full((top, left))).unwrap_or(0);
            let place = places.iter().find(|it| it.row >= row).unwrap_or(&places[0]);
            Refusal::at(place.line, Cause::Hole { mark: mark.into() })
        },
    )
}
