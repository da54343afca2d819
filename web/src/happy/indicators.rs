//! How hard the cube is.

use tantalizer_play::happy::Session;
use tantalizer_words::{Text, happy, text};
use yew::prelude::*;

use crate::shell::controls::words;

/// The list is empty until they have arrived.
pub fn indicators(session: &Session) -> Html {
    let rows = session.analysis.iter().flat_map(|it| happy::indicators(&it.indicators));
    let row = |(name, value): (Text, Text)| {
        html! { <div><dt>{ words(name) }</dt><dd>{ words(value) }</dd></div> }
    };
    html! {
        <>
            if session.analysis.is_some() {
                <h3 class="measures-title">{ words(text!(happy_indicators)) }</h3>
            }
            <dl class="measures">{ for rows.map(row) }</dl>
        </>
    }
}
