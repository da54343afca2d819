//! The one place in this crate that knows every family of puzzles.

use glam::vec2;
use tantalizer_notation::link::Link;
use tantalizer_play::AnySession;
use tantalizer_play::happy::PictureKind as HappyPicture;
use tantalizer_play::nine::PictureKind as NinePicture;
use tantalizer_words::{Text, text};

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
pub fn portrait_names(session: &AnySession) -> [Text; 2] {
    match session {
        AnySession::Tower(it) if it.hides_answers() => [text!(picture_tower), text!(picture_net)],
        AnySession::Tower(_) => [text!(picture_tower), text!(picture_graph)],
        AnySession::Nine(_) => [text!(picture_cube), text!(picture_graph)],
        AnySession::Happy(_) | AnySession::Digit(_) => [text!(picture_cube), text!(picture_net)],
    }
}

/// The first of those pictures or, with `graph`, the second.
pub fn portrait(session: &AnySession, graph: bool) -> Picture {
    let size = vec2(720.0, 800.0);
    match (session, graph) {
        (AnySession::Tower(session), false) => tower::TowerView::portrait(session, size),
        // The graph is the method's first step, and a search tree shows the solutions.
        (AnySession::Tower(session), true) if session.hides_answers() => {
            tower::all_nets(session.puzzle(), size)
        }
        (AnySession::Tower(session), true) => tower::GraphView::of(session).draw(size),
        (AnySession::Nine(session), false) => nine::portrait(NinePicture::Cube, session, size),
        (AnySession::Nine(session), true) => nine::portrait(NinePicture::Graph, session, size),
        (AnySession::Happy(session), false) => happy::portrait(HappyPicture::Cube, session, size),
        (AnySession::Happy(session), true) => happy::portrait(HappyPicture::Flat, session, size),
        (AnySession::Digit(session), flat) => digit::portrait(session, size, flat),
    }
}
