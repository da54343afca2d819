//! Work that takes long enough to notice.

use gloo_timers::callback::Interval;
use tantalizer_play::tower::Intent;
use tantalizer_words::{Text, text};
use yew::prelude::*;

use super::View;
use crate::shell::controls::{Button, sending, words};

/// What is being waited for, with a button to stop it; or, once stopped, one to start again.
pub fn progress(view: &View) -> Html {
    let session = view.session;
    match session.awaited() {
        Some(label) => {
            let (percent, dispatch) = (session.awaited_percent(), view.dispatch.clone());
            html! { <Progress {label} {percent} {dispatch} /> }
        }
        None if session.can_resume() => html! {
            <div class="waiting">
                <p role="status">{ words(text!(tower_task_stopped)) }</p>
                { Button::new(text!(tower_task_restart), sending(view.dispatch, Intent::Resume)).view() }
            </div>
        },
        None => Html::default(),
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    label: Text,
    percent: Option<u8>,
    dispatch: Callback<Intent>,
}

/// It stays out of sight for the first half second, in which most work is done.
struct Progress {
    half_seconds: u32,
    _clock: Interval,
}

impl Component for Progress {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        Self { half_seconds: 0, _clock: Interval::new(500, move || link.send_message(())) }
    }

    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        self.half_seconds += 1;
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { label, percent, dispatch } = context.props();
        if self.half_seconds == 0 {
            return Html::default();
        }
        html! {
            <div class="waiting">
                <p><span role="status">{ words(text!(tower_task_under_way, task = label)) }{ " " }</span>{ words(text!(tower_task_seconds, seconds = self.half_seconds / 2)) }</p>
                <progress aria-label={words(label)} max="100" value={percent.map(|it| it.to_string())} />
                { Button::new(text!(tower_task_stop), sending(dispatch, Intent::Stop)).view() }
            </div>
        }
    }
}
