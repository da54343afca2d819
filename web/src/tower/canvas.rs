//! The blocks, and the pointer that turns them.

use gloo_events::EventListener;
use tantalizer_play::tower::Intent;
use tantalizer_scene::tower::TowerView;
use yew::prelude::*;

use super::{Shared, View, keys};
use crate::browser::{self, ElementSize, Frames};
use crate::shell::picture::{spot_of, svg};
use crate::shell::surface::{Surface, capture, on_wheel, turn_of};

#[derive(PartialEq, Properties)]
pub struct Props {
    session: Shared,
    dispatch: Callback<Intent>,
}

pub enum Message {
    Resized,
    Tick(f32),
    Orbit(f32),
    /// Up by so many pixels.
    Scroll(f32),
    Pointer(PointerEvent),
}

pub struct TowerCanvas {
    tower: TowerView,
    element: ElementSize,
    frames: Frames,
    wheel: Option<EventListener>,
    _keys: EventListener,
}

pub fn tower_canvas(view: &View) -> Html {
    html! { <TowerCanvas session={view.session.clone()} dispatch={view.dispatch.clone()} /> }
}

impl TowerCanvas {
    fn scroll_to_current(&mut self, session: &Shared) {
        if let Some(size) = self.element.size() {
            self.tower.scroll_to_current(session, size);
        }
    }

    fn handle(&mut self, session: &Shared, event: &PointerEvent) -> Option<Intent> {
        let (size, at) = (self.element.size()?, self.element.locate(event));
        match event.type_().as_str() {
            "pointerdown" if event.button() == 0 => {
                capture(&self.element.node, event);
                self.tower.press(session, size, at, spot_of(event))
            }
            "pointermove" => {
                self.tower.drag(session, size, at);
                None
            }
            "pointerdown" => None,
            kind => self.tower.release(session, size, kind == "pointercancel"),
        }
    }
}

impl Component for TowerCanvas {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        Self {
            tower: TowerView::new(&context.props().session, browser::prefers_reduced_motion()),
            element: ElementSize::default(),
            frames: Frames::default(),
            wheel: None,
            _keys: browser::on_shortcut(move |key| {
                let message =
                    keys::orbit(key).map(Message::Orbit).or(keys::scroll(key).map(Message::Scroll));
                message.map(|message| link.send_message(message)).is_some()
            }),
        }
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        self.tower.update(&context.props().session);
        self.scroll_to_current(&context.props().session);
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let Props { session, dispatch } = context.props();
        match message {
            Message::Resized => {
                self.element.measure();
                self.scroll_to_current(session);
            }
            Message::Scroll(pixels) => {
                return self
                    .element
                    .size()
                    .is_some_and(|size| self.tower.scroll_by(session, size, pixels));
            }
            Message::Tick(seconds) => self.tower.tick(session, seconds),
            Message::Orbit(steps) => self.tower.orbit(steps),
            Message::Pointer(event) if !event.is_primary() => return false,
            Message::Pointer(event) => {
                let was_pressed = self.tower.is_pressed();
                if let Some(intent) = self.handle(session, &event) {
                    dispatch.emit(intent);
                }
                return was_pressed;
            }
        }
        true
    }

    fn rendered(&mut self, context: &Context<Self>, first: bool) {
        if first {
            self.element.watch(context.link().callback(|()| Message::Resized));
            let turned = context.link().callback(|event| Message::Scroll(-turn_of(&event)));
            self.wheel = on_wheel(&self.element.node, turned);
        }
        let is_moving = self.tower.is_moving(&context.props().session);
        self.frames.keep_going(is_moving, context.link().callback(Message::Tick));
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (session, pointer) =
            (&context.props().session, context.link().callback(Message::Pointer));
        let in_view = self.element.size().and_then(|size| self.tower.levels_in_view(session, size));
        let surface = Surface {
            node: self.element.node.clone(),
            class: if self.tower.is_pressed() { "canvas stage held" } else { "canvas stage" },
            label: Some(("img", session.describe_tower(in_view))),
            busy: self.tower.is_moving(session),
            pointer: Some(pointer),
            ..Surface::default()
        };
        surface.view(self.element.size().map(|size| svg(&self.tower.draw(session, size))))
    }
}
