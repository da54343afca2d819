//! The picture of a mode, and the drag that twists the cube in Play.

use tantalizer_play::Spot;
use tantalizer_play::digit::{Drag, Play};
use tantalizer_scene::{Picture, Vec2, digit as scene, vec2};
use tantalizer_words::Text;
use yew::prelude::*;

use super::Shared;
use crate::shell::canvas::{Canvas, Drawing};
use crate::shell::surface::{SLOP, Surface, capture};

#[derive(PartialEq)]
struct CubeDrawing {
    session: Shared,
    drag: Option<Drag>,
}

impl Drawing for CubeDrawing {
    fn draw(&self, size: Vec2, _: Vec2) -> Picture {
        scene::draw(&self.session, size, self.drag)
    }

    fn describe(&self) -> Option<Text> {
        self.session.description()
    }
}

/// A picture that cannot be dragged.
pub fn canvas(session: &Shared, press: Option<Callback<Spot>>) -> Html {
    let drawing = CubeDrawing { session: session.clone(), drag: None };
    html! { <Canvas<CubeDrawing> {drawing} {press} /> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Shared,
    pub play: Callback<Play>,
}

/// The picture in Play.
#[derive(Default)]
pub struct DraggableCube {
    node: NodeRef,
    pressed_at: Option<Vec2>,
    drag: Option<Drag>,
}

impl Component for DraggableCube {
    type Message = PointerEvent;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, event: PointerEvent) -> bool {
        let (at, before) = (vec2(event.client_x() as f32, event.client_y() as f32), self.drag);
        match (event.type_().as_str(), self.pressed_at) {
            _ if !event.is_primary() => {}
            ("pointerdown", _) => self.pressed_at = Some(at),
            ("pointermove", Some(from)) if event.buttons() > 0 => {
                if self.drag.is_some() || from.distance(at) > SLOP {
                    capture(&self.node, &event);
                    self.drag = Some(Drag::by(at.x - from.x, at.y - from.y));
                }
            }
            _ => {
                self.pressed_at = None;
                if let Some(drag) = self.drag.take() {
                    context.props().play.emit(Play::Release(drag));
                }
            }
        }
        self.drag != before
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (play, pointer) = (context.props().play.clone(), context.link().callback(|it| it));
        let press = Callback::from(move |spot| {
            if let Spot::Face(_, face) = spot {
                play.emit(Play::Show(face));
            }
        });
        let drawing = CubeDrawing { session: context.props().session.clone(), drag: self.drag };
        let (node, pointer) = (self.node.clone(), Some(pointer));
        Surface { node, class: "twisting", pointer, ..Surface::default() }
            .view(Some(html! { <Canvas<CubeDrawing> {drawing} {press} /> }))
    }
}
