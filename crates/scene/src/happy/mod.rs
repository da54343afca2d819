//! Pictures of Happy Cubes.

pub(crate) mod blocks;
mod board;
pub(crate) mod colours;
mod cube;
pub(crate) mod flat;
pub(crate) mod frame;
pub mod laser;
mod lesson;
pub(crate) mod net;
pub mod print;
pub(crate) mod rims;
pub mod study;

use glam::{Vec2, vec2};
use tantalizer::happy::{Assembly, Set};
use tantalizer_notation::happy::Puzzle;
use tantalizer_notation::link::Mode;
use tantalizer_play::Spot;
use tantalizer_play::happy::{PictureKind, Session};
use tantalizer_words::text;

use crate::area::Area;
use crate::cheer;
use crate::figure::{FixedFigures, SLIDE, Subject};
use crate::picture::Picture;
pub use board::draw_carried;
use colours::colour;
use cube::Cube;
use flat::FlatPiece;
pub use lesson::{draw_tree, entry_at};
use net::Net;

/// Draws a picture at this size, with the cube turned by a drag of this many pixels.
pub fn draw(kind: PictureKind, session: &Session, size: Vec2, dragged: Vec2) -> Picture {
    let (mut picture, area) = (Picture::new(size), Area::of(size).inset(5.0));
    let (walkthrough, pointed) = (&session.walkthrough, session.pointed);
    match (kind, session.mode(), &session.set, walkthrough.shown) {
        (PictureKind::Flat, Mode::Edit, ..) => {
            let pieces = &session.puzzle().pieces;
            let lay = |at: usize, area: Area| FlatPiece::within(pieces[at], at, area);
            rims::draw(&mut picture, pieces.len(), &lay, session.editor.piece, area);
        }
        (PictureKind::Flat, Mode::Play, Ok(set), _) => {
            board::draw(&mut picture, &session.game, set, pointed, area);
        }
        (PictureKind::Cube, Mode::Play, Ok(set), _) => {
            draw_game(&mut picture, session, set, area, dragged);
        }
        (_, Mode::Learn, Ok(set), _) => lesson::draw(&mut picture, session, set, area, dragged),
        (PictureKind::Flat, Mode::Solve, Ok(set), Some(shown)) => {
            Net::new(area, set.side()).draw(&mut picture, set, shown, pointed);
        }
        (PictureKind::Cube, mode, Ok(set), Some(shown)) => {
            let cube = Cube { lit: pointed.and_then(Spot::block), ..Cube::of(set, shown) };
            let (folds, spread) = (walkthrough.timeline.position(), walkthrough.explosion.spread);
            let cube = if mode == Mode::Solve { cube.folding(folds, spread) } else { cube };
            cube.draw(&mut picture, area, dragged);
        }
        (PictureKind::Cube, Mode::Edit, ..) => {
            Cube::empty(session.puzzle().side()).draw(&mut picture, area, dragged);
        }
        _ => flat::draw_all(&mut picture, &session.puzzle().pieces, area),
    }
    picture
}

/// The cube is the solution on show in Solve, and else the player's, once it is begun.
pub(crate) fn figures(session: &Session) -> FixedFigures {
    let played = Some(session.game.position().assembly()).filter(|it| *it != Assembly::default());
    let shown = if session.mode() == Mode::Solve { session.walkthrough.shown } else { played };
    let (mut figures, area) = (Vec::new(), Area::of(SLIDE));
    if let (Ok(set), Some(shown)) = (&session.set, shown) {
        let (mut cube, mut net) = (Picture::new(SLIDE), Picture::new(SLIDE));
        Cube::of(set, shown).draw(&mut cube, area, Vec2::ZERO);
        Net::new(area, set.side()).draw(&mut net, set, shown, None);
        figures.push((Subject::Cube, text!(picture_cube), cube.into()));
        figures.push((Subject::Nets, text!(picture_net), net.into()));
    }
    figures.push((Subject::Pieces, text!(figure_pieces), pieces(session.puzzle()).into()));
    FixedFigures(figures)
}

fn draw_game(picture: &mut Picture, session: &Session, set: &Set, area: Area, dragged: Vec2) {
    let game = &session.game;
    let lit = session.pointed.and_then(|spot| game.piece_at(spot));
    let (before, glide) = (game.glide_from.assembly(), game.glide.progress().unwrap_or(1.0));
    let spin = game.cheer.progress().map_or(0.0, |t| crate::motion::phase(t, 0.15, 1.0));
    Cube { spin, lit, ..Cube::of(set, game.position().assembly()).coming_from(set, before, glide) }
        .draw(picture, area, dragged);
    if let Some(t) = game.cheer.progress() {
        cheer::draw(picture, &[0, 1, 2, 3, 4, 5].map(colour), area.at(0.5, 0.35), t);
    }
}

/// A set's pieces, as a picture with nothing to press.
pub fn pieces(puzzle: &Puzzle) -> Picture {
    let mut picture = Picture::new(vec2(400.0, 260.0));
    flat::draw_all(&mut picture, &puzzle.pieces, Area::of(vec2(400.0, 260.0)));
    picture
}

pub(crate) fn thumbnail(puzzle: &Puzzle) -> Picture {
    let mut picture = Picture::new(vec2(72.0, 80.0));
    let area = Area::of(picture.size);
    Cube::sample(&puzzle.pieces, puzzle.side()).draw(&mut picture, area, Vec2::ZERO);
    picture
}
