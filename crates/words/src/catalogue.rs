//! Looks a [`Text`] up in the chosen language.

use std::borrow::Cow;
use std::cell::RefCell;
use std::fmt;

use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::text;
use crate::text::{Node, Text};

type Bundle = FluentBundle<FluentResource>;

const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));
/// The pseudo-locale: English in full-width letters, so that a word left in the code stands out.
const PSEUDO: &str = "en-XA";
/// What `<b>` and `</b>` become. Verbatim text is cleared of these, so it can never be markup.
const STRESS_ON: char = '\u{e}';
const STRESS_OFF: char = '\u{f}';
/// Stands for the language's mark between thousands, which Fluent's formatter cannot look up.
const THOUSANDS: char = '\u{1d}';

thread_local! {
    static BUNDLE: RefCell<Bundle> = RefCell::new(bundle("en", String::new()));
}

/// A run of words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    /// The words. They may be a user's, so they are never markup.
    pub text: String,
    /// Whether they are stressed.
    pub strong: bool,
}

/// Chooses this thread's language, by its tag and its Fluent messages. Any that it lacks stay in English.
pub fn choose_language(tag: &str, catalogue: String) {
    BUNDLE.set(bundle(tag, catalogue));
}

fn bundle(tag: &str, catalogue: String) -> Bundle {
    let mut bundle = Bundle::new(tag.parse().into_iter().collect());
    // The marks that isolate right-to-left arguments would end up in files and in the command's output.
    bundle.set_use_isolating(false);
    bundle.set_transform(Some(match tag {
        PSEUDO => widen,
        "ro" => bind_hyphens,
        _ => mark_stress,
    }));
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) if number.options.use_grouping => {
            Some(group(&number.value.to_string()))
        }
        FluentValue::Number(number) => Some(number.value.to_string()),
        _ => None,
    }));
    for source in [ENGLISH.into(), catalogue] {
        // The build and the linters have already refused a catalogue with errors.
        let resource = FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest);
        bundle.add_resource_overriding(resource);
    }
    bundle
}

fn group(digits: &str) -> String {
    let mut grouped = String::new();
    for (at, digit) in digits.char_indices() {
        if at > 0 && (digits.len() - at).is_multiple_of(3) {
            grouped.push(THOUSANDS);
        }
        grouped.push(digit);
    }
    grouped
}

fn mark_stress(text: &str) -> Cow<'_, str> {
    if !text.contains('<') {
        return text.into();
    }
    text.replace("<b>", &STRESS_ON.to_string()).replace("</b>", &STRESS_OFF.to_string()).into()
}

/// A Romanian line must not break within “într-un”. A keyword keeps its plain hyphen as `{"-"}`.
fn bind_hyphens(text: &str) -> Cow<'_, str> {
    let joins_words = |at: usize| {
        !text[..at].ends_with([' ', '-']) && text[at + 1..].starts_with(char::is_alphabetic)
    };
    let bind = |(at, it): (usize, char)| if it == '-' && joins_words(at) { '\u{2011}' } else { it };
    let bound: String = text.char_indices().map(bind).collect();
    mark_stress(&bound).into_owned().into()
}

fn widen(text: &str) -> Cow<'_, str> {
    let wide = |it: char| char::from_u32(it as u32 - 'A' as u32 + 'Ａ' as u32).unwrap_or(it);
    mark_stress(text)
        .chars()
        .map(|it| if it.is_ascii_alphabetic() { wide(it) } else { it })
        .collect()
}

impl Text {
    /// Its words in the chosen language, in plain and stressed runs.
    pub fn spans(&self) -> Vec<Span> {
        let marked = BUNDLE.with_borrow(|bundle| match look_up(bundle, self) {
            words if words.contains(THOUSANDS) => {
                words.replace(THOUSANDS, &look_up(bundle, &text!(number_thousands_mark)))
            }
            words => words,
        });
        let (mut spans, mut depth): (Vec<Span>, i32) = (Vec::new(), 0);
        for run in marked.split_inclusive([STRESS_ON, STRESS_OFF]) {
            let (text, strong) = (run.trim_end_matches([STRESS_ON, STRESS_OFF]), depth > 0);
            match spans.last_mut() {
                Some(last) if last.strong == strong => last.text.push_str(text),
                _ if text.is_empty() => {}
                _ => spans.push(Span { text: text.into(), strong }),
            }
            depth += i32::from(run.ends_with(STRESS_ON)) - i32::from(run.ends_with(STRESS_OFF));
        }
        spans
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.spans().into_iter().map(|span| span.text).collect::<String>())
    }
}

fn look_up(bundle: &Bundle, text: &Text) -> String {
    let Some(node) = text.node() else { return String::new() };
    match node {
        Node::Verbatim(text) => text.replace([STRESS_ON, STRESS_OFF, THOUSANDS], ""),
        Node::Digits(digits) => group(digits),
        Node::Number { value, grouped: true } => group(&value.to_string()),
        Node::Number { value, .. } => value.to_string(),
        Node::Strong(text) => format!("{STRESS_ON}{}{STRESS_OFF}", look_up(bundle, text)),
        Node::Joined { parts, separator } => {
            parts.iter().map(|part| look_up(bundle, part)).collect::<Vec<_>>().join(separator)
        }
        Node::Message { id, arguments } => {
            let values: FluentArgs =
                arguments.iter().map(|(name, text)| (*name, argument(bundle, text))).collect();
            let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
                return (*id).into();
            };
            let mut errors = Vec::new();
            let words = bundle.format_pattern(pattern, Some(&values), &mut errors).into_owned();
            debug_assert!(errors.is_empty(), "{id}: {errors:?}");
            words
        }
    }
}

fn argument(bundle: &Bundle, text: &Text) -> FluentValue<'static> {
    match text.node() {
        Some(&Node::Number { value, grouped }) => {
            // A variant such as `[1]` matches only a number with the default options, which group.
            let use_grouping = grouped || value.abs() < 1000;
            // The library's Romanian rule forgets that 101 to 119 are `few`, in every hundred. It knows
            // that a number with decimals is, and our formatter does not show them.
            let is_romanian = bundle.locales.iter().any(|it| it.language == "ro");
            let is_few = is_romanian && value > 100 && (1..20).contains(&(value % 100));
            let minimum_fraction_digits = is_few.then_some(1);
            let options =
                FluentNumberOptions { use_grouping, minimum_fraction_digits, ..Default::default() };
            FluentNumber::new(value as f64, options).into()
        }
        _ => look_up(bundle, text).into(),
    }
}
