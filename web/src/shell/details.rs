use tantalizer_words::Text;
use yew::prelude::*;

use super::controls::words;
use super::icon::Icon;

/// What few people want, folded away under a label.
pub fn details(label: Text, body: Html) -> Html {
    let summary = html! { <summary>{ Icon::CHEVRON_RIGHT.view() }{ words(label) }</summary> };
    html! { <details class="details">{ summary }{ body }</details> }
}
