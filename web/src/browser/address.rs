use std::collections::VecDeque;

use gloo_timers::callback::Timeout;
use gloo_utils::window;
use tantalizer_play::WorkKeys;
use wasm_bindgen::JsValue;

/// Safari refuses more than 100 writes in 10 seconds. Past this many, writes wait for a pause.
const BURST: usize = 50;
const WINDOW_MS: f64 = 10_000.0;
const PAUSE_MS: u32 = 300;

/// The fragment in the address bar.
#[derive(Default)]
pub struct Address {
    /// When the latest writes were made.
    writes: VecDeque<f64>,
    waiting: Option<Timeout>,
}

impl Address {
    /// The query that asks for the puzzle alone.
    pub const EMBED: &str = "embed";

    pub fn is_embedded() -> bool {
        let query = window().location().search().unwrap_or_default();
        query.split(['?', '&', '=']).any(|word| word == Self::EMBED)
    }

    pub fn fragment() -> String {
        window().location().hash().unwrap_or_default().trim_start_matches('#').into()
    }

    /// The language that the query asks for.
    pub fn language() -> Option<String> {
        let query = window().location().search().ok()?;
        query.split(['?', '&']).find_map(|pair| pair.strip_prefix("lang=")).map(String::from)
    }

    /// The work that this entry of the history showed, if we wrote it. A link that was just pasted has none.
    pub fn work_keys() -> Option<WorkKeys> {
        WorkKeys::parse(&window().history().ok()?.state().ok()?.as_string()?)
    }

    /// The page's own address, which links are built on.
    pub fn base() -> String {
        let address = window().location().href().unwrap_or_default();
        address.split(['?', '#']).next().unwrap_or_default().into()
    }

    /// Shows a fragment. With `visit`, Back will return to the one that is there now.
    pub fn show(&mut self, fragment: &str, keys: WorkKeys, visit: bool) {
        let now = js_sys::Date::now();
        self.writes.retain(|&then| now - then < WINDOW_MS);
        self.waiting = None;
        if fragment == Self::fragment() && Self::work_keys().as_ref() == Some(&keys) {
            return;
        }
        let url = format!("#{fragment}");
        // A frame shares its history with the page round it, whose Back must stay its own.
        let visit = visit && fragment != Self::fragment() && !Self::is_embedded();
        if visit || self.writes.len() < BURST {
            self.writes.push_back(now);
            write(&url, &keys, visit);
        } else {
            self.waiting = Some(Timeout::new(PAUSE_MS, move || write(&url, &keys, false)));
        }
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
