//! "More": the dialog with what is seldom done to a set, or to all of them.

use tantalizer_notation::build::Puzzle;
use tantalizer_notation::colour::{MAX_NAME, Rgb};
use tantalizer_play::build::{self, Edit};
use tantalizer_play::{AnySession, Intent};
use tantalizer_words::build_names::set_name;
use tantalizer_words::text;
use yew::prelude::*;

use super::heap::heap_button;
use crate::shell::controls::{Button, field, sending, words};
use crate::shell::icon::Icon;
use crate::shell::view::DialogKind;

const BOX: Icon = Icon("M4 9v11h16V9M3 5h18v4H3zm7 8h4");

pub fn add_to_box_button(add: Callback<()>) -> Button {
    Button::new(text!(box_add), add).icon(BOX)
}

fn editing(edit: Edit) -> Intent {
    Intent::Build(build::Intent::Edit(edit))
}

/// `conclude` closes the dialog too.
pub fn dialog(
    session: &AnySession,
    send: &Callback<Intent>,
    show: &Callback<Option<DialogKind>>,
    conclude: &Callback<Intent>,
) -> Html {
    let AnySession::Build(session) = session else { return Html::default() };
    let (puzzle, chosen) = (session.puzzle().clone(), session.editor.set);
    let (set, is_flat) = (puzzle.sets[chosen].clone(), puzzle.shape.flat_size().is_some());
    let remove = Button::new(text!(box_remove_set), sending(conclude, editing(Edit::RemoveSet)));
    let heap = (!is_flat).then(|| heap_button(sending(show, Some(DialogKind::Heap))));
    let add = (!session.is_my_box && session.suits_box()).then(|| {
        let add = move |()| Intent::Build(build::Intent::AddToBox(Puzzle::clone(&puzzle)));
        add_to_box_button(conclude.reform(add))
    });
    html! {
        <>
            <h3>{ words(set_name(&set, chosen)) }</h3>
            <div class="row">
                <Fields name={set.name} hue={set.hue} send={send.clone()} />
                { remove.icon(Icon::REMOVE).view() }
            </div>
            if add.is_some() || heap.is_some() {
                <h3>{ words(text!(box_all_sets)) }</h3>
                <div class="row">{ add.map(Button::view) }{ heap.map(Button::view) }</div>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct FieldsProps {
    name: String,
    hue: Rgb,
    send: Callback<Intent>,
}

#[component]
fn Fields(FieldsProps { name, hue, send }: &FieldsProps) -> Html {
    let (edit, old) = (send.reform(editing), *hue);
    let recolour = edit.reform(move |typed: String| Edit::Hue(Rgb::parse(&typed).unwrap_or(old)));
    html! {
        <>
            { field(text!(box_set_name), "text", name, MAX_NAME, edit.reform(Edit::Name)) }
            { field(text!(box_set_hue), "color", &hue.to_string(), 7, recolour) }
        </>
    }
}
