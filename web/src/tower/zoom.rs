//! A picture that can be zoomed and panned, by pointer, touch and keys.

use std::marker::PhantomData;
use std::rc::Rc;

use gloo_events::EventListener;
use tantalizer_play::Spot;
use tantalizer_scene::tower::{Gesture, Viewport};
use tantalizer_scene::{Vec2, vec2};
use tantalizer_words::{Text, text};
use yew::prelude::*;

use crate::browser::ElementSize;
use crate::shell::canvas::Drawing;
use crate::shell::controls::{Button, group, sending};
use crate::shell::icon::Icon;
use crate::shell::picture::svg;
use crate::shell::surface::{Surface, capture, on_wheel, turn_of};

/// How much one press zooms, and how much of the view it pans.
const ZOOM: f32 = 1.5;
const PAN: f32 = 0.2;

#[derive(PartialEq, Properties)]
pub struct Props<D: Drawing> {
    pub drawing: Rc<D>,
    pub press: Option<Callback<Spot>>,
}

#[derive(Clone)]
pub enum Message {
    Resized,
    Show(Viewport),
    Wheel(WheelEvent),
    Pointer(PointerEvent),
}

pub struct Zoom<D> {
    element: ElementSize,
    viewport: Viewport,
    gesture: Gesture,
    wheel: Option<EventListener>,
    drawing: PhantomData<D>,
}

impl<D> Zoom<D> {
    fn follow(&mut self, event: &PointerEvent, size: Vec2) {
        let (id, at) = (event.pointer_id(), self.element.locate(event));
        if event.buttons() == 0 || event.type_() == "pointercancel" {
            self.gesture.release(id);
        } else if event.type_() == "pointerdown" {
            self.gesture.press(id, at);
        } else if let Some(viewport) = self.gesture.drag(id, at, self.viewport, size) {
            capture(&self.element.node, event);
            self.viewport = viewport;
        }
    }
}

fn after_key(viewport: Viewport, key: &str) -> Option<Viewport> {
    let zoomed = viewport.can_zoom()[0];
    Some(match key {
        "+" | "=" => viewport.stepped(ZOOM),
        "-" => viewport.stepped(1.0 / ZOOM),
        "0" => Viewport::default(),
        "ArrowLeft" if zoomed => viewport.panned(vec2(PAN, 0.0)),
        "ArrowRight" if zoomed => viewport.panned(vec2(-PAN, 0.0)),
        "ArrowUp" if zoomed => viewport.panned(vec2(0.0, PAN)),
        "ArrowDown" if zoomed => viewport.panned(vec2(0.0, -PAN)),
        _ => return None,
    })
}

impl<D: Drawing> Component for Zoom<D> {
    type Message = Message;
    type Properties = Props<D>;

    fn create(_: &Context<Self>) -> Self {
        Self {
            element: ElementSize::default(),
            viewport: Viewport::default(),
            gesture: Gesture::default(),
            wheel: None,
            drawing: PhantomData,
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let (before, size) = (self.viewport, self.element.size().unwrap_or(Vec2::ONE));
        match message {
            Message::Resized => {
                self.element.measure();
                return true;
            }
            Message::Show(viewport) => self.viewport = viewport,
            Message::Wheel(event) => {
                // A pinch on a touchpad comes as small turns with Ctrl held.
                let pixels = if event.ctrl_key() { 100.0 } else { 300.0 };
                let factor = 1.0 + (turn_of(&event).abs() / pixels).min(0.5);
                let factor = if event.delta_y() < 0.0 { factor } else { 1.0 / factor };
                self.viewport = self.viewport.zoomed(factor, self.element.locate(&event) / size);
            }
            Message::Pointer(event) => self.follow(&event, size),
        }
        self.viewport != before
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
        let (Props { drawing, press }, viewport) = (context.props(), self.viewport);
        let (show, pointer) =
            (context.link().callback(Message::Show), context.link().callback(Message::Pointer));
        let keyed = show.clone();
        let on_key = move |event: KeyboardEvent| {
            if let Some(viewport) =
                after_key(viewport, &event.key()).filter(|_| !event.ctrl_key() && !event.meta_key())
            {
                event.prevent_default();
                event.stop_immediate_propagation();
                keyed.emit(viewport);
            }
        };
        let [out, inwards] = viewport.can_zoom();
        let button = |label, icon, to: Viewport, enabled| {
            Button::new(label, sending(&show, to))
                .icon(icon)
                .class("iconic")
                .enabled(enabled)
                .view()
        };
        let buttons = Html::from_iter([
            button(text!(tower_zoom_in), Icon::ADD, viewport.stepped(ZOOM), inwards),
            button(text!(tower_zoom_out), Icon("M5 12h14"), viewport.stepped(1.0 / ZOOM), out),
            button(
                text!(tower_zoom_reset),
                Icon("M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5"),
                Viewport::default(),
                out,
            ),
        ]);
        let picture = self.element.size().map(|size| {
            html! {
                <svg class="picture" viewBox={viewport.view_box(size)}>
                    <svg width={(size.x as u32).to_string()} height={(size.y as u32).to_string()}>
                        <Drawn<D> drawing={drawing.clone()} size={size * viewport.detail()} />
                    </svg>
                </svg>
            }
        });
        let words = drawing.describe();
        let role = if words.is_some() { "img" } else { "group" };
        let surface = Surface {
            node: self.element.node.clone(),
            class: "canvas",
            label: Some((
                role,
                Text::sentences([words.unwrap_or_default(), text!(tower_zoom_keys)]),
            )),
            focusable: true,
            pointer: Some(pointer),
            press: press.clone(),
            ..Surface::default()
        };
        html! { <div class="zoom" onkeydown={on_key}>{ surface.view(picture) }{ group("lens", text!(tower_zoom), buttons) }</div> }
    }
}

#[derive(PartialEq, Properties)]
struct DrawnProps<D: Drawing> {
    drawing: Rc<D>,
    size: Vec2,
}

/// Kept apart, so that a pan draws nothing again.
#[component]
fn Drawn<D: Drawing>(DrawnProps { drawing, size }: &DrawnProps<D>) -> Html {
    svg(&drawing.draw(*size, Vec2::ZERO))
}
