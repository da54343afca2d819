//! The reader's module: everything that makes sense of people's files and pastes. Its tables of code
//! pages and accents are large, and no link needs them, so it is fetched when it is first wanted.
//! It runs in a worker of its own.

use tantalizer_api::Request;
use tantalizer_notation::homework::hand_in;
use tantalizer_notation::text;
use wasm_bindgen::prelude::*;

/// [`Request::read`]. Each result is in the bytes that `browser/message.rs` reads.
#[wasm_bindgen]
pub fn answer(request: &[u8]) -> Result<Vec<u8>, JsError> {
    let request: Request = postcard::from_bytes(request)?;
    Ok(postcard::to_allocvec(&request.read())?)
}

/// [`text::decode`].
#[wasm_bindgen]
pub fn decode(file: &[u8]) -> Result<Vec<u8>, JsError> {
    Ok(postcard::to_allocvec(&text::decode(file))?)
}

/// [`hand_in::read_file`].
#[wasm_bindgen(js_name = readMail)]
pub fn read_mail(file: &[u8]) -> Result<Vec<u8>, JsError> {
    Ok(postcard::to_allocvec(&hand_in::read_file(file))?)
}

fn main() {}
