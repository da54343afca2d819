//! Files in and out.

use gloo_timers::callback::Timeout;
use gloo_utils::document;
use js_sys::{Array, Uint8Array};
use tantalizer_notation::homework::hand_in::{self, HandInError};
use tantalizer_notation::text::{MAX_BYTES, TextError};
use tantalizer_scene::Vec2;
use tantalizer_words::reading::in_file;
use tantalizer_words::{Text, text};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlElement,
    HtmlImageElement, Url,
};

/// Pixels to a picture's unit in a PNG.
const PNG_SCALE: f32 = 4.0;
/// The most pixels that an iPhone's canvas holds, and the longest side that any browser's has.
const PNG_PIXELS: f32 = 16_000_000.0;
const PNG_SIDE: f32 = 16_000.0;

#[wasm_bindgen]
extern "C" {
    /// `reader.rs`, by way of `web/hosting/reader.js`. It fails if that module does not arrive.
    #[wasm_bindgen(catch, js_namespace = tantalizer)]
    async fn decode(bytes: &Uint8Array) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_namespace = tantalizer, js_name = readMail)]
    async fn read_mail(bytes: &Uint8Array) -> Result<JsValue, JsValue>;
}

/// A file's text, or a sentence on why it has none. No more is read than shows it to be too large.
pub async fn read(file: File) -> Result<String, Text> {
    let refuse = |cause| in_file(&file.name(), cause);
    let bytes = bytes(&file, MAX_BYTES).await.ok_or_else(|| refuse(text!(backup_unreadable)))?;
    let decoded = decode(&bytes[..].into()).await.ok();
    let decoded: Option<Result<String, TextError>> =
        decoded.and_then(|it| serde_wasm_bindgen::from_value(it).ok());
    decoded.ok_or_else(|| refuse(text!(loading_no_decoder)))?.map_err(|it| refuse((&it).into()))
}

/// The fragments of the links in a saved mail, or why it gives none.
pub async fn links_in(file: &File) -> Result<Vec<String>, Text> {
    let refuse = |cause| in_file(&file.name(), cause);
    let bytes =
        bytes(file, hand_in::MAX_BYTES).await.ok_or_else(|| refuse(text!(backup_unreadable)))?;
    let read = read_mail(&bytes[..].into()).await.ok();
    let read: Option<Result<Vec<String>, HandInError>> =
        read.and_then(|it| serde_wasm_bindgen::from_value(it).ok());
    read.ok_or_else(|| refuse(text!(loading_no_decoder)))?.map_err(|it| refuse((&it).into()))
}

/// A file's bytes, if the browser can read it. No more are read than show it to be over the `limit`.
pub async fn bytes(file: &File, limit: usize) -> Option<Vec<u8>> {
    let start = file.slice_with_f64_and_f64(0.0, (limit + 1) as f64).ok()?;
    Some(Uint8Array::new(&JsFuture::from(start.array_buffer()).await.ok()?).to_vec())
}

/// A title as the start of a file name.
pub fn stem(title: &str) -> String {
    let title = title.to_lowercase().replace(['\'', '’'], "");
    let words = title.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem = words.take(8).collect::<Vec<_>>().join("-");
    if stem.is_empty() { "puzzle".into() } else { stem }
}

pub fn save(name: &str, kind: &str, content: &str) -> Result<(), JsValue> {
    download(name, &address_of(kind, content)?)
}

/// Saves an SVG file of this size as a PNG.
pub async fn save_png(name: &str, svg: &str, size: Vec2) -> Result<(), JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(&address_of("image/svg+xml", svg)?);
    JsFuture::from(image.decode()).await?;
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    let most = (PNG_PIXELS / size.element_product()).sqrt().min(PNG_SIDE / size.max_element());
    let size = size * PNG_SCALE.min(most);
    canvas.set_width(size.x as u32);
    canvas.set_height(size.y as u32);
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_html_image_element_and_dw_and_dh(
        &image,
        0.0,
        0.0,
        size.x.into(),
        size.y.into(),
    )?;
    download(name, &canvas.to_data_url()?)
}

/// An address for some text, good for a minute.
pub fn address_of(kind: &str, content: &str) -> Result<String, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(kind);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&content.into()), &options)?;
    let address = Url::create_object_url_with_blob(&blob)?;
    let expiring = address.clone();
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&expiring))).forget();
    Ok(address)
}

fn download(name: &str, address: &str) -> Result<(), JsValue> {
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", address)?;
    link.set_attribute("download", name)?;
    link.click();
    Ok(())
}
