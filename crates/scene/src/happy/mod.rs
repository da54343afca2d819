//! Pictures of Happy Cubes.

mod blocks;
mod board;
mod cube;
mod flat;
mod lesson;
mod net;
pub mod print;
mod rims;
pub mod study;

use glam::{Vec2, vec2};
use tantalizer::happy::{Assembly, Piece, Set};
use tantalizer_notation::colour::{Colour, Rgb};
use tantalizer_notation::happy::Puzzle;
use tantalizer_notation::link::Mode;
use tantalizer_play::happy::Session;

use crate::area::Area;
use crate::cheer;
use crate::picture::{Paint, Picture};
pub use board::draw_carried;
use cube::Cube;
pub use lesson::{entry_at, tree};
use net::Net;

/// The pieces' hues. Each piece carries its number too.
const HUES: [u32; 6] =
    [0x00d2_3a26, 0x0020_62cc, 0x00fb_d530, 0x0025_a87e, 0x00c0_2a88, 0x0080_d8fa];

/// The line round a piece. The hues are all bright, so it is dark in either theme.
const SEAM: Paint = Paint::Hue(Rgb::hex(0x001d_2230));

fn colour(piece: usize) -> Colour {
    Colour { symbol: (piece + 1).to_string(), name: String::new(), hue: Rgb::hex(HUES[piece]) }
}

/// One of the pictures of a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// The pieces lying flat: the game, a solution's net, the lesson's figure or the rims to edit.
    Flat,
    /// The cube in 3D.
    Cube,
}

impl View {
    /// Draws it at this size, with the cube turned by a drag of this many pixels.
    pub fn draw(self, session: &Session, size: Vec2, dragged: Vec2) -> Picture {
        let (mut picture, area) = (Picture::new(size), Area::of(size).inset(5.0));
        let (folding, pointed) = (&session.walkthrough, session.pointed);
        match (self, session.mode(), &session.set, folding.shown) {
            (Self::Flat, Mode::Edit, ..) => rims::draw(&mut picture, session, area),
            (Self::Flat, Mode::Play, Ok(set), _) => {
                board::draw(&mut picture, &session.game, set, pointed, area);
            }
            (Self::Cube, Mode::Play, Ok(set), _) => {
                draw_game(&mut picture, session, set, area, dragged);
            }
            (_, Mode::Learn, Ok(set), _) => lesson::draw(&mut picture, session, set, area, dragged),
            (Self::Flat, Mode::Solve, Ok(set), Some(shown)) => {
                Net::new(area, set.side()).draw(&mut picture, set, shown, pointed);
            }
            (Self::Cube, mode, Ok(set), Some(shown)) => {
                let cube = Cube {
                    lit: pointed.and_then(tantalizer_play::Spot::block),
                    ..Cube::of(set, shown)
                };
                let (folds, spread) = (folding.timeline.position(), folding.spread);
                let cube = if mode == Mode::Solve { cube.folding(folds, spread) } else { cube };
                cube.draw(&mut picture, area, dragged);
            }
            (Self::Cube, Mode::Edit, ..) => {
                Cube::empty(session.puzzle().side()).draw(&mut picture, area, dragged);
            }
            _ => flat::draw_all(&mut picture, &session.puzzle().pieces, area),
        }
        picture
    }

    /// Draws it as a picture to keep: the solution on show in Solve, and else the player's cube.
    pub fn portrait(self, session: &Session, size: Vec2) -> Picture {
        let (mut picture, area) = (Picture::new(size), Area::of(size).inset(20.0));
        let played =
            Some(session.game.position().assembly()).filter(|it| *it != Assembly::default());
        match (self, &session.set, played) {
            _ if session.mode() == Mode::Solve => return self.draw(session, size, Vec2::ZERO),
            (Self::Cube, Ok(set), Some(played)) => {
                Cube::of(set, played).draw(&mut picture, area, Vec2::ZERO);
            }
            (Self::Flat, Ok(set), Some(played)) => {
                Net::new(area, set.side()).draw(&mut picture, set, played, None);
            }
            _ => flat::draw_all(&mut picture, &session.puzzle().pieces, area),
        }
        picture
    }
}

fn draw_game(picture: &mut Picture, session: &Session, set: &Set, area: Area, dragged: Vec2) {
    let game = &session.game;
    let lit = session.pointed.and_then(|spot| game.piece_at(spot));
    let (before, glide) = (game.glide.0.assembly(), game.glide.1.progress().unwrap_or(1.0));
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

/// Four of the pieces. It must give no solution away.
pub(crate) fn thumbnail(puzzle: &Puzzle) -> Picture {
    let mut picture = Picture::new(vec2(72.0, 80.0));
    flat::draw_all(&mut picture, &puzzle.pieces[..4], Area::of(vec2(72.0, 80.0)));
    picture
}

/// A piece's rim for a screen reader: each edge clockwise, with 1 for a full cell.
pub fn rim_words(piece: Piece) -> String {
    let bits: Vec<&str> = piece
        .rim_cells()
        .map(|(row, column)| if piece.has(row, column) { "1" } else { "0" })
        .collect();
    let edge = |(at, name): (usize, &str)| {
        let cells: Vec<&str> =
            bits.iter().cycle().skip(at * (piece.side() - 1)).take(piece.side()).copied().collect();
        format!("{name} {}", cells.join(" "))
    };
    let edges: Vec<String> =
        ["Clockwise: top", "right", "bottom", "left"].into_iter().enumerate().map(edge).collect();
    edges.join(", ")
}
