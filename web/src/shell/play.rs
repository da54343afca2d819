//! What Play has in every family.

use tantalizer_play::{Sentence, Stance};
use yew::prelude::*;

use super::controls::{Button, caption};
use super::icon::Icon;

/// Undo, Redo and Reset, with their actions in that order.
pub fn history_buttons(
    [undo, redo, reset]: [Callback<()>; 3],
    (can_undo, can_redo): (bool, bool),
) -> [Button; 3] {
    [
        Button::new("Undo", undo).icon(Icon::UNDO).class("iconic").enabled(can_undo),
        Button::new("Redo", redo).icon(Icon::REDO).class("iconic").enabled(can_redo),
        Button::new("Reset", reset).icon(Icon::RESET).class("iconic"),
    ]
}

/// What goes under Play: a hint, or the way on to Solve. A challenge offers neither.
pub fn footer(stance: &Stance, offer: Button, sentence: &Sentence) -> Html {
    html! { <>{ (!stance.challenge).then(|| offer.view()) }{ caption(sentence) }</> }
}
