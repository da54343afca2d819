//! How hard the cube is.

use tantalizer_play::happy::Session;
use tantalizer_words::happy::{self, Indicator};
use tantalizer_words::text;
use yew::prelude::*;

use crate::shell::controls::words;
use crate::shell::details::details;

/// The list is empty until they have arrived.
pub fn indicators(session: &Session) -> Html {
    let rows = session.analysis.iter().flat_map(|it| happy::indicators(&it.indicators));
    let row = |Indicator { name, notation, value }| {
        html! { <div><dt>{ words(name) }{ " " }<small>{ words(notation) }</small></dt><dd>{ words(value) }</dd></div> }
    };
    html! { <dl class="measures">{ for rows.map(row) }</dl> }
}

/// The same, folded away.
pub fn folded_indicators(session: &Session) -> Option<Html> {
    session.analysis.as_ref().map(|_| details(text!(happy_indicators), indicators(session)))
}
