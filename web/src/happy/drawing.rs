//! The family's pictures, on the page.

use std::rc::Rc;

use tantalizer::happy::Analysis;
use tantalizer_notation::link::Mode;
use tantalizer_play::Spot;
use tantalizer_play::happy::{PictureKind, Session};
use tantalizer_scene::{Picture, Vec2, happy as scene};
use tantalizer_words::Text;
use yew::prelude::*;

use crate::shell::canvas::{Canvas, Drawing};
use crate::shell::view::Shared;

#[derive(PartialEq)]
pub struct SessionDrawing {
    pub session: Shared<Session>,
    pub kind: PictureKind,
}

impl Drawing for SessionDrawing {
    fn draw(&self, size: Vec2, dragged: Vec2) -> Picture {
        scene::draw(self.kind, &self.session, size, dragged)
    }

    fn describe(&self) -> Option<Text> {
        self.kind.describe(&self.session)
    }

    fn cursor(&self) -> Option<Spot> {
        self.kind.cursor(&self.session)
    }

    fn turns(&self) -> bool {
        self.kind.turns()
    }

    fn is_scanned(&self) -> bool {
        self.kind.is_table(&self.session)
    }

    fn spot_at(&self, size: Vec2, at: Vec2) -> Option<Spot> {
        scene::entry_at(size, at).filter(|_| self.is_scanned())
    }

    fn carry(&self, picture: &mut Picture, from: Spot, at: Vec2) {
        if (self.kind, self.session.mode()) == (PictureKind::Flat, Mode::Play) {
            scene::draw_carried(picture, &self.session, from, at);
        }
    }
}

pub fn canvas(session: &Shared<Session>, kind: PictureKind, press: Option<Callback<Spot>>) -> Html {
    let drawing = SessionDrawing { session: session.clone(), kind };
    html! { <Canvas<SessionDrawing> {drawing} {press} /> }
}

/// The tree after a step. It does not hold the session, so that it is not redrawn as the pieces move.
#[derive(PartialEq)]
pub struct TreeDrawing {
    pub analysis: Rc<Analysis>,
    pub step: usize,
}

impl Drawing for TreeDrawing {
    fn draw(&self, size: Vec2, _: Vec2) -> Picture {
        scene::draw_tree(&self.analysis, self.step, size)
    }
}
