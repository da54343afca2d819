//! The reader's module: everything that makes sense of people's files and pastes. Its tables of code
//! pages and accents are large, and no link needs them, so it is fetched when it is first wanted.
//! It runs in a worker of its own.

use tantalizer_api::Request;
use tantalizer_notation::homework::hand_in;
use tantalizer_notation::text;
use wasm_bindgen::prelude::*;

/// [`Request::read`], as plain data.
#[wasm_bindgen]
pub fn answer(request: JsValue) -> Result<JsValue, JsValue> {
    let request: Request = serde_wasm_bindgen::from_value(request)?;
    Ok(serde_wasm_bindgen::to_value(&request.read())?)
}

/// [`text::decode`], with its whole `Result` as plain data.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Result<JsValue, JsValue> {
    Ok(serde_wasm_bindgen::to_value(&text::decode(bytes))?)
}

/// [`hand_in::read_file`], likewise.
#[wasm_bindgen(js_name = readMail)]
pub fn read_mail(bytes: &[u8]) -> Result<JsValue, JsValue> {
    Ok(serde_wasm_bindgen::to_value(&hand_in::read_file(bytes))?)
}

fn main() {}
