//! The pieces in Edit, with a button on each cell of each rim.

use tantalizer::happy::PIECES;
use tantalizer_play::Spot;
use tantalizer_play::happy::Session;
use tantalizer_words::text;

use super::flat::{FlatPiece, draw_chooser};
use crate::area::{Area, Grid};
use crate::legible::{FINGER, LEAST_TARGET};
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};

/// In pixels. A narrower picture shows one piece at a time, unless all six have room for a finger.
const NARROW: f32 = 480.0;

pub(super) fn draw(picture: &mut Picture, session: &Session, area: Area) {
    let (pieces, all) = (session.puzzle().pieces, Grid::new(area, PIECES));
    let flat = |number: usize, area: Area| FlatPiece::within(pieces[number], number, area);
    let is_roomy = area.size.x > NARROW && area.size.y > 300.0;
    if flat(0, all.cell(0)).cell() >= if is_roomy { LEAST_TARGET } else { FINGER } {
        return (0..PIECES).for_each(|number| draw_rim(picture, flat(number, all.cell(number))));
    }
    let (large, strip) = match area.size.x > area.size.y * 1.3 {
        true => area.split_x(area.size.y),
        false => area.split_y(area.size.y - area.size.x / 6.0),
    };
    let chosen = session.editor.piece;
    draw_chooser(picture, &pieces, chosen, strip);
    draw_rim(picture, flat(chosen, large.inset(-large.size.min_element() * 0.05)));
}

fn draw_rim(picture: &mut Picture, flat: FlatPiece) {
    let FlatPiece { piece, number, .. } = flat;
    for (row, column) in piece.rim_cells().filter(|&(row, column)| !piece.has(row, column)) {
        let hollow =
            Path::rounded(flat.square(row, column).inset(flat.cell() * 0.1), flat.cell() * 0.14);
        picture.add(Shape::filled(hollow, Paint::Shadow).outlined(Paint::Muted, 1.0).faded(0.7));
    }
    flat.draw_edge(picture);
    flat.draw(picture);
    if let Some((row, column)) = piece.detached_corner() {
        picture.alert(flat.square(row, column).centre(), flat.cell() * 0.3);
    }
    for (cell, (row, column)) in piece.rim_cells().enumerate() {
        let name = match (piece.has(row, column), [number, row, column].map(|it| it + 1)) {
            (true, [piece, row, column]) => text!(happy_button_cell_full, piece, row, column),
            (false, [piece, row, column]) => text!(happy_button_cell_empty, piece, row, column),
        };
        picture.button(
            Path::rounded(flat.square(row, column), 0.0),
            Spot::Face(number, cell),
            name.to_string(),
        );
    }
}
