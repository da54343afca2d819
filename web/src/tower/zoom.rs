//! A picture that can be zoomed and panned, by pointer, touch and keys.

use std::rc::Rc;

use gloo_events::EventListener;
use tantalizer_play::Spot;
use tantalizer_scene::tower::Lens;
use tantalizer_scene::{Vec2, vec2};
use yew::prelude::*;

use super::drawings::Diagram;
use crate::browser::ElementSize;
use crate::shell::canvas::Drawing;
use crate::shell::controls::{Button, group, sending};
use crate::shell::icon::Icon;
use crate::shell::picture::svg;
use crate::shell::surface::{SLOP, Surface, capture, on_wheel, turn_of};

/// How much one press zooms, and how much of the view it pans.
const ZOOM: f32 = 1.5;
const PAN: f32 = 0.2;
const KEYS: &str = "Zoom with plus, minus and 0. Pan with the arrow keys.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub diagram: Rc<Diagram>,
    pub press: Option<Callback<Spot>>,
}

#[derive(Clone)]
pub enum Message {
    Resized,
    Look(Lens),
    Wheel(WheelEvent),
    Pointer(PointerEvent),
}

#[derive(Default)]
pub struct Zoom {
    element: ElementSize,
    lens: Lens,
    /// Each pointer that is down, and where it last was.
    fingers: Vec<(i32, Vec2)>,
    dragging: bool,
    wheel: Option<EventListener>,
}

impl Zoom {
    fn follow(&mut self, event: &PointerEvent, size: Vec2) {
        let (id, at) = (event.pointer_id(), self.element.locate(event));
        let known = self.fingers.iter().position(|finger| finger.0 == id);
        let from = known.map(|index| self.fingers.remove(index).1);
        self.dragging &= from.is_some() || !self.fingers.is_empty();
        match from {
            _ if event.buttons() == 0 || event.type_() == "pointercancel" => {}
            None if event.type_() != "pointerdown" => {}
            None => self.fingers.push((id, at)),
            Some(from) if !self.dragging && from.distance(at) < SLOP => {
                self.fingers.push((id, from));
            }
            Some(from) => {
                capture(&self.element.node, event);
                self.lens = match self.fingers.first() {
                    Some(&(_, other)) => {
                        let factor = at.distance(other).max(1.0) / from.distance(other).max(1.0);
                        self.lens.zoomed(factor, other / size)
                    }
                    None => self.lens.panned((at - from) / size),
                };
                self.dragging = true;
                self.fingers.push((id, at));
            }
        }
    }
}

fn after_key(lens: Lens, key: &str) -> Option<Lens> {
    let zoomed = lens.has_room()[0];
    Some(match key {
        "+" | "=" => lens.stepped(ZOOM),
        "-" => lens.stepped(1.0 / ZOOM),
        "0" => Lens::default(),
        "ArrowLeft" if zoomed => lens.panned(vec2(PAN, 0.0)),
        "ArrowRight" if zoomed => lens.panned(vec2(-PAN, 0.0)),
        "ArrowUp" if zoomed => lens.panned(vec2(0.0, PAN)),
        "ArrowDown" if zoomed => lens.panned(vec2(0.0, -PAN)),
        _ => return None,
    })
}

impl Component for Zoom {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let (before, size) = (self.lens, self.element.size().unwrap_or(Vec2::ONE));
        match message {
            Message::Resized => {
                self.element.measure();
                return true;
            }
            Message::Look(lens) => self.lens = lens,
            Message::Wheel(event) => {
                // A pinch on a touchpad comes as small turns with Ctrl held.
                let pixels = if event.ctrl_key() { 100.0 } else { 300.0 };
                let factor = 1.0 + (turn_of(&event).abs() / pixels).min(0.5);
                let factor = if event.delta_y() < 0.0 { factor } else { 1.0 / factor };
                self.lens = self.lens.zoomed(factor, self.element.locate(&event) / size);
            }
            Message::Pointer(event) => self.follow(&event, size),
        }
        self.lens != before
    }

    fn rendered(&mut self, context: &Context<Self>, first: bool) {
        if first {
            self.element.watch(context.link().callback(|()| Message::Resized));
            let turned = context.link().callback(|event: WheelEvent| {
                event.prevent_default();
                Message::Wheel(event)
            });
            self.wheel = on_wheel(&self.element.node, turned);
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (Props { diagram, press }, lens) = (context.props(), self.lens);
        let (look, pointer) =
            (context.link().callback(Message::Look), context.link().callback(Message::Pointer));
        let keyed = look.clone();
        let steer = move |event: KeyboardEvent| {
            if let Some(lens) =
                after_key(lens, &event.key()).filter(|_| !event.ctrl_key() && !event.meta_key())
            {
                event.prevent_default();
                event.stop_immediate_propagation();
                keyed.emit(lens);
            }
        };
        let [out, inwards] = lens.has_room();
        let button = |label, icon, to: Lens, enabled| {
            Button::new(label, sending(&look, to))
                .icon(icon)
                .class("iconic")
                .enabled(enabled)
                .view()
        };
        let buttons = Html::from_iter([
            button("Zoom in", Icon::ADD, lens.stepped(ZOOM), inwards),
            button("Zoom out", Icon("M5 12h14"), lens.stepped(1.0 / ZOOM), out),
            button(
                "Show it all",
                Icon("M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5"),
                Lens::default(),
                out,
            ),
        ]);
        let picture = self.element.size().map(|size| {
            html! {
                <svg class="picture" viewBox={lens.view_box(size)}>
                    <svg width={(size.x as u32).to_string()} height={(size.y as u32).to_string()}>
                        <Drawn diagram={diagram.clone()} size={size * lens.detail()} />
                    </svg>
                </svg>
            }
        });
        let words = diagram.describe();
        let role = if words.is_some() { "img" } else { "group" };
        let surface = Surface {
            node: self.element.node.clone(),
            class: "canvas",
            label: Some((role, format!("{} {KEYS}", words.unwrap_or_default()).into())),
            focusable: true,
            pointer: Some(pointer),
            press: press.clone(),
            ..Surface::default()
        };
        html! { <div class="zoom" onkeydown={steer}>{ surface.view(picture) }{ group("lens", "Zoom", buttons) }</div> }
    }
}

#[derive(PartialEq, Properties)]
struct DrawnProps {
    diagram: Rc<Diagram>,
    size: Vec2,
}

/// Kept apart, so that a pan draws nothing again.
#[component]
fn Drawn(DrawnProps { diagram, size }: &DrawnProps) -> Html {
    svg(&diagram.draw(*size, Vec2::ZERO))
}
