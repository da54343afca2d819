//! What a student sees of homework: the task, and the link to hand in.

use tantalizer_play::homework::{Brief, Role, Section, Step, next_cube};
use tantalizer_play::{AnySession, Arrival, Intent};
use tantalizer_words::text;
use yew::prelude::*;

use crate::browser::Address;
use crate::shell::controls::{Button, note, sending, words};
use crate::shell::icon::Icon;
use crate::shell::share::ShareLink;
use crate::shell::view::DialogKind;

pub fn task(
    session: &AnySession,
    dispatch: &Callback<Intent>,
    show: &Callback<Option<DialogKind>>,
) -> Html {
    let brief = Brief::of(session);
    let onward = match next_cube(&session.here()) {
        Some(next) => Intent::Follow(Box::new(next), Arrival::Resume),
        None => Intent::ShowTask(false),
    };
    let onward = sending(dispatch, onward);
    let (leave, show) = (dispatch.clone(), show.clone());
    let hand_in = Callback::from(move |()| {
        leave.emit(Intent::ShowTask(false));
        show.emit(Some(DialogKind::HandIn));
    });
    let actions = match brief.has_work {
        true => vec![
            Button::new(text!(dialog_hand_in), hand_in).icon(Icon::CHECK).class("accent"),
            Button::new(text!(task_carry_on), onward),
        ],
        false => vec![Button::new(text!(task_start), onward).class("primary")],
    };
    html! {
        <>
            <h3>{ words(&brief.goal) }</h3>
            { note("", &brief.marking) }
            <div class="sections">{ for brief.sections.iter().map(|it| section(it, dispatch)) }</div>
            { note("", brief.standing()) }
            <div class="row ways">{ for actions.into_iter().map(Button::view) }</div>
        </>
    }
}

fn section(Section { role, heading, steps }: &Section, dispatch: &Callback<Intent>) -> Html {
    let step = |Step { task, progress, is_done, link }: &Step| {
        let state = if *is_done { text!(task_step_done) } else { text!(task_step_to_do) };
        let task = match link {
            Some(link) => {
                let follow = Intent::Follow(Box::new(link.clone()), Arrival::Resume);
                Button::new(task, sending(dispatch, follow)).class("quiet").view()
            }
            None => html! { <span>{ words(task) }</span> },
        };
        html! {
            <li class={is_done.then_some("done")}>
                <span class="tick">{ Icon::CHECK.view() }<span class="unseen">{ words(state) }</span></span>
                { task }
                <small>{ words(progress) }</small>
            </li>
        }
    };
    let are_puzzles = steps.iter().any(|it| it.link.is_some());
    html! {
        <div class={(*role != Role::Alternative).then_some("always")}>
            if !heading.is_empty() {
                <h4>{ words(heading) }</h4>
            }
            <ul class={classes!("steps-to-do", are_puzzles.then_some("puzzles"))}>{ for steps.iter().map(step) }</ul>
        </div>
    }
}

pub fn hand_in(session: &AnySession) -> Html {
    html! {
        <>
            { note("", Brief::of(session).standing()) }
            <ShareLink link={session.here().url(&Address::base())} opens={text!(task_hand_in_link)} />
        </>
    }
}
