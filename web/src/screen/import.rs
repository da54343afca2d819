//! The dialog for one's own puzzle: its text, beside what that is read as.

use tantalizer_api::import::Assumptions;
use tantalizer_notation::link::Link;
use tantalizer_notation::reading::Choice;
use tantalizer_notation::tower::text::{FaceOrder, OrderSource, Suggestion};
use tantalizer_play::build::suits_box;
use tantalizer_play::import::{Import as State, Intent, Outcome};
use tantalizer_words::{Text, text};
use web_sys::{File, HtmlSelectElement};
use yew::prelude::*;

use crate::build::add_to_box_button;
use crate::family;
use crate::shell::controls::{Button, note, sending, text_area, words};
use crate::shell::opening_file::{files_button, reading_all, remarks};
use crate::shell::view::Shared;

const MOST_SUGGESTIONS: usize = 5;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub import: Shared<State>,
    /// Files that were dropped on the page.
    pub dropped: Vec<File>,
    pub send: Callback<Intent>,
    /// Closes the dialog too.
    pub conclude: Callback<Intent>,
}

#[component]
pub fn Import(Props { import, dropped, send, conclude }: &Props) -> Html {
    let open = reading_all(send.reform(Intent::Open));
    let (shown, open_dropped) = (send.clone(), open.clone());
    use_effect_with(dropped.clone(), move |dropped| {
        shown.emit(Intent::Show);
        open_dropped.emit(dropped.clone());
    });
    let reading = remarks(&import.file, &send.reform(Intent::Replace));
    let reading = reading.unwrap_or_else(|| outcome(&import.outcome, send));
    let reconsider = import
        .has_chosen_kind()
        .then(|| Button::new(text!(import_reconsider), sending(send, Intent::Reconsider)).view());
    let accept = Button::new(text!(import_accept), sending(conclude, Intent::Accept));
    let has_foam = import.puzzle().is_some_and(suits_box);
    let add = has_foam.then(|| add_to_box_button(sending(conclude, Intent::AddToBox)).view());
    html! {
        <>
            <div class="import">
                { text_area(text!(import_text), text!(import_example), import.text(), &send.reform(Intent::Type)) }
                <div class="reading" role="status">{ reading }</div>
            </div>
            <div class="row">
                { accept.class("primary").enabled(import.puzzle().is_some()).view() }
                { add.unwrap_or_default() }
                { files_button(text!(import_open), true, &open) }
                { reconsider }
            </div>
            if import.is_unsaved() { { note("error", text!(import_unsaved)) } }
        </>
    }
}

fn outcome(outcome: &Outcome, send: &Callback<Intent>) -> Html {
    match outcome {
        Outcome::Empty => note("about", text!(import_empty)),
        Outcome::Read(link, Assumptions { order, suggestions, notes }) => {
            let suggestions =
                suggestions.iter().take(MOST_SUGGESTIONS).map(|it| suggestion(it, send));
            let order = order.as_ref().map(|(order, source)| order_choice(order, *source, send));
            let notes = notes.iter().map(|it| note("about", it));
            html! { <>{ family::preview(link, html! { <>{ for suggestions }{ order }</> }) }<div>{ for notes }</div></> }
        }
        Outcome::Refused(cause, alternatives) if alternatives.is_empty() => note("error", cause),
        Outcome::Refused(cause, alternatives) => {
            let question = Text::sentences([
                cause.clone(),
                text!(import_question, count = alternatives.len()),
            ]);
            let alternatives =
                alternatives.iter().map(|(choice, link)| alternative(choice, link, send));
            html! { <>{ note("", question) }<div class="alternatives">{ for alternatives }</div></> }
        }
    }
}

fn alternative(choice: &Choice, link: &Link, send: &Callback<Intent>) -> Html {
    let button = Button::new(choice, sending(send, Intent::Choose(choice.clone())));
    html! { <div class="alternative">{ family::preview(link, button.class("accent").view()) }</div> }
}

fn suggestion(suggestion: &Suggestion, send: &Callback<Intent>) -> Html {
    let fix = Button::new(text!(import_fix), sending(send, Intent::Fix(suggestion.clone())));
    html! { <div class="row">{ note("error", &suggestion.note()) }{ fix.view() }</div> }
}

fn order_choice(used: &FaceOrder, source: OrderSource, send: &Callback<Intent>) -> Html {
    let mut orders = FaceOrder::common(used.solid());
    if !orders.contains(used) {
        orders.insert(0, used.clone());
    }
    let label = match source {
        OrderSource::Assumed => text!(import_order_assumed),
        OrderSource::Stated => text!(import_order_stated),
        OrderSource::Chosen => text!(import_order_chosen),
    };
    let option =
        |order: &FaceOrder| html! { <option selected={order == used}>{ words(order) }</option> };
    let (options, send): (Html, _) = (orders.iter().map(option).collect(), send.clone());
    let onchange = move |event: Event| {
        let chosen = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        if let Some(order) = usize::try_from(chosen).ok().and_then(|at| orders.get(at)) {
            send.emit(Intent::Choose(Choice::Order(order.clone())));
        }
    };
    html! { <label class="order">{ words(label) }<select {onchange}>{ options }</select></label> }
}
