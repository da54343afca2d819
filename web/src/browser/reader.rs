//! Calls the reader's module, `web/src/reader.rs`, by way of `web/hosting/reader.js`.
//! Each gives `None` if that module does not arrive.

use js_sys::Uint8Array;
use tantalizer_api::{Answer, Request};
use tantalizer_notation::homework::hand_in::HandInError;
use tantalizer_notation::text::TextError;
use wasm_bindgen::prelude::*;

use super::message;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = tantalizer, js_name = callReader)]
    async fn call(name: &str, argument: Uint8Array) -> Result<JsValue, JsValue>;
}

pub async fn answer(request: &Request) -> Option<Answer> {
    message::decode(&call("answer", message::encode(request)).await.ok()?)?
}

pub async fn decode(file: &[u8]) -> Option<Result<String, TextError>> {
    message::decode(&call("decode", file.into()).await.ok()?)
}

pub async fn read_mail(file: &[u8]) -> Option<Result<Vec<String>, HandInError>> {
    message::decode(&call("readMail", file.into()).await.ok()?)
}
