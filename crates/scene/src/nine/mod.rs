//! Pictures of the nine-colour cube.

mod cube;
mod graph;
mod layers;
mod layout;
mod lesson;
mod play;
pub mod print;
mod tray;
mod walkthrough;

use glam::{Vec2, vec2};
use tantalizer::nine::Board;
use tantalizer_notation::link::Mode;
use tantalizer_notation::nine::Puzzle;
use tantalizer_play::nine::{PictureKind, Session};
use tantalizer_words::text;

use crate::area::Area;
use crate::figure::{FixedFigures, SLIDE, Subject};
use crate::picture::Picture;
use cube::{camera, cubes_of};
pub use graph::small_graph;
use layers::Marks;

const MARGIN: f32 = 4.0;

/// Draws a picture at this size, with the cube turned by a drag of this many pixels.
pub fn draw(kind: PictureKind, session: &Session, size: Vec2, dragged: Vec2) -> Picture {
    let (mut picture, area) = (Picture::new(size), Area::of(size).inset(MARGIN));
    let (puzzle, pointed) = (session.puzzle(), session.pointed);
    match (kind, session.mode()) {
        (PictureKind::Graph, _) => graph::draw(&mut picture, puzzle, pointed, area),
        (_, Mode::Play) => play::draw(&mut picture, session, area, dragged),
        (_, Mode::Solve) => walkthrough::draw(&mut picture, session, area, dragged),
        (_, Mode::Learn) => lesson::draw(&mut picture, session, area, dragged),
        (_, Mode::Edit) => tray::draw_to_paint(&mut picture, puzzle, pointed, area),
    }
    picture
}

/// The cube is the solution on show in Solve, and else the player's.
pub(crate) fn figures(session: &Session) -> FixedFigures {
    let (puzzle, area) = (session.puzzle(), Area::of(SLIDE));
    let shown = session.walkthrough.shown.as_ref().filter(|_| session.mode() == Mode::Solve);
    let cubes = cubes_of(puzzle, shown.unwrap_or(session.game.position()), None);
    let mut cube = Picture::new(SLIDE);
    layout::draw_cube_and_layers(&mut cube, &cubes, &Marks::default(), area, Vec2::ZERO);
    FixedFigures(vec![
        (Subject::Cube, text!(picture_cube), cube.into()),
        (Subject::Graph, text!(picture_graph), graph::figure(puzzle, area)),
        (Subject::Pieces, text!(figure_pieces), pieces(puzzle).into()),
    ])
}

/// A set's pieces, as a picture with nothing to press.
pub fn pieces(puzzle: &Puzzle) -> Picture {
    let mut picture = Picture::new(vec2(400.0, 230.0));
    tray::draw_to_paint(&mut picture, puzzle, None, Area::of(vec2(400.0, 230.0)));
    picture.shapes.retain(|shape| shape.button.is_none());
    picture
}

/// The tricube over a few of the dicubes.
pub(crate) fn thumbnail(puzzle: &Puzzle) -> Picture {
    let shape = puzzle.pieces.shape;
    let tricube = if Board::default().with(shape, 0, &[6, 15, 24]).is_some() {
        [6, 15, 24]
    } else {
        [7, 6, 15]
    };
    let places: [(usize, &[usize]); 5] =
        [(0, &tricube), (3, &[0, 1]), (6, &[3, 4]), (9, &[2, 5]), (12, &[9, 18])];
    let board = places
        .iter()
        .try_fold(Board::default(), |board, (piece, cells)| board.with(shape, *piece, cells));
    let mut picture = Picture::new(vec2(72.0, 80.0));
    let cubes = cubes_of(puzzle, &board.unwrap_or_default(), None);
    cube::draw(&mut picture, &cubes, camera(Vec2::ZERO), Area::of(vec2(72.0, 80.0)), 0.0);
    picture
}
