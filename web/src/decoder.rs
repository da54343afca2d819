//! A module of its own for turning a file's bytes into text. The tables of the world's code pages
//! are large and no link needs them, so they are fetched only when a file is opened.

use tantalizer_notation::homework::hand_in;
use tantalizer_notation::text;
use wasm_bindgen::prelude::*;

/// [`text::decode`], with its whole `Result` as plain data.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Result<JsValue, JsValue> {
    Ok(serde_wasm_bindgen::to_value(&text::decode(bytes))?)
}

/// [`hand_in::read_file`], likewise. A mail's parser needs those tables too.
#[wasm_bindgen(js_name = readMail)]
pub fn read_mail(bytes: &[u8]) -> Result<JsValue, JsValue> {
    Ok(serde_wasm_bindgen::to_value(&hand_in::read_file(bytes))?)
}

fn main() {}
