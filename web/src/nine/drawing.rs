//! The family's pictures, on the page.

use tantalizer_play::Spot;
use tantalizer_play::nine::{PictureKind, Session};
use tantalizer_scene::{Picture, Vec2, nine as scene};
use tantalizer_words::{Text, text};
use yew::prelude::*;

use crate::shell::canvas::{Canvas, Drawing};
use crate::shell::controls::{note, panel};
use crate::shell::view::Shared;

#[derive(PartialEq)]
struct SessionDrawing {
    session: Shared<Session>,
    kind: PictureKind,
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
        self.kind.turns(&self.session)
    }
}

pub fn canvas(session: &Shared<Session>, kind: PictureKind, press: Option<Callback<Spot>>) -> Html {
    let drawing = SessionDrawing { session: session.clone(), kind };
    html! { <Canvas<SessionDrawing> {drawing} {press} /> }
}

/// The colour graph, under a line on how to read it.
pub fn graph_panel(session: &Shared<Session>, shown: bool) -> Html {
    let body = [note("about", text!(nine_graph_key)), canvas(session, PictureKind::Graph, None)];
    panel("graph", shown, text!(nine_graph), Html::default(), Html::from_iter(body))
}
