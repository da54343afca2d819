//! Pieces that are given by their rims alone, clockwise from the top left: as one run of cells, or
//! as four edges that each repeat the corner of the one before.

use tantalizer::happy::{PIECES, Piece};

use super::cause::{Cause, Refusal};
use super::cut::Placed;
use super::row::Row;

const EDGES: usize = 4;
/// The cells in the rims of the smallest and the largest pieces.
pub const SHORTEST: usize = EDGES * (*Piece::SIDES.start() - 1);
const LONGEST: usize = EDGES * (*Piece::SIDES.end() - 1);

fn cells(rows: &[Row], full: char) -> Vec<bool> {
    rows.iter().flat_map(Row::visible).filter(|&it| it != '/').map(|it| it == full).collect()
}

fn corners_agree(cells: &[bool]) -> bool {
    let side = cells.len() / EDGES;
    (1..=EDGES).all(|edge| cells[edge * side - 1] == cells[edge * side % cells.len()])
}

fn piece(cells: &[bool], side: usize) -> Option<Piece> {
    let is_edges = cells.len() == EDGES * side && corners_agree(cells);
    let rim = (0..cells.len()).filter(|at| !is_edges || at % side < side - 1);
    let rim: Vec<bool> = rim.map(|at| cells[at]).collect();
    let bare = Piece::new(side, |_, _| false).filter(|_| rim.len() == EDGES * (side - 1))?;
    let full = bare.rim_cells().zip(rim).filter(|it| it.1);
    Some(full.fold(bare, |piece, ((row, column), _)| piece.toggled(row, column)))
}

/// The pieces, if each is a rim of this side on `rows_each` rows.
pub fn read(rows: &[Row], rows_each: usize, side: usize, full: char) -> Option<Vec<Placed>> {
    let placed = |rows: &[Row]| {
        let (first_line, last_line) = (rows[0].line, rows[rows.len() - 1].line);
        Some(Placed { piece: piece(&cells(rows, full), side)?, first_line, last_line })
    };
    rows.chunks(rows_each).map(placed).collect()
}

/// The cells in an edge, if the rows are plainly four edges for each piece. As many runs of four
/// cells are more likely to be drawings, or quarters of a rim.
pub fn edge_length(rows: &[Row]) -> Option<usize> {
    let is_by_line = rows.len() == EDGES * PIECES;
    let lengths: Vec<usize> = match is_by_line {
        true => rows.iter().map(|row| row.visible().count()).collect(),
        false => rows.iter().flat_map(Row::words).map(<[char]>::len).collect(),
    };
    let side = Piece::SIDES.skip(1).find(|&side| lengths == [side; EDGES * PIECES]);
    side.filter(|_| is_by_line || rows.iter().all(|row| row.words().count() == EDGES))
}

/// What is wrong with rows that are plainly meant as six rims.
pub fn fault(rows: &[Row], full: char) -> Option<Refusal> {
    let length = |row: &Row| row.visible().count();
    let rows_of = |cells: usize| rows.iter().filter(|row| length(row) == cells).count();
    if rows.len() == PIECES && rows.iter().all(|row| row.words().count() == 1) {
        let longest =
            rows.iter().map(length).max().filter(|it| (SHORTEST..LONGEST + EDGES).contains(it))?;
        // A spreadsheet drops the zeros that start a number.
        let lengths = || (SHORTEST..=LONGEST).step_by(EDGES);
        let needed = lengths().find(|&it| rows_of(it) > 3).or(lengths().find(|&it| it == longest));
        let odd = needed.and_then(|it| Some((it, rows.iter().find(|row| length(row) != it)?)));
        return Some(odd.map_or(Refusal::new(Cause::NoPieces), |(needed, odd)| {
            Refusal::at(odd.line, Cause::Rim { found: length(odd), needed })
        }));
    }
    let rows_each = edge_length(rows).map(|_| rows.len() / PIECES)?;
    let at = rows.chunks(rows_each).position(|edges| !corners_agree(&cells(edges, full)))?;
    Some(Refusal::at(rows[rows_each * at].line, Cause::Corner { piece: at + 1 }))
}
