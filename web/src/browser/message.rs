//! What goes to a worker or comes from one. It is bytes, since code that reads fields by name
//! would make the module much larger. Both ends are always of one release.

use js_sys::Uint8Array;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

pub fn encode(value: &impl Serialize) -> Uint8Array {
    postcard::to_allocvec(value).unwrap_or_default().as_slice().into()
}

pub fn decode<T: DeserializeOwned>(message: &JsValue) -> Option<T> {
    postcard::from_bytes(&Uint8Array::new(message).to_vec()).ok()
}
