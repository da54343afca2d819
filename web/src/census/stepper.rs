//! Words between a step back and a step on.

use tantalizer_play::census::Change;
use tantalizer_words::Text;
use yew::prelude::*;

use crate::shell::controls::{Button, group, sending, words};
use crate::shell::icon::Icon;

/// Each of the two steps has a label, and the change that it makes if it is possible.
pub fn stepper(
    label: Text,
    value: Text,
    [back, on]: [(Text, Option<Change>); 2],
    change: &Callback<Change>,
) -> Html {
    let step = |(label, to): (Text, Option<Change>), icon| {
        let button = Button::new(label, to.map(|to| sending(change, to)).unwrap_or_default());
        button.icon(icon).class("iconic").enabled(to.is_some()).view()
    };
    let (back, on) = (step(back, Icon::CHEVRON_LEFT), step(on, Icon::CHEVRON_RIGHT));
    group("stepper", label, html! { <>{ back }<b aria-live="polite">{ words(value) }</b>{ on }</> })
}
