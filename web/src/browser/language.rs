//! The language on show, and what is written on faces. `page-language.js` makes the first choice.

use gloo_utils::document_element;
use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::{Address, storage};

/// What is stored once shapes have been chosen.
const SHAPES: &str = "shapes";

#[wasm_bindgen]
extern "C" {
    /// These are from `web/hosting/catalogue.js`.
    #[wasm_bindgen(thread_local_v2, js_namespace = tantalizer, js_name = catalogue)]
    static FIRST_CATALOGUE: JsValue;
    #[wasm_bindgen(thread_local_v2, js_namespace = tantalizer, js_name = languages)]
    static LANGUAGES: Array;
    #[wasm_bindgen(catch, js_namespace = tantalizer, js_name = fetchCatalogue)]
    async fn fetch_catalogue(tag: &str) -> Result<JsValue, JsValue>;
}

/// Applies the choices that the page opened with.
pub fn start() {
    let catalogue = FIRST_CATALOGUE.with(JsValue::as_string);
    tantalizer_words::choose_language(&current(), catalogue.unwrap_or_default());
    tantalizer_scene::use_shapes(storage::read(storage::FACE_MARKS).as_deref() == Some(SHAPES));
}

pub fn current() -> String {
    document_element().get_attribute("lang").unwrap_or_default()
}

/// Each language's tag, and what it calls itself.
pub fn all() -> Vec<(String, String)> {
    let pair = |it: Array| it.get(0).as_string().zip(it.get(1).as_string());
    LANGUAGES.with(|all| all.iter().filter_map(|it| pair(it.into())).collect())
}

/// Fetches a language's words, unless the connection fails.
pub async fn fetch(tag: &str) -> Option<String> {
    fetch_catalogue(tag).await.ok()?.as_string()
}

/// Changes to a language, and remembers it.
pub fn choose(tag: &str, catalogue: String) {
    tantalizer_words::choose_language(tag, catalogue);
    let _ = document_element().set_attribute("lang", tag);
    storage::write(storage::LANGUAGE, tag);
    // Otherwise a reload would go back to the link's language.
    if Address::names_language() {
        Address::name_language(Some(tag));
    }
}

/// Changes between shapes and letters, and remembers which.
pub fn choose_shapes(uses_shapes: bool) {
    tantalizer_scene::use_shapes(uses_shapes);
    storage::write(storage::FACE_MARKS, if uses_shapes { SHAPES } else { "letters" });
}
