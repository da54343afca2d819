//! The family's pictures, on the page.

use std::rc::Rc;

use tantalizer::happy::Analysis;
use tantalizer_notation::link::Mode;
use tantalizer_play::Spot;
use tantalizer_play::happy::{PictureKind, Session};
use tantalizer_scene::{Picture, Vec2, happy as scene};

use crate::shell::canvas::Drawing;
pub use crate::shell::session_drawing::canvas;
use crate::shell::session_drawing::{self, DrawSession};

pub type SessionDrawing = session_drawing::SessionDrawing<PictureKind>;

impl DrawSession for PictureKind {
    fn draw(self, session: &Session, size: Vec2, dragged: Vec2) -> Picture {
        scene::draw(self, session, size, dragged)
    }

    fn scanner(self, session: &Session) -> Option<fn(Vec2, Vec2) -> Option<Spot>> {
        self.is_table(session).then_some(scene::entry_at)
    }

    fn carry(self, session: &Session, picture: &mut Picture, from: Spot, at: Vec2) {
        if (self, session.mode()) == (Self::Flat, Mode::Play) {
            scene::draw_carried(picture, session, from, at);
        }
    }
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
