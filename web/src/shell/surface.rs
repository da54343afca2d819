//! The element that holds a picture, and takes the pointer for it.

use std::cell::{Cell, RefCell};

use gloo_events::{EventListener, EventListenerOptions};
use tantalizer_play::Spot;
use tantalizer_scene::{Vec2, vec2};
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
        let pointer = pointer.map(|tell| {
            tell.reform(|event: PointerEvent| {
                prevent_fling(&event);
                event
            })
        });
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

/// Follows a pointer wherever it goes. Letting go is then no longer a click on a spot.
pub fn capture(node: &NodeRef, event: &PointerEvent) {
    let _ = node.cast::<Element>().map(|surface| surface.set_pointer_capture(event.pointer_id()));
}

thread_local! {
    /// The shape and the point where the last touch began, until it has become a drag.
    static TOUCH_START: RefCell<Option<(EventTarget, Vec2)>> = RefCell::default();
    static FLING_GUARD: Cell<Option<EventListener>> = Cell::default();
}

/// Chromium starts a fling after a flick even where nothing scrolls, and takes the next tap to mean
/// "stop". This runs within the event, since a busy component may hear of the flick only when it is over.
fn prevent_fling(event: &PointerEvent) {
    let at = vec2(event.client_x() as f32, event.client_y() as f32);
    let dragged = TOUCH_START.with_borrow_mut(|start| {
        if event.type_() == "pointerdown" {
            *start = event.target().filter(|_| event.pointer_type() == "touch").map(|it| (it, at));
            FLING_GUARD.take();
        }
        start.take_if(|(_, from)| from.distance(at) > SLOP)
    });
    // A touch's events go to the shape where it began, which may since have left the page.
    if let Some((touched, _)) = dragged {
        let options = EventListenerOptions::enable_prevent_default();
        let listener = |event: &Event| _ = event.cancelable().then(|| event.prevent_default());
        FLING_GUARD.set(Some(EventListener::new_with_options(
            &touched,
            "touchmove",
            options,
            listener,
        )));
    }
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
