//! The game, flat: the net, and the tray of pieces that are not on it.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine2, Mat2, Vec2, vec2};
use tantalizer::happy::{Face, PIECES, Placement, Pose, Set};
use tantalizer_play::Spot;
use tantalizer_play::happy::{Game, Session};
use tantalizer_words::happy::{face_name, rim};
use tantalizer_words::text;

use super::flat::FlatPiece;
use super::net::Net;
use crate::area::{Area, Grid};
use crate::legible::LEAST_TEXT;
use crate::motion::ease_out;
use crate::path::Path;
use crate::picture::{Dash, Paint, Picture, Shape};

struct Board<'a> {
    set: &'a Set,
    net: Net,
    tray: Grid,
}

impl<'a> Board<'a> {
    /// Puts the tray beside the net or under it, whichever leaves the smaller of the two larger.
    fn new(set: &'a Set, area: Area) -> Self {
        let board = |(net, tray): (Area, Area)| Self {
            set,
            net: Net::new(net.inset(4.0), set.side()),
            tray: Grid::new(tray, PIECES),
        };
        let splits = [0.62, 0.7, 0.78]
            .map(|it| [area.split_y(area.size.y * it), area.split_x(area.size.x * it)]);
        let merit = |it: &Self| {
            it.net.cell.min(1.5 * it.tray.side / set.side() as f32) + it.tray.side / 200.0
        };
        let boards = splits.into_iter().flatten().map(board);
        boards.max_by(|a, b| merit(a).total_cmp(&merit(b))).unwrap_or(board((area, area)))
    }

    fn lay(&self, (face, on): (Option<Face>, Placement)) -> FlatPiece {
        let (piece, number) = (self.set.silhouette(on), on.piece());
        let Some(face) = face else {
            let flat = FlatPiece::within(piece, number, self.tray.cell(number));
            return FlatPiece::new(
                piece,
                number,
                flat.frame.translation,
                flat.cell().min(self.net.cell),
            );
        };
        self.net.lay(face, piece, number)
    }

    /// A piece on its way from one place and pose to another.
    fn glide(
        &self,
        from: (Option<Face>, Placement),
        to: (Option<Face>, Placement),
        t: f32,
    ) -> FlatPiece {
        let (start, end) = (self.lay(from), self.lay(to));
        let undo = Pose::ALL.into_iter().find(|&it| to.1.then(it) == from.1).unwrap_or_default();
        let turn =
            |share: f32| Mat2::from_angle([0.0, 1.0, 2.0, -1.0][undo.turns()] * FRAC_PI_2 * share);
        // Blending a mirroring into no change squashes the piece across the mirror, as a flip does.
        let spin = match undo.is_flipped() {
            true => {
                turn(1.0) * Mat2::from_diagonal(vec2(-1.0, 1.0)) * (1.0 - t) + Mat2::IDENTITY * t
            }
            false => turn(1.0 - t),
        };
        let cell = start.cell() + (end.cell() - start.cell()) * t;
        let centre = start.frame.translation.lerp(end.frame.translation, t);
        FlatPiece { frame: Affine2::from_mat2_translation(spin * cell, centre), ..end }
    }

    fn add_buttons(&self, picture: &mut Picture, game: &Game) {
        let assembly = game.position().assembly();
        for (face, on) in game.position().pieces() {
            let (piece, rim) = (on.piece() + 1, rim(self.set.silhouette(on)));
            let name = match (face.map(face_name), game.hand == Some(on.piece())) {
                (None, false) => text!(happy_button_in_tray, piece, rim),
                (None, true) => text!(happy_button_in_tray_held, piece, rim),
                (Some(face), false) => text!(happy_button_on_face, piece, face, rim),
                (Some(face), true) => text!(happy_button_on_face_held, piece, face, rim),
            };
            let slot = Path::rounded(self.tray.cell(on.piece()), 8.0);
            picture.button(slot, Spot::Block(on.piece()), name.to_string());
        }
        for face in Face::ALL {
            let name = match (face_name(face), assembly.on(face)) {
                (face, None) => text!(happy_button_face_empty, face),
                (face, Some(on)) => text!(happy_button_face_filled, face, piece = on.piece() + 1),
            };
            let square = Path::rounded(self.net.square(face), 6.0);
            picture.button(square, Spot::Cell(face as usize), name.to_string());
        }
    }
}

pub(super) fn draw(
    picture: &mut Picture,
    game: &Game,
    set: &Set,
    pointed: Option<Spot>,
    area: Area,
) {
    let (board, position) = (Board::new(set, area), game.position());
    let (assembly, t) = (position.assembly(), game.glide.progress().map(ease_out));
    board.net.draw_faces(picture, if t.is_some() { <_>::default() } else { assembly });
    if !game.is_solved() {
        board.net.draw_far_teeth(picture, set, assembly);
    }
    for (_, on) in assembly.placed() {
        let gone = board.lay((None, on));
        picture.add(Shape::filled(gone.outline(), Paint::Faint).faded(0.3));
        picture.add(Shape::text(
            (on.piece() + 1).to_string(),
            gone.frame.translation,
            gone.cell().max(LEAST_TEXT),
            Paint::Muted,
        ));
    }
    let moving = game.glide_from.pieces().zip(position.pieces());
    let flats = moving.map(|(from, to)| t.map_or(board.lay(to), |t| board.glide(from, to, t)));
    let (held, others): (Vec<FlatPiece>, Vec<FlatPiece>) =
        flats.partition(|it| game.hand == Some(it.number));
    others.iter().chain(&held).for_each(|flat| flat.draw_edge(picture));
    others.iter().chain(&held).for_each(|flat| flat.draw(picture));
    let hovered = pointed.and_then(|spot| game.piece_at(spot));
    for flat in others.iter().filter(|it| hovered == Some(it.number)) {
        picture.add(Shape::stroked(flat.outline(), Paint::Accent, 2.0));
    }
    for flat in held {
        flat.light(picture);
    }
    if let Some((face, on)) = game.hinted() {
        let outline = board.lay((face.or(assembly.face_of(on.piece())), on)).outline();
        picture.add(Shape::stroked(outline, Paint::Accent, 3.0).dashed(Dash::Dashed));
    }
    picture.fading(t.unwrap_or(1.0).powi(8), |picture| {
        board.net.draw_faults(picture, &assembly.faults(set));
    });
    board.add_buttons(picture, game);
}

/// Draws the piece that is being dragged from a spot, under the pointer.
pub fn draw_carried(picture: &mut Picture, session: &Session, from: Spot, at: Vec2) {
    let carried =
        session.game.piece_at(from).and_then(|it| session.game.position().pieces().nth(it));
    if let (Ok(set), Some((_, on))) = (&session.set, carried) {
        let cell = Board::new(set, Area::of(picture.size)).net.cell;
        picture.fading(0.85, |picture| {
            FlatPiece::new(set.silhouette(on), on.piece(), at, cell).draw(picture);
        });
    }
}
