//! What went wrong, and a way on.

use tantalizer_notation::link::{LinkError, Mode};
use tantalizer_play::{AnySession, Intent};
use tantalizer_words::{Text, text};
use yew::prelude::*;

use super::controls::{Button, sending, words};
use super::icon::Icon;

/// `recover` is sent a mended fragment, or `None` to open the puzzle named `instead`.
pub fn damaged_link(damage: &LinkError, instead: Text, recover: &Callback<Option<String>>) -> Html {
    let mended = match damage {
        LinkError::Changed { mended, .. } => Some(sending(recover, Some(mended.clone()))),
        _ => None,
    };
    let advice = if mended.is_some() { text!(link_can_be_mended) } else { text!(link_ask_again) };
    let other = Button::new(text!(link_open_instead, puzzle = instead), sending(recover, None));
    html! {
        <main class="notice">
            <h1>{ words(text!(link_damaged)) }</h1>
            <p role="alert">{ words(Text::from(damage)) }</p>
            <p>{ words(advice) }</p>
            <p class="row">
                { mended.clone().map(|open| Button::new(text!(link_mend), open).class("primary").view()) }
                { other.class(if mended.is_some() { "" } else { "primary" }).view() }
            </p>
        </main>
    }
}

pub fn solver_failed(cause: Text, retry: Callback<()>) -> Html {
    banner("banner", "alert", cause, vec![Button::new(text!(solver_retry), retry)])
}

/// Says when what is on show is not what the visitor would take it for.
pub fn reminder(session: &AnySession, dispatch: &Callback<Intent>) -> Option<Html> {
    let outline = session.outline();
    let button = |label: Text, intent: Intent| Button::new(label, sending(dispatch, intent));
    let (sentence, buttons) = if session.draft().is_some() && outline.mode != Mode::Edit {
        (text!(draft_reminder), vec![button(text!(draft_mend), Intent::Mode(Mode::Edit))])
    } else if outline.has_own_work {
        let dismiss = button(text!(linked_work_stay), Intent::StayWithLinkedWork);
        let leave = button(text!(linked_work_leave), Intent::ResumeOwnWork);
        (text!(linked_work), vec![leave, dismiss.icon(Icon::CLOSE).class("iconic quiet")])
    } else {
        return None;
    };
    Some(banner("banner reminder", "note", sentence, buttons))
}

fn banner(class: &'static str, role: &'static str, sentence: Text, buttons: Vec<Button>) -> Html {
    html! { <div {class} {role}><p>{ words(sentence) }</p>{ for buttons.into_iter().map(Button::view) }</div> }
}
