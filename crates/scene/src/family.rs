//! The one place in this crate that knows every family of puzzles.

use glam::vec2;
use tantalizer_notation::link::Link;
use tantalizer_play::Session;

use crate::{Picture, digit, happy, nine, tower};

/// A small picture of a link's puzzle.
pub fn thumbnail(link: &Link) -> Picture {
    let mut picture = match link {
        Link::Tower(link) => tower::thumbnail(&link.puzzle),
        Link::Nine(link) => nine::thumbnail(&link.puzzle),
        Link::Happy(link) => happy::thumbnail(&link.puzzle),
        Link::Digit(link) => digit::thumbnail(&link.puzzle),
    };
    picture.shapes.iter_mut().for_each(|shape| shape.spot = None);
    picture
}

/// What the two pictures that can be saved are called.
pub fn portrait_names(session: &Session) -> [&'static str; 2] {
    match session {
        Session::Tower(_) => ["Tower", "Graph"],
        Session::Nine(_) => ["Cube", "Graph"],
        Session::Happy(_) | Session::Digit(_) => ["Cube", "Net"],
    }
}

/// The first of those pictures or, with `graph`, the second.
pub fn portrait(session: &Session, graph: bool) -> Picture {
    let size = vec2(720.0, 800.0);
    match (session, graph) {
        (Session::Tower(session), false) => tower::Rig::portrait(session, size),
        (Session::Tower(session), true) => tower::GraphView::of(session).draw(size),
        (Session::Nine(session), false) => {
            nine::View::Portrait.draw(session, size, glam::Vec2::ZERO)
        }
        (Session::Nine(session), true) => nine::View::Graph.draw(session, size, glam::Vec2::ZERO),
        (Session::Happy(session), false) => happy::View::Cube.portrait(session, size),
        (Session::Happy(session), true) => happy::View::Flat.portrait(session, size),
        (Session::Digit(session), flat) => digit::portrait(session, size, flat),
    }
}
