//! Present: the page at a size for the back of a room, and the covers that can go over it.

use gloo_events::EventListener;
use gloo_utils::{document, document_element};
use tantalizer_scene::Qr;
use tantalizer_words::{Text, text};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, KeyboardEvent};
use yew::prelude::*;

use super::controls::{Button, note, words};
use super::icon::Icon;
use super::picture::svg;
use crate::browser;

#[wasm_bindgen]
extern "C" {
    /// The binding in web-sys drops the promise, whose refusal would then be an uncaught error.
    #[wasm_bindgen(catch, js_namespace = ["document", "documentElement"], js_name = requestFullscreen)]
    async fn request_fullscreen() -> Result<JsValue, JsValue>;
}

/// Something that hides the whole page.
#[derive(Clone, PartialEq)]
pub enum Cover {
    Blank,
    /// The QR code of this link.
    Code(String),
}

/// What a key asks of the projector.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Start,
    Stop,
    Blank,
    Code,
    Uncover,
}

#[derive(Default)]
pub struct Projector {
    presenting: bool,
    reload_guard: Option<EventListener>,
    pub cover: Option<Cover>,
}

impl Projector {
    pub fn is_presenting(&self) -> bool {
        self.presenting
    }

    /// Any key takes a cover off and does nothing more, so that nobody skips a step unseen.
    pub fn command_for(&self, key: &str) -> Option<Command> {
        match key {
            _ if key.starts_with("ctrl+") || key.ends_with("tab") || key.ends_with("shift") => None,
            _ if self.cover.is_some() => Some(Command::Uncover),
            "q" => Some(Command::Code),
            // A clicker's own blanking button sends one or the other.
            "b" | "." if self.presenting => Some(Command::Blank),
            "escape" if self.presenting => Some(Command::Stop),
            _ => None,
        }
    }

    pub fn obey(&mut self, command: Command, link: impl FnOnce() -> String) {
        self.cover = match command {
            Command::Blank => Some(Cover::Blank),
            Command::Code => Some(Cover::Code(link())),
            Command::Start | Command::Stop | Command::Uncover => None,
        };
        // Where full screen is refused, as on iPhones, the window has to do.
        if command == Command::Start {
            self.presenting = true;
            // A focus ring left on the button would show all lesson.
            let _ = document().active_element().map(|it| it.unchecked_into::<HtmlElement>().blur());
            wasm_bindgen_futures::spawn_local(async { drop(request_fullscreen().await) });
        } else if command == Command::Stop {
            self.presenting = false;
            if document().fullscreen_element().is_some() {
                document().exit_fullscreen();
            }
        }
        self.reload_guard = self.presenting.then(swallow_reload_key);
        document_element().set_class_name(if self.presenting { "presenting" } else { "" });
    }

    pub fn view(&self, uncover: &Callback<()>) -> Option<Html> {
        let (class, content) = match self.cover.as_ref()? {
            Cover::Blank => ("cover blank", Html::default()),
            Cover::Code(link) => ("cover", code(link, text!(code_scan))),
        };
        Some(html! {
            <div {class} role="dialog" aria-label={words(text!(present_cover))} onclick={uncover.reform(|_| ())}>
                { content }
                { Button::new(text!(present_uncover), uncover.clone()).icon(Icon::CLOSE).class("iconic quiet").view() }
            </div>
        })
    }
}

impl Drop for Projector {
    fn drop(&mut self) {
        self.obey(Command::Stop, String::new);
    }
}

/// A clicker's start and laser buttons send F5 or Shift+F5, which would reload the page mid-lesson.
fn swallow_reload_key() -> EventListener {
    browser::listen("keydown", |event| {
        if event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.key() == "F5") {
            event.prevent_default();
        }
    })
}

/// A link's QR code, over any warning about it or else the `advice`.
pub fn code(link: &str, advice: Text) -> Html {
    let Some(code) = Qr::new(link) else {
        return note("", text!(code_too_long));
    };
    let advice = if code.is_dense() { text!(code_dense) } else { advice };
    html! { <>{ svg(&code.picture()) }{ note("", advice) }</> }
}
