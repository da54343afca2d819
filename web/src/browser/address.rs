use std::cell::Cell;
use std::collections::VecDeque;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use gloo_utils::window;
use tantalizer_play::WorkKeys;
use wasm_bindgen::JsValue;
use yew::Callback;

use super::{language, listen};

/// The query that asks for the puzzle alone.
const EMBED: &str = "embed";
/// Safari refuses more than 100 writes in 10 seconds. Past this many, writes wait for a pause.
const BURST: usize = 50;
const WINDOW_MS: f64 = 10_000.0;
const PAUSE_MS: u32 = 300;

/// The fragment in the address bar.
pub struct Address {
    /// When the latest writes were made.
    writes: VecDeque<f64>,
    waiting: Option<Timeout>,
    /// Whether it holds a fragment that the app has yet to follow. Other messages may be ahead of
    /// that news, and must not write over it.
    is_unread: Rc<Cell<bool>>,
    _listener: EventListener,
}

impl Address {
    /// `navigated` hears of Back, Forward or a pasted link, and must lead to [`Self::take_fragment`].
    pub fn new(navigated: Callback<()>) -> Self {
        let is_unread = Rc::new(Cell::new(false));
        let flag = is_unread.clone();
        let listener = listen("popstate", move |_| {
            flag.set(true);
            navigated.emit(());
        });
        Self { writes: VecDeque::new(), waiting: None, is_unread, _listener: listener }
    }

    /// The fragment that has been navigated to. Any write that was waiting is dropped.
    pub fn take_fragment(&mut self) -> String {
        self.waiting = None;
        self.writes.clear();
        self.is_unread.set(false);
        Self::fragment()
    }

    pub fn is_embedded() -> bool {
        query().split(['?', '&', '=']).any(|word| word == EMBED)
    }

    pub fn fragment() -> String {
        window().location().hash().unwrap_or_default().trim_start_matches('#').into()
    }

    /// Whether the query fixes the language. If so, every link that is made here does too.
    pub fn names_language() -> bool {
        query().split(['?', '&']).any(|pair| pair.starts_with("lang="))
    }

    /// Puts a language in the query, or takes it out.
    pub fn name_language(tag: Option<&str>) {
        let url = format!("{}#{}", page(Self::is_embedded(), tag), Self::fragment());
        let _ = window()
            .history()
            .and_then(|history| history.replace_state_with_url(&history.state()?, "", Some(&url)));
    }

    /// The work that this entry of the history showed, if we wrote it. A link that was just pasted has none.
    pub fn work_keys() -> Option<WorkKeys> {
        WorkKeys::parse(&window().history().ok()?.state().ok()?.as_string()?)
    }

    /// The page's own address, which links are built on.
    pub fn base() -> String {
        page(false, Self::names_language().then(language::current).as_deref())
    }

    /// The same, for the puzzle alone.
    pub fn embedded_base() -> String {
        page(true, Self::names_language().then(language::current).as_deref())
    }

    /// Shows a fragment. With `visit`, Back will return to the one that is there now.
    pub fn show(&mut self, fragment: &str, keys: WorkKeys, visit: bool) {
        let now = js_sys::Date::now();
        self.writes.retain(|&then| now - then < WINDOW_MS);
        self.waiting = None;
        let is_shown = fragment == Self::fragment() && Self::work_keys().as_ref() == Some(&keys);
        if is_shown || self.is_unread.get() {
            return;
        }
        let url = format!("#{fragment}");
        // A frame shares its history with the page round it, whose Back must stay its own.
        let visit = visit && fragment != Self::fragment() && !Self::is_embedded();
        if visit || self.writes.len() < BURST {
            self.writes.push_back(now);
            write(&url, &keys, visit);
        } else {
            let is_unread = self.is_unread.clone();
            self.waiting = Some(Timeout::new(PAUSE_MS, move || {
                if !is_unread.get() {
                    write(&url, &keys, false);
                }
            }));
        }
    }
}

fn query() -> String {
    window().location().search().unwrap_or_default()
}

fn page(is_embedded: bool, language: Option<&str>) -> String {
    let address = window().location().href().unwrap_or_default();
    let path = address.split(['?', '#']).next().unwrap_or_default();
    match (is_embedded, language) {
        (false, None) => path.into(),
        (false, Some(tag)) => format!("{path}?lang={tag}"),
        (true, None) => format!("{path}?{EMBED}"),
        (true, Some(tag)) => format!("{path}?{EMBED}&lang={tag}"),
    }
}

fn write(url: &str, keys: &WorkKeys, visit: bool) {
    let state = JsValue::from(keys.to_string());
    // If the browser refuses, Share still has the true link.
    let _ = window().history().and_then(|history| match visit {
        true => history.push_state_with_url(&state, "", Some(url)),
        false => history.replace_state_with_url(&state, "", Some(url)),
    });
}
