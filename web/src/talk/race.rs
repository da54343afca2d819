//! The race: a challenge's QR code, beside a countdown and then a clock.

use gloo_timers::callback::Interval;
use tantalizer_play::Intent;
use tantalizer_play::talk::{self, Presentation, Race};
use tantalizer_words::{link, text};
use yew::prelude::*;

use crate::browser::Address;
use crate::shell::controls::{caption, words};
use crate::shell::present::code;
use crate::shell::view::Layout;

/// The scene on show, if it is a race.
pub fn race_layout(presentation: &Presentation, dispatch: &Callback<Intent>) -> Option<Layout> {
    let (race, challenge) = (presentation.race()?, &presentation.scene().link);
    Some(Layout {
        class: "racing",
        tabs: Vec::new(),
        toolbar: Html::default(),
        panels: html! {
            <>
                <div class="race-code">{ code(&challenge.url(&Address::base()), link::name(challenge)) }</div>
                <Clock {race} dispatch={dispatch.clone()} />
            </>
        },
        footer: caption(&race.caption()),
    })
}

#[derive(PartialEq, Properties)]
struct Props {
    race: Race,
    dispatch: Callback<Intent>,
}

#[component]
fn Clock(Props { race, dispatch }: &Props) -> Html {
    let dispatch = dispatch.clone();
    use_effect_with(race.is_timed(), move |is_timed| {
        let tick = move || dispatch.emit(Intent::Talk(talk::Intent::Second));
        let interval = is_timed.then(|| Interval::new(1000, tick));
        move || drop(interval)
    });
    let class = match race {
        Race::Waiting => "race-clock idle",
        Race::Countdown(_) => "race-clock countdown",
        Race::Running(_) => "race-clock",
        Race::Stopped(_) => "race-clock stopped",
    };
    html! { <p {class} role="timer" aria-label={words(text!(play_clock))}>{ words(race.clock()) }</p> }
}
