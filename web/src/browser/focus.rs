//! Where the keyboard is.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use gloo_utils::{body, document};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{listen, within};

/// Where the focus goes when what had it has gone, best first.
const REFUGES: [&str; 3] = [".footer .onward", ".footer button", "main button"];

fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// Moves the focus to the first element that matches a CSS selector.
pub fn focus(selector: &str) {
    let _ = find(selector).map(|element| element.focus());
}

/// Keeps the focus in the panels when a key removes the button that had it, as an answer does.
pub fn keep_focus() -> [EventListener; 2] {
    let pressed = Rc::new(Cell::new(None::<web_sys::Element>));
    let released = pressed.clone();
    let rescue = move |_: &web_sys::Event| {
        let Some(button) = released.take() else { return };
        // The space bar clicks as it comes up, so the page is redrawn only after this event.
        Timeout::new(0, move || {
            let dropped = document().active_element().is_some_and(|it| it == *body());
            if dropped && !button.is_connected() {
                let _ = REFUGES.into_iter().find_map(find).map(|refuge| refuge.focus());
            }
        })
        .forget();
    };
    [
        listen("keydown", move |event| {
            pressed.set(within(event, ":root:not(.presenting) main button"));
        }),
        listen("keyup", rescue),
    ]
}

/// A field reports when the person has finished with it, and leaving the page finishes too.
pub fn finish_typing_on_leaving() -> EventListener {
    listen("pagehide", |_| {
        if let Some((field, change)) =
            find("input[type=text]:focus").zip(web_sys::Event::new("change").ok())
        {
            let _ = field.dispatch_event(&change);
        }
    })
}
