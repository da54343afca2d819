//! Checks what JavaScript passes in. It may be anything, whatever the types say.

use std::time::Duration;

use js_sys::{JsString, Number, Object, Reflect, Uint8Array};
use tantalizer_notation::Reading;
use tantalizer_notation::reading::Cause;
use tantalizer_notation::text::{MAX_BYTES, Refusal, decode};
use tantalizer_notation::tower::text::FaceOrder;
use tantalizer_words::Text;
use tantalizer_words::reading::cause_of;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./error.js")]
extern "C" {
    pub type InputError;

    #[wasm_bindgen(constructor)]
    fn new(cause: &str, line: Option<usize>) -> InputError;
}

impl From<String> for InputError {
    fn from(cause: String) -> Self {
        Self::new(&cause, None)
    }
}

impl From<Refusal<Cause>> for InputError {
    fn from(error: Refusal<Cause>) -> Self {
        Self::new(&cause_of(&error).to_string(), error.line)
    }
}

/// Reads a puzzle from a string, or from the bytes of a file.
pub fn puzzle(text: &JsValue, options: &Options) -> Result<Reading, InputError> {
    // One past the limit shows that it is too large. More would grow our memory for good.
    const ENOUGH: u32 = MAX_BYTES as u32 + 1;
    let text = if let Some(text) = text.dyn_ref::<JsString>() {
        text.slice(0, ENOUGH).into()
    } else if let Some(bytes) = text.dyn_ref::<Uint8Array>() {
        decode(&bytes.subarray(0, ENOUGH).to_vec()).map_err(|it| Text::from(&it).to_string())?
    } else {
        return Err(InputError::new("A puzzle is a string, or a file as a Uint8Array.", None));
    };
    let order = options
        .get("order", string)?
        .map(|it| it.parse::<FaceOrder>().map_err(|it| it.cause))
        .transpose()?;
    Ok(Reading::of(&text, order.as_ref())?)
}

/// An object of options, read one by one so that an error can name the one at fault.
pub struct Options(Object);

impl Options {
    /// Takes an object that has no other keys than these, or `undefined`.
    pub fn new(options: &JsValue, known: &[&str]) -> Result<Self, InputError> {
        let listed = known.join(", ");
        let object = match Object::try_from(options) {
            Some(object) => object.clone(),
            None if options.is_undefined() => Object::new(),
            None => return Err(format!("The options go in an object: {{ {listed} }}.").into()),
        };
        let mut keys = Object::keys(&object).into_iter().filter_map(|key| key.as_string());
        match keys.find(|key| !known.contains(&key.as_str())) {
            Some(key) => Err(format!("“{key}” is not one of the options: {listed}.").into()),
            None => Ok(Self(object)),
        }
    }

    /// An option, if it is there. The error from `read` says what it should have been.
    pub fn get<T>(
        &self,
        name: &str,
        read: impl Fn(&JsValue) -> Result<T, String>,
    ) -> Result<Option<T>, InputError> {
        let is_given = !self.value(name).is_undefined();
        is_given.then(|| self.need(name, read)).transpose()
    }

    /// An option that must be there.
    pub fn need<T>(
        &self,
        name: &str,
        read: impl Fn(&JsValue) -> Result<T, String>,
    ) -> Result<T, InputError> {
        read(&self.value(name)).map_err(|due| format!("The option “{name}” must be {due}.").into())
    }

    fn value(&self, name: &str) -> JsValue {
        Reflect::get(&self.0, &name.into()).unwrap_or_default()
    }
}

pub fn string(value: &JsValue) -> Result<String, String> {
    value.as_string().ok_or_else(|| "a string".into())
}

pub fn seconds(value: &JsValue) -> Result<Duration, String> {
    let duration = value.as_f64().and_then(|it| Duration::try_from_secs_f64(it).ok());
    duration.ok_or_else(|| "a number of seconds, such as 10 or 0.5".into())
}

/// A whole number, which is a `bigint` if it is too large for a `number` to hold exactly.
pub fn whole<T: TryFrom<u64>>(value: &JsValue) -> Result<T, String> {
    let whole = match value.as_f64() {
        Some(number) => (Number::is_safe_integer(value) && number >= 0.0).then_some(number as u64),
        None => u64::try_from(value.clone()).ok(),
    };
    let fitting = whole.and_then(|it| T::try_from(it).ok());
    fitting.ok_or_else(|| "a whole number, not negative and not too large".into())
}

/// Picks a value by its name.
pub fn one_of<T: Copy>(
    values: &[T],
    name: fn(T) -> &'static str,
) -> impl Fn(&JsValue) -> Result<T, String> {
    move |given| {
        let mut values = values.iter().copied();
        let names = values.clone().map(name).collect::<Vec<_>>().join(", ");
        values.find(|&value| *given == name(value)).ok_or(format!("one of {names}"))
    }
}
