//! A module of its own for turning a file's bytes into text. The tables of the world's code pages
//! are large and no link needs them, so they are fetched only when a file is opened.

use tantalizer_notation::text;
use wasm_bindgen::prelude::*;

/// [`text::decode`], with its whole `Result` as plain data.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Result<JsValue, JsValue> {
    Ok(serde_wasm_bindgen::to_value(&text::decode(bytes))?)
}

fn main() {}
