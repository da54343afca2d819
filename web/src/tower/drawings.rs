//! The tower's pictures that have no state of their own.

use tantalizer_scene::tower::{Board, GraphView};
use tantalizer_scene::{Picture, Vec2};
use yew::prelude::*;

use super::Shared;
use crate::shell::canvas::{Canvas, Drawing};

impl Drawing for GraphView {
    fn draw(&self, size: Vec2, _: Vec2) -> Picture {
        Self::draw(self, size)
    }

    fn describe(&self) -> Option<String> {
        Some(Self::describe(self))
    }
}

/// One of the lesson's pictures.
#[derive(PartialEq)]
pub struct Lesson(pub Shared, pub Board);

impl Drawing for Lesson {
    fn draw(&self, size: Vec2, _: Vec2) -> Picture {
        self.1.draw(&self.0, size)
    }
}

pub fn graph(session: &Shared) -> Html {
    html! { <Canvas<GraphView> drawing={GraphView::of(session)} /> }
}
