//! What went wrong, and a way on.

use tantalizer_notation::link::LinkError;
use yew::prelude::*;

use super::controls::{Button, sending};

/// `recover` is sent a mended fragment, or `None` to open the puzzle named `instead`.
pub fn damaged_link(damage: &LinkError, instead: &str, recover: &Callback<Option<String>>) -> Html {
    let mended = match damage {
        LinkError::Changed { mended, .. } => Some(sending(recover, Some(mended.clone()))),
        _ => None,
    };
    let advice = match mended {
        Some(_) => "The rest of the link shows what it should have been.",
        None => "Ask for the link again, and copy the whole of it.",
    };
    let other = Button::new(format!("Open {instead} instead"), sending(recover, None));
    html! {
        <main class="notice">
            <h1>{ "This link does not open" }</h1>
            <p role="alert">{ damage.to_string() }</p>
            <p>{ advice }</p>
            <p class="row">
                { mended.clone().map(|open| Button::new("Mend it and open it", open).class("primary").view()) }
                { other.class(if mended.is_some() { "" } else { "primary" }).view() }
            </p>
        </main>
    }
}

pub fn solver_failed(cause: &str, retry: &Callback<()>) -> Html {
    html! {
        <div class="banner" role="alert">
            <p>{ format!("The solver is not running: {cause}. Your puzzle is safe.") }</p>
            { Button::new("Try again", retry.clone()).view() }
        </div>
    }
}
