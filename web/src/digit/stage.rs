//! The picture of a mode, and the drag that twists the cube in Play.

use tantalizer::digit::{FACES, Twist};
use tantalizer_notation::link::Mode;
use tantalizer_play::Spot;
use tantalizer_play::digit::{Figure, Play, face_in_words};
use tantalizer_scene::{Picture, Vec2, digit as scene, vec2};
use yew::prelude::*;

use super::Shared;
use crate::shell::canvas::{Canvas, Drawing};
use crate::shell::surface::{SLOP, Surface, capture};

/// In pixels: the drag that makes a whole twist.
const WHOLE_TWIST: f32 = 150.0;

#[derive(PartialEq)]
struct Sight(Shared, Option<(Twist, f32)>);

impl Drawing for Sight {
    fn draw(&self, size: Vec2, _: Vec2) -> Picture {
        scene::draw(&self.0, size, self.1)
    }

    fn describe(&self) -> Option<tantalizer_words::Text> {
        let Self(session, _) = self;
        match (session.mode(), session.lesson.figure(&session.puzzle().riddle)) {
            (Mode::Play, _) | (Mode::Learn, Figure::Digits) => None,
            (Mode::Learn, Figure::Run(_) | Figure::Funnel(_)) => {
                Some(session.caption().to_string().into())
            }
            _ => {
                let cube = session.staging().cube;
                Some(
                    (0..FACES)
                        .map(|face| face_in_words(&cube, face) + ". ")
                        .collect::<String>()
                        .into(),
                )
            }
        }
    }
}

/// A picture that cannot be dragged.
pub fn canvas(session: &Shared, press: Option<Callback<Spot>>) -> Html {
    html! { <Canvas<Sight> drawing={Sight(session.clone(), None)} {press} /> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Shared,
    pub play: Callback<Play>,
}

/// The picture in Play.
#[derive(Default)]
pub struct Stage {
    node: NodeRef,
    pressed_at: Option<Vec2>,
    drag: Option<(Twist, f32)>,
}

/// The front face goes where it is dragged.
fn twist_for(offset: Vec2) -> (Twist, f32) {
    let pulls = [-offset.x, offset.x, -offset.y, offset.y].map(|it| (it / WHOLE_TWIST).min(1.0));
    Twist::ALL
        .into_iter()
        .zip(pulls)
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .unwrap_or((Twist::Left, 0.0))
}

impl Component for Stage {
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
                    self.drag = Some(twist_for(at - from));
                }
            }
            _ => {
                self.pressed_at = None;
                if let Some((twist, part)) = self.drag.take() {
                    context.props().play.emit(Play::Release(twist, part));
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
        let drawing = Sight(context.props().session.clone(), self.drag);
        let (node, pointer) = (self.node.clone(), Some(pointer));
        Surface { node, class: "twisting", pointer, ..Surface::default() }
            .view(Some(html! { <Canvas<Sight> {drawing} {press} /> }))
    }
}
