//! The card that someone who has finished a race holds up for the room to see.

use tantalizer_notation::results::Score;
use tantalizer_words::count::clock;
use tantalizer_words::text;
use yew::prelude::*;

use super::controls::{Button, note};
use super::dialog::Dialog;
use super::icon::Icon;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub score: Score,
}

/// It covers the page until it is put down.
#[component]
pub fn FinisherCard(Props { score }: &Props) -> Html {
    let is_held_up = use_state(|| true);
    if !*is_held_up {
        return Html::default();
    }
    let close = Callback::from(move |()| is_held_up.set(false));
    html! {
        <Dialog title={text!(race_hold_up)} class="finisher" close={close.clone()}>
            { Icon::CHECK.view() }
            { note("time", clock(score.seconds)) }
            { note("tally", text!(play_moves, moves = score.moves)) }
            { Button::new(text!(race_put_down), close).view() }
        </Dialog>
    }
}
