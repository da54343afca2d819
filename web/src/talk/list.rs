//! The Talks dialog: the ready talks and the teacher's own, or else the scenes of one.

use tantalizer_notation::talk::{Place, Talk};
use tantalizer_play::talk::{Change, Choice, Intent, Notice, Talks};
use tantalizer_words::talk::{about, title};
use tantalizer_words::text;
use yew::prelude::*;

use super::scenes::Scenes;
use crate::shell::controls::{Button, buttons, note, sending, words};
use crate::shell::icon::Icon;
use crate::shell::opening_file::{catching_files, files_button, reading_text};
use crate::shell::view::Shared;

#[derive(Properties)]
pub struct Props {
    pub talks: Shared<Talks>,
    pub send: Callback<Change>,
    /// Closes the dialog too.
    pub give: Callback<Intent>,
}

/// A new callback alone does not redraw it, which would wipe a heading that is being typed.
impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.talks == other.talks
    }
}

#[component]
pub fn TalkList(props @ Props { talks, send, give }: &Props) -> Html {
    let notice = talks.notice.as_ref().map(|notice| match notice {
        Notice::Trouble(cause) => note("error", cause),
        removal => {
            let undo = Button::new(text!(undo), sending(send, Change::Undo)).icon(Icon::UNDO);
            html! { <>{ note("", removal) }{ undo.view() }</> }
        }
    });
    let body = match talks.chosen() {
        Some((choice, talk)) => {
            let is_own = matches!(choice, Choice::Own(_));
            html! { <Scenes talk={talk.clone()} {is_own} send={send.clone()} give={give.clone()} /> }
        }
        None => all(props),
    };
    html! {
        <div class="talks" ondrop={catching_files(reading_text(send.reform(Change::Open)))}>
            { body }
            <div class="row" role="status">{ notice }</div>
        </div>
    }
}

fn all(props @ Props { talks, send, .. }: &Props) -> Html {
    let ready = Talk::ready().iter().enumerate().map(|(at, it)| card(props, Choice::Ready(at), it));
    let own = talks.own.iter().map(|it| card(props, Choice::Own(it.key.clone()), &it.talk));
    html! {
        <>
            <h3>{ words(text!(talks_ready)) }</h3>
            <ul class="talk-cards">{ for ready }</ul>
            <h3>{ words(text!(talks_own)) }</h3>
            if talks.own.is_empty() {
                { note("about", text!(talks_none)) }
            } else {
                <ul class="talk-cards">{ for own }</ul>
            }
            <div class="row">
                { Button::new(text!(talks_new), sending(send, Change::New)).icon(Icon::ADD).view() }
                { files_button(text!(talks_open_file), false, &reading_text(send.reform(Change::Open))) }
            </div>
        </>
    }
}

fn card(Props { send, give, .. }: &Props, choice: Choice, talk: &Talk) -> Html {
    let (about, open) = match choice {
        Choice::Ready(_) => (about(talk), text!(talk_see_scenes)),
        Choice::Own(_) => (text!(talk_scene_count, count = talk.scenes.len()), text!(talk_edit)),
    };
    let actions = vec![
        give_button(talk, give),
        Button::new(open, sending(send, Change::Choose(Some(choice)))),
    ];
    html! {
        <li>
            <b>{ words(title(talk)) }</b>
            { note("about", about) }
            { buttons("row", title(talk), actions) }
        </li>
    }
}

pub fn give_button(talk: &Talk, give: &Callback<Intent>) -> Button {
    let start = Intent::Give(Box::new(talk.clone()), Place::default());
    Button::new(text!(talk_give), sending(give, start))
        .icon(Icon::PLAY)
        .class("primary")
        .enabled(!talk.scenes.is_empty())
}
