//! The family's pictures, on the page.

use tantalizer_play::nine::{PictureKind, Session};
use tantalizer_scene::{Picture, Vec2, nine as scene};
use tantalizer_words::text;
use yew::prelude::*;

use crate::shell::controls::{note, panel};
use crate::shell::session_drawing::DrawSession;
pub use crate::shell::session_drawing::canvas;
use crate::shell::view::Shared;

impl DrawSession for PictureKind {
    fn draw(self, session: &Session, size: Vec2, dragged: Vec2) -> Picture {
        scene::draw(self, session, size, dragged)
    }
}

/// The colour graph, under a line on how to read it.
pub fn graph_panel(session: &Shared<Session>, shown: bool) -> Html {
    let body = [note("about", text!(nine_graph_key)), canvas(session, PictureKind::Graph, None)];
    panel("graph", shown, text!(nine_graph), Html::default(), Html::from_iter(body))
}
