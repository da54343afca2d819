//! The device's own way to send a link, which phones have and many laptops do not.

use js_sys::{Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::ShareData;
use yew::Callback;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn share(data: &ShareData) -> Result<Promise, JsValue>;
}

pub struct Invitation {
    pub text: String,
    pub url: String,
}

/// Opens the share sheet, or calls `otherwise`. Browsers allow it only within a press.
pub fn open_share_sheet(invitation: &Invitation, otherwise: Callback<()>) {
    let data = ShareData::new();
    data.set_text(&invitation.text);
    data.set_url(&invitation.url);
    let opened = share(&data);
    spawn_local(async move {
        let sent = async { JsFuture::from(opened?).await }.await;
        // Closing the sheet is a choice, and not a failure.
        let is_closed = |error: &JsValue| {
            Reflect::get(error, &"name".into()).is_ok_and(|it| it == "AbortError")
        };
        if sent.is_err_and(|error| !is_closed(&error)) {
            otherwise.emit(());
        }
    });
}
