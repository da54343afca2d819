//! The element that holds a picture, and takes the pointer for it.

use std::cell::Cell;

use gloo_events::{EventListener, EventListenerOptions};
use tantalizer_play::Spot;
use tantalizer_words::Text;
use wasm_bindgen::JsCast;
use web_sys::{Element, EventTarget};
use yew::prelude::*;

use super::picture::pressable;

/// In pixels: a press that moves less than this is a tap.
pub const SLOP: f32 = 6.0;

#[derive(Default)]
pub struct Surface {
    pub node: NodeRef,
    pub class: &'static str,
    /// Its role and its name, for screen readers.
    pub label: Option<(&'static str, Text)>,
    pub focusable: bool,
    /// Whether its picture is moving.
    pub busy: bool,
    /// Is told as a pointer goes down, moves, comes up or is cancelled.
    pub pointer: Option<Callback<PointerEvent>>,
    /// Is told of each spot that is pressed.
    pub press: Option<Callback<Spot>>,
}

impl Surface {
    pub fn view(self, picture: Option<Html>) -> Html {
        let Self { node, class, label, focusable, busy, pointer, press } = self;
        let ((role, label), (onclick, onkeydown)) = (label.unzip(), press.map(pressable).unzip());
        html! {
            <div
                ref={node}
                {class}
                {role}
                aria-label={label.map(|it| it.to_string())}
                aria-busy={busy.then_some("true")}
                tabindex={focusable.then_some("0")}
                onpointerdown={pointer.clone()}
                onpointermove={pointer.clone()}
                onpointerup={pointer.clone()}
                onpointercancel={pointer}
                {onclick}
                {onkeydown}
            >
                { picture }
            </div>
        }
    }
}

thread_local! {
    /// Listens to the last touch that was captured.
    static FLING_GUARD: Cell<Option<EventListener>> = Cell::default();
}

/// Follows a pointer wherever it goes. Letting go is then no longer a click on a spot.
pub fn capture(node: &NodeRef, event: &PointerEvent) {
    let pointer = event.pointer_id();
    let Some(surface) = node.cast::<Element>().filter(|it| !it.has_pointer_capture(pointer)) else {
        return;
    };
    if surface.set_pointer_capture(pointer).is_ok() && event.pointer_type() == "touch" {
        FLING_GUARD.set(event.target().map(|touched| prevent_fling(&touched, surface, pointer)));
    }
}

/// Chromium starts a fling after a flick even where nothing scrolls, and takes the next tap to mean
/// "stop". A touch's events go to the shape where it began, which may since have left the page.
fn prevent_fling(touched: &EventTarget, surface: Element, pointer: i32) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(touched, "touchmove", options, move |event| {
        if event.cancelable() && surface.has_pointer_capture(pointer) {
            event.prevent_default();
        }
    })
}

/// Listens to an element's wheel. Yew's own listeners are passive, and cannot keep the page still.
pub fn on_wheel(node: &NodeRef, turned: Callback<WheelEvent>) -> Option<EventListener> {
    let options = EventListenerOptions::enable_prevent_default();
    let listener = move |event: &Event| turned.emit(event.clone().unchecked_into());
    let element = node.cast::<Element>()?;
    Some(EventListener::new_with_options(&element, "wheel", options, listener))
}

/// How far a wheel was turned down, in pixels.
pub fn turn_of(event: &WheelEvent) -> f32 {
    let unit = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 32.0 };
    event.delta_y() as f32 * unit
}
