use tantalizer_play::AnySession;
use tantalizer_words::text;
use yew::prelude::*;

use super::controls::{Button, note, sending};
use super::icon::Icon;
use super::view::DialogKind;
use crate::browser::files;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: AnySession,
    pub show: Callback<Option<DialogKind>>,
}

/// A button that saves the puzzle as text, and one that leads to its figures.
#[component]
pub fn Export(Props { session, show }: &Props) -> Html {
    let failed = use_state(|| false);
    let (session, outcome) = (session.clone(), failed.setter());
    let save = move |()| {
        let name = format!("{}.txt", files::stem(&session.outline().name.to_string()));
        outcome.set(files::save(&name, "text/plain", &session.text()).is_err());
    };
    let figures = Button::new(text!(figures), sending(show, Some(DialogKind::Figures)));
    html! {
        <>
            <div class="files">
                { Button::new(text!(export_text), save.into()).icon(Icon::SAVE).view() }
                { figures.icon(Icon::GRAPH).view() }
            </div>
            if *failed {
                { note("error", text!(export_failed)) }
            }
        </>
    }
}
