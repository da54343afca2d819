//! Says what is wrong with a puzzle, before it offers to print it.

use tantalizer_notation::link::Mode;
use tantalizer_play::{AnySession, Intent};
use tantalizer_words::text;
use yew::prelude::*;

use super::controls::{Button, sending, stressed};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: AnySession,
    pub conclude: Callback<Intent>,
    /// The controls that print.
    pub children: Html,
}

#[component]
pub fn PrintWarning(Props { session, conclude, children }: &Props) -> Html {
    // It may need a search, and the puzzle cannot change under a dialog.
    let warning = use_memo((), |()| session.print_warning());
    let is_dismissed = use_state(|| false);
    let Some(warning) = warning.as_ref().as_ref().filter(|_| !*is_dismissed) else {
        return children.clone();
    };
    let anyway =
        Button::new(text!(print_warning_anyway), (move |()| is_dismissed.set(true)).into());
    let edit = (!session.outline().hides_answers).then(|| {
        let edit = sending(conclude, Intent::Mode(Mode::Edit));
        Button::new(text!(print_warning_edit), edit).class("primary").view()
    });
    html! {
        <>
            <p role="alert">{ stressed(warning) }</p>
            <div class="row">{ edit }{ anyway.view() }</div>
        </>
    }
}
