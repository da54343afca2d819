//! The controls of any animation that has steps.

use tantalizer_play::{Cue, Timeline};
use tantalizer_words::{Text, text};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::controls::{Button, group, sending, words};
use super::icon::Icon;
use super::keys::cue_for;

/// Notches of the slider to a step.
const NOTCHES: f32 = 100.0;

pub fn transport(timeline: &Timeline, cue: &Callback<Cue>) -> Html {
    let (steps, position) = (timeline.steps(), timeline.position());
    let ended = position >= steps as f32;
    let (label, icon) = match (timeline.is_playing(), ended || position <= 0.0) {
        (true, _) => (text!(transport_pause), Icon::PAUSE),
        (false, true) => (text!(transport_watch), Icon::PLAY),
        (false, false) => (text!(transport_resume), Icon::PLAY),
    };
    let scrub = |event: InputEvent| {
        Cue::Scrub(
            event.target_unchecked_into::<HtmlInputElement>().value_as_number() as f32 / NOTCHES,
        )
    };
    let stepper = cue.clone();
    // A notch is too fine for a key, so the arrows move by whole steps here too.
    let onkeydown = move |event: KeyboardEvent| {
        if let Some(cue) = cue_for(&event.key().to_lowercase()) {
            event.prevent_default();
            stepper.emit(cue);
        }
    };
    let step =
        |label: Text, icon, to| Button::new(label, sending(cue, to)).icon(icon).class("iconic");
    let controls = html! {
        <>
            { step(text!(step_back), Icon::BACK, Cue::Back).enabled(position > 0.0).view() }
            { Button::new(label, sending(cue, Cue::Toggle)).icon(icon).class("primary toggle terse").view() }
            { step(text!(step_next), Icon::NEXT, Cue::Next).enabled(!ended).view() }
            <input
                type="range"
                aria-label={words(text!(transport_step))}
                aria-valuetext={words(text!(transport_step_of, step = timeline.step(), steps))}
                max={(steps * NOTCHES as usize).to_string()}
                value={((position * NOTCHES) as u32).to_string()}
                oninput={cue.reform(scrub)}
                {onkeydown}
            />
            <button
                type="button"
                class="button speed"
                aria-label={words(text!(transport_speed, speed = Text::verbatim(timeline.speed())))}
                onclick={cue.reform(|_| Cue::Faster)}
            >
                { timeline.speed() }
            </button>
        </>
    };
    group("transport", text!(transport_label), controls)
}
