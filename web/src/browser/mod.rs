//! Everything that the app asks of the browser. Any of it may be missing or refuse.

mod address;
mod element_size;
pub mod files;
mod focus;
mod frames;
mod in_view;
pub mod language;
pub mod message;
pub mod reader;
mod share_sheet;
pub mod storage;
mod wake_lock;

pub use address::Address;
pub use element_size::ElementSize;
pub use focus::{FocusKeeper, finish_typing_on_leaving, focus};
pub use frames::Frames;
use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::{document, window};
pub use in_view::{children_in_view, on_view_change};
pub use share_sheet::{Invitation, open_share_sheet};
pub use wake_lock::stay_awake;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CustomEvent, CustomEventInit, Element, Event, KeyboardEvent};

/// Hides the loading message, and returns the element to draw in.
pub fn take_over_page() -> Option<Element> {
    let root = document().get_element_by_id("app")?;
    document().get_element_by_id("boot")?.set_attribute("hidden", "").ok()?;
    Some(root)
}

/// Hands panics to `boot-screen.js`, which shows them, since the app can do nothing more.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let details = CustomEventInit::new();
        details.set_detail(&panic.to_string().into());
        if let Ok(event) = CustomEvent::new_with_event_init_dict("tantalizer-panic", &details) {
            let _ = window().dispatch_event(&event);
        }
    }));
}

pub fn prefers_reduced_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

/// Switches between light and dark. `theme.js` applies the choice on later visits.
pub fn toggle_theme() {
    let root = gloo_utils::document_element();
    let dark = root.get_attribute("data-theme").as_deref() == Some("dark");
    let theme = if dark { "light" } else { "dark" };
    let _ = root.set_attribute("data-theme", theme);
    storage::write(storage::THEME, theme);
}

/// A seed that is short enough to read out.
pub fn random_seed() -> u64 {
    1 + (js_sys::Math::random() * 99_999.0) as u64
}

/// Whether the user's locale writes one and a half as 1,5.
pub fn has_decimal_comma() -> bool {
    let number: js_sys::Object = wasm_bindgen::JsValue::from(1.5).unchecked_into();
    number.to_locale_string().includes(",", 0)
}

/// Whether the text reached the clipboard. Pages on plain HTTP have none.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// Scrolls an element most of its height down, or up, and says whether it moved.
pub fn scroll_page(selector: &str, down: bool) -> bool {
    document().query_selector(selector).ok().flatten().is_some_and(|element| {
        let (before, page) = (element.scroll_top(), element.client_height() * 3 / 4);
        element.set_scroll_top(if down { before + page } else { before - page });
        element.scroll_top() != before
    })
}

/// Scrolls just enough to show the first element that matches a CSS selector.
pub fn scroll_to(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let options = web_sys::ScrollIntoViewOptions::new();
        options.set_block(web_sys::ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Whether an event happened in an element that matches a CSS selector.
pub fn within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Listens on the window, with leave to prevent what the browser would do.
pub fn listen(kind: &'static str, listener: impl FnMut(&Event) + 'static) -> EventListener {
    EventListener::new_with_options(
        &window(),
        kind,
        EventListenerOptions::enable_prevent_default(),
        listener,
    )
}

/// Whether a key presses the button that has the focus. The space bar is left for stepping
/// in Present, and on a choice that is already made.
pub fn presses_button(key: &KeyboardEvent) -> bool {
    let presses = key.key() == "Enter"
        || key.key() == " " && within(key, ".presenting, .switch [aria-pressed=true]").is_none();
    presses && within(key, "button, a, [role=button]").is_some()
}

/// Whether the focus is on something too large for its box, which the arrows should scroll.
fn is_in_scrolling_box(event: &Event) -> bool {
    let boxes = ":root:not(.presenting) :is(.report .scroller, :is(.script, .history dl, .scrolling > .canvas):focus)";
    within(event, boxes).is_some_and(|it| {
        it.scroll_height() > it.client_height() || it.scroll_width() > it.client_width()
    })
}

/// Listens for keys that no field, dialog or button needs. They are named as the browser does, in
/// lower case, after "ctrl+" and "shift+". `handle` says whether it used the key.
pub fn on_shortcut(mut handle: impl FnMut(&str) -> bool + 'static) -> EventListener {
    listen("keydown", move |event| {
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
        let name = key.key().to_lowercase();
        if presses_button(key)
            || key.alt_key()
            || name.starts_with("arrow") && is_in_scrolling_box(event)
            || within(event, "input[type=range]").is_some()
                && (event.default_prevented() || name == "home" || name == "end")
            || within(event, "input:not([type=range]), textarea, select, dialog").is_some()
        {
            return;
        }
        let ctrl = if key.ctrl_key() || key.meta_key() { "ctrl+" } else { "" };
        let shift = if key.shift_key() { "shift+" } else { "" };
        if handle(&format!("{ctrl}{shift}{name}")) {
            event.prevent_default();
        }
    })
}
