//! The sets in Edit: a button for each, and the rims of the chosen one.

use std::rc::Rc;

use tantalizer::happy::PIECES;
use tantalizer_notation::build::{FoamSet, Puzzle};
use tantalizer_play::build::{Edit, Intent, PictureKind, Session};
use tantalizer_words::build_names::set_name;
use tantalizer_words::{Text, text};
use yew::prelude::*;

use super::View;
use super::frame::frame_button;
use crate::browser;
use crate::shell::controls::{Button, group, note, panel, sending, words};
use crate::shell::icon::Icon;
use crate::shell::keys::key_list;
use crate::shell::session_drawing::canvas;
use crate::shell::view::DialogKind;

pub fn title(session: &Session) -> Text {
    if session.is_my_box { text!(box_mine) } else { text!(box_sets) }
}

/// `tab` is its place among a phone's tabs.
pub fn view(view: &View, tab: usize) -> Html {
    let (session, edit) = (view.session, view.dispatch.reform(Intent::Edit));
    let (puzzle, chosen) = (session.puzzle().clone(), session.editor.set);
    let set = &puzzle.sets[chosen];
    let add_set = Button::new(text!(box_add_set), sending(&edit, Edit::AddSet)).icon(Icon::ADD);
    let frame = puzzle.shape.flat_size().is_none().then(|| {
        let is_entered = set.pieces.len() == PIECES && !set.is_bare();
        frame_button(sending(view.dispatch, Intent::OpenFrame)).enabled(is_entered).view()
    });
    let more = Button::new(text!(box_more), sending(&view.show, Some(DialogKind::MoreForSets)));
    let keys = vec![
        (Text::verbatim("↑ ↓"), text!(happy_key_piece)),
        (Text::verbatim("← →"), text!(happy_key_round)),
        (text!(happy_key_enter), text!(happy_key_toggle)),
    ];
    let body = html! {
        <>
            <SetList {puzzle} {chosen} dispatch={view.dispatch.clone()} />
            { canvas(session, PictureKind::Pieces, Some(edit.reform(Edit::Press))) }
            <div class="row">{ add_set.view() }{ frame }{ more.icon(Icon::MENU).view() }</div>
            { key_list(keys) }
        </>
    };
    let kept = match (session.is_my_box, session.has_unsaved()) {
        (false, _) => Html::default(),
        (true, false) => note("counts", text!(box_kept)),
        (true, true) => note("counts error", text!(box_not_kept)),
    };
    panel("pieces rims", view.tab == tab, title(session), kept, body)
}

#[derive(PartialEq, Properties)]
struct ListProps {
    puzzle: Rc<Puzzle>,
    chosen: usize,
    dispatch: Callback<Intent>,
}

#[component]
fn SetList(ListProps { puzzle, chosen, dispatch }: &ListProps) -> Html {
    // A new set's button comes last, which may be out of sight.
    use_effect_with(*chosen, |_| browser::scroll_to(".sets [aria-pressed=true]"));
    let edit = dispatch.reform(Intent::Edit);
    let button = |(at, set)| set_button(set, at, at == *chosen, &edit);
    group("sets", text!(box_sets), puzzle.sets.iter().enumerate().map(button).collect())
}

fn set_button(set: &FoamSet, at: usize, is_chosen: bool, edit: &Callback<Edit>) -> Html {
    html! {
        <button
            type="button"
            class="button"
            aria-pressed={if is_chosen { "true" } else { "false" }}
            onclick={edit.reform(move |_| Edit::ChooseSet(at))}
        >
            <svg class="foam" viewBox="0 0 2 2" aria-hidden="true"><rect width="2" height="2" fill={set.hue.to_string()} /></svg>
            <span>{ words(set_name(set, at)) }</span>
        </button>
    }
}
