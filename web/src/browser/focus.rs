//! Where the keyboard is.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use gloo_utils::{body, document, window};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, KeyboardEvent};

use super::{listen, within};

/// Where the focus goes when what had it has gone, best first. Under a dialog, only the dialog's can take it.
const REFUGES: [&str; 4] = [
    "dialog .switch [aria-pressed=true]",
    "dialog .heading ~ * button",
    ".modes [aria-pressed=true]",
    ".menu-opener",
];
/// Those to try first, if it was in the panels or the footer.
const REFUGES_IN_MAIN: [&str; 3] = [".footer .onward", ".footer button", "main button"];
/// Pictures with so many buttons that Tab passes them as one. The arrows move within them.
const ONE_STOP: &str = ".happy.edit .picture";

fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// Moves the focus to the first element that matches a CSS selector.
pub fn focus(selector: &str) {
    let _ = find(selector).map(|element| element.focus());
}

/// Keeps the keyboard's focus on the page when what had it goes, as an answer's button does.
pub struct FocusKeeper {
    /// The refuges to try first. There are none to try until a key is pressed on a control.
    nearest: Rc<Cell<Option<&'static [&'static str]>>>,
    _listeners: [EventListener; 3],
}

impl FocusKeeper {
    pub fn new() -> Self {
        let nearest = Rc::new(Cell::new(None));
        let [pressed, released, clicked] = [(); 3].map(|()| nearest.clone());
        let on_key = move |event: &Event| {
            if within(event, "#app").is_some() {
                let in_main = within(event, ":root:not(.presenting) main:not(.owner)").is_some();
                pressed.set(Some(if in_main { &REFUGES_IN_MAIN[..] } else { &[] }));
            }
            tab_past_picture(event);
        };
        let on_click = move |event: &Event| {
            clicked.set(None);
            // The clicker's next key would put a ring on the button, for the rest of the lesson.
            if within(event, ".presenting button").is_some() {
                event.prevent_default();
                let _ = find(":focus").map(|field| field.blur());
            }
        };
        // It must hear a key before the key has removed its own target.
        let first = EventListenerOptions::run_in_capture_phase();
        let listeners = [
            EventListener::new_with_options(&window(), "keydown", first, on_key),
            listen("keyup", move |_| rescue(released.get())),
            listen("mousedown", on_click),
        ];
        Self { nearest, _listeners: listeners }
    }

    /// Call it when the page has been drawn: the worker's answer may have removed a control.
    pub fn check(&self) {
        if is_dropped() {
            rescue(self.nearest.get());
        }
    }
}

/// Present has no focus until it is asked for, since its ring would show all lesson. Nor has an
/// embedded app once the focus has gone on to its host's page.
fn is_dropped() -> bool {
    document().active_element().is_some_and(|it| it == *body())
        && document().has_focus() == Ok(true)
        && find(".presenting").is_none()
}

fn rescue(nearest: Option<&'static [&'static str]>) {
    let Some(nearest) = nearest else { return };
    // The space bar clicks as it comes up, so the page is redrawn only after that event.
    Timeout::new(0, move || {
        for refuge in nearest.iter().chain(&REFUGES).take_while(|_| is_dropped()) {
            focus(refuge);
        }
    })
    .forget();
}

/// Moves to the picture's last button, or its first, from which the browser's own Tab then leaves it.
fn tab_past_picture(event: &Event) {
    let tab = event.dyn_ref::<KeyboardEvent>().filter(|key| key.key() == "Tab");
    if let Some(tab) = tab.filter(|_| within(event, ONE_STOP).is_some()) {
        let end = if tab.shift_key() { "first" } else { "last" };
        focus(&format!("{ONE_STOP} [role=button]:{end}-child"));
    }
}

/// A field reports when the person has finished with it, and leaving the page finishes too.
pub fn finish_typing_on_leaving() -> EventListener {
    listen("pagehide", |_| {
        if let Some((field, change)) = find("input[type=text]:focus").zip(Event::new("change").ok())
        {
            let _ = field.dispatch_event(&change);
        }
    })
}
