//! Buttons, switches, fields, panels and captions.

use tantalizer_notation::colour::Colour;
use tantalizer_play::Spot;
use tantalizer_scene::{Vec2, symbol};
use tantalizer_words::colour::initial;
use tantalizer_words::{Span, Text, text};
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::icon::Icon;
use super::picture::element;

/// A text's words, for an attribute or where nothing is stressed.
pub fn words(text: impl Into<Text>) -> AttrValue {
    text.into().to_string().into()
}

/// A text's words, with their stress.
pub fn stressed(text: &Text) -> Html {
    let span = |Span { text, strong }| {
        if strong {
            html! { <strong>{ text }</strong> }
        } else {
            text.into()
        }
    };
    text.spans().into_iter().map(span).collect()
}

/// Turns a callback into one that always sends the same value.
pub fn sending<T: Clone + 'static>(callback: &Callback<T>, value: T) -> Callback<()> {
    callback.reform(move |()| value.clone())
}

/// A button. Its label is always there for screen readers; the class `iconic` hides it from sight,
/// and `terse` does where room is short.
#[must_use]
pub struct Button(Box<Settings>);

/// These are boxed so that each step in making a button passes on only a pointer.
struct Settings {
    label: Text,
    action: Callback<()>,
    icon: Option<Icon>,
    class: &'static str,
    pressed: Option<bool>,
    enabled: bool,
}

impl Button {
    pub fn new(label: impl Into<Text>, action: Callback<()>) -> Self {
        Self::labelled(label.into(), action)
    }

    fn labelled(label: Text, action: Callback<()>) -> Self {
        let (icon, pressed) = (None, None);
        Self(Box::new(Settings { label, action, icon, class: "", pressed, enabled: true }))
    }

    /// One that is on or off, with a box that shows which.
    pub fn toggle(label: impl Into<Text>, on: bool, action: Callback<()>) -> Self {
        Self::new(label, action).icon(Icon::CHECK).class("boxed").pressed(on)
    }

    pub fn icon(mut self, icon: Icon) -> Self {
        self.0.icon = Some(icon);
        self
    }

    pub fn class(mut self, class: &'static str) -> Self {
        self.0.class = class;
        self
    }

    pub fn pressed(mut self, pressed: bool) -> Self {
        self.0.pressed = Some(pressed);
        self
    }

    pub fn enabled(mut self, enabled: bool) -> Self {
        self.0.enabled = enabled;
        self
    }

    pub fn view(self) -> Html {
        let Settings { label, action, icon, class, pressed, enabled } = *self.0;
        let label = AttrValue::from(label.to_string());
        // A button that is really disabled drops the keyboard's focus, as Undo would at the last move.
        let onclick = enabled.then(|| action.reform(|_| ()));
        let may_hide_label = class.split(' ').any(|it| matches!(it, "iconic" | "terse"));
        html! {
            <button
                type="button"
                class={format!("button {class}")}
                title={may_hide_label.then(|| label.clone())}
                aria-pressed={pressed.map(|it| if it { "true" } else { "false" })}
                aria-disabled={(!enabled).then_some("true")}
                {onclick}
            >
                { icon.map(Icon::view) }
                <span>{ label }</span>
            </button>
        }
    }
}

/// One of a few, side by side.
pub fn switch<T: Clone + PartialEq + 'static>(
    label: impl Into<Text>,
    options: &[(T, impl Clone + Into<Text>)],
    chosen: &T,
    choose: &Callback<T>,
) -> Html {
    let option = |(value, name): &(T, _)| {
        Button::new(Clone::clone(name), sending(choose, value.clone()))
            .pressed(value == chosen)
            .view()
    };
    group("switch", label, options.iter().map(option).collect())
}

pub fn group(class: &'static str, label: impl Into<Text>, children: Html) -> Html {
    html! { <div {class} role="group" aria-label={words(label)}>{ children }</div> }
}

/// A group of buttons.
pub fn buttons(class: &'static str, label: impl Into<Text>, buttons: Vec<Button>) -> Html {
    group(class, label, buttons.into_iter().map(Button::view).collect())
}

/// A labelled input of at most `most` characters, which reports when the person has finished.
/// Drawing it again wipes what is being typed, so keep it in a component that seldom changes.
pub fn field(
    label: impl Into<Text>,
    kind: &'static str,
    value: &str,
    most: usize,
    change: Callback<String>,
) -> Html {
    let accepted = value.to_owned();
    let onchange = move |event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        let typed = input.value();
        // A refused change redraws nothing. Its text stays to be mended, unless there is none.
        if typed.trim().is_empty() {
            input.set_value(&accepted);
        }
        change.emit(typed);
    };
    html! {
        <label class={format!("field {kind}")}>
            <span>{ words(label) }</span>
            <input type={kind} value={value.to_owned()} maxlength={most.to_string()} {onchange} />
        </label>
    }
}

/// A box to paste into, which reports every change.
pub fn text_area(
    label: impl Into<Text>,
    placeholder: impl Into<Text>,
    value: &str,
    change: &Callback<String>,
) -> Html {
    let oninput = change
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    html! { <textarea aria-label={words(label)} placeholder={words(placeholder)} spellcheck="false" wrap="off" value={value.to_owned()} {oninput} /> }
}

/// A titled card. On a phone, only the one that is `shown` shows.
pub fn panel(
    name: &'static str,
    shown: bool,
    title: impl Into<Text>,
    tools: Html,
    body: Html,
) -> Html {
    let title = words(title);
    html! {
        <section class={format!("panel {name}{}", if shown { " shown" } else { "" })} aria-label={title.clone()}>
            <header><h2>{ title }</h2>{ tools }</header>
            { body }
        </section>
    }
}

/// A paragraph of plain text.
pub fn note(class: &'static str, text: impl Into<Text>) -> Html {
    html! { <p {class}>{ stressed(&text.into()) }</p> }
}

/// The one sentence on what is happening. Screen readers announce it.
pub fn caption(sentence: &Text) -> Html {
    html! { <p class="caption" role="status"><span>{ stressed(sentence) }</span></p> }
}

/// A caption that is marked when it tells of a broken rule.
pub fn remark(sentence: &Text, wrong: bool) -> Html {
    html! { <div class={if wrong { "remark wrong" } else { "remark" }}>{ caption(sentence) }</div> }
}

/// The colours to paint with.
pub fn swatches(colours: &[Colour], brush: usize, choose: &Callback<usize>) -> Html {
    let swatch = |(at, colour): (usize, &Colour)| {
        html! {
            <button
                type="button"
                class="swatch"
                aria-label={words(Text::commas([initial(colour), colour.into()]))}
                aria-pressed={if at == brush { "true" } else { "false" }}
                data-spot={Spot::Colour(at).to_string()}
                onclick={choose.reform(move |_| at)}
            >
                <svg viewBox="-20 -20 40 40" fill="none" text-anchor="middle" stroke-linejoin="round" aria-hidden="true">
                    <circle r="20" fill={colour.hue.to_string()} />
                    { element(&symbol(colour, Vec2::ZERO, 17.0)) }
                </svg>
            </button>
        }
    };
    group("swatches", text!(edit_swatches), colours.iter().enumerate().map(swatch).collect())
}
