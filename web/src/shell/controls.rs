//! Buttons, switches, fields, panels and captions.

use tantalizer_notation::colour::Colour;
use tantalizer_play::{Sentence, Spot};
use tantalizer_scene::ink_on;
use web_sys::{File, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::icon::Icon;

/// Turns a callback into one that always sends the same value.
pub fn sending<T: Clone + 'static>(callback: &Callback<T>, value: T) -> Callback<()> {
    callback.reform(move |()| value.clone())
}

/// A button. Its label is always there for screen readers; the class `iconic` hides it from sight,
/// and `terse` and `tool` do where room is short.
#[must_use]
pub struct Button {
    label: AttrValue,
    action: Callback<()>,
    icon: Option<Icon>,
    class: &'static str,
    pressed: Option<bool>,
    enabled: bool,
}

impl Button {
    pub fn new(label: impl Into<AttrValue>, action: Callback<()>) -> Self {
        Self { label: label.into(), action, icon: None, class: "", pressed: None, enabled: true }
    }

    /// One that is on or off, with a box that shows which.
    pub fn toggle(label: impl Into<AttrValue>, on: bool, action: Callback<()>) -> Self {
        Self::new(label, action).icon(Icon::CHECK).class("boxed").pressed(on)
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn view(self) -> Html {
        let Self { label, action, icon, class, pressed, enabled } = self;
        // A button that is really disabled drops the keyboard's focus, as Undo would at the last move.
        let onclick = enabled.then(|| action.reform(|_| ()));
        let may_hide_label = class.split(' ').any(|it| matches!(it, "iconic" | "terse" | "tool"));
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
    label: &'static str,
    options: &[(T, &'static str)],
    chosen: &T,
    choose: &Callback<T>,
) -> Html {
    let option = |(value, name): &(T, &'static str)| {
        Button::new(*name, sending(choose, value.clone())).pressed(value == chosen).view()
    };
    group("switch", label, options.iter().map(option).collect())
}

pub fn group(class: &'static str, label: &'static str, children: Html) -> Html {
    html! { <div {class} role="group" aria-label={label}>{ children }</div> }
}

/// A group of buttons.
pub fn buttons(class: &'static str, label: &'static str, buttons: Vec<Button>) -> Html {
    group(class, label, buttons.into_iter().map(Button::view).collect())
}

/// A labelled input of at most `most` characters, which reports when the person has finished.
/// Drawing it again wipes what is being typed, so keep it in a component that seldom changes.
pub fn field(
    label: &'static str,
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
            <span>{ label }</span>
            <input type={kind} value={value.to_owned()} maxlength={most.to_string()} {onchange} />
        </label>
    }
}

/// A box to paste into, which reports every change.
pub fn text_area(
    label: &'static str,
    placeholder: &'static str,
    value: &str,
    change: &Callback<String>,
) -> Html {
    let oninput = change
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    html! { <textarea aria-label={label} {placeholder} spellcheck="false" wrap="off" value={value.to_owned()} {oninput} /> }
}

pub fn file_button(label: &'static str, open: &Callback<File>) -> Html {
    let onchange = open.filter_reform(|event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        let file = input.files()?.get(0);
        // So that the same file, once mended, can be chosen again.
        input.set_value("");
        file
    });
    let onchange = move |event| _ = onchange.emit(event);
    html! { <label class="button">{ Icon::IMPORT.view() }{ label }<input class="unseen" type="file" {onchange} /></label> }
}

/// A listener for `ondrop` that takes a file for itself. The page would take it for a puzzle.
pub fn catching_files(open: Callback<File>) -> Callback<DragEvent> {
    Callback::from(move |event: DragEvent| {
        if let Some(file) = event.data_transfer().and_then(|it| it.files()?.get(0)) {
            event.stop_propagation();
            event.prevent_default();
            open.emit(file);
        }
    })
}

/// A titled card. On a phone, only the one that is `shown` shows.
pub fn panel(name: &'static str, shown: bool, title: &str, tools: Html, body: Html) -> Html {
    html! {
        <section class={format!("panel {name}{}", if shown { " shown" } else { "" })} aria-label={title.to_owned()}>
            <header><h2>{ title }</h2>{ tools }</header>
            { body }
        </section>
    }
}

/// A paragraph of plain text.
pub fn note(class: &'static str, text: impl Into<AttrValue>) -> Html {
    html! { <p {class}>{ text.into() }</p> }
}

/// The one sentence on what is happening. Screen readers announce it.
pub fn caption(sentence: &Sentence) -> Html {
    let spans = sentence.spans().into_iter().map(|span| match span.strong {
        true => html! { <strong>{ span.text }</strong> },
        false => html! { { span.text } },
    });
    html! { <p class="caption" role="status"><span>{ for spans }</span></p> }
}

/// A caption that is marked when it tells of a broken rule.
pub fn remark(sentence: &Sentence, wrong: bool) -> Html {
    html! { <div class={if wrong { "remark wrong" } else { "remark" }}>{ caption(sentence) }</div> }
}

/// The colours to paint with.
pub fn swatches(colours: &[Colour], brush: usize, choose: &Callback<usize>) -> Html {
    let swatch = |(at, colour): (usize, &Colour)| {
        html! {
            <button
                type="button"
                class="swatch"
                aria-label={format!("{}, {}", colour.symbol, colour.name)}
                aria-pressed={if at == brush { "true" } else { "false" }}
                data-spot={Spot::Colour(at).to_string()}
                onclick={choose.reform(move |_| at)}
            >
                <svg viewBox="-20 -20 40 40" aria-hidden="true">
                    <circle r="20" fill={colour.hue.to_string()} />
                    <text y="0.36em" font-size={if colour.symbol.chars().count() > 2 { "11" } else { "16" }} text-anchor="middle" fill={ink_on(colour.hue).to_string()}>{ &colour.symbol }</text>
                </svg>
            </button>
        }
    };
    group("swatches", "Colour to paint with", colours.iter().enumerate().map(swatch).collect())
}
