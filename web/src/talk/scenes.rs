//! One talk in the Talks dialog: its scenes, and the ways to give it and send it.

use tantalizer_notation::MAX_TITLE;
use tantalizer_notation::talk::{Place, Scene, Talk};
use tantalizer_play::talk::{Change, Intent};
use tantalizer_words::talk::{contents, heading, title};
use tantalizer_words::{Text, text};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::list::give_button;
use crate::browser::{Address, files};
use crate::shell::controls::{Button, field, note, sending, words};
use crate::shell::icon::Icon;
use crate::shell::share::ShareLink;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub talk: Talk,
    /// Whether it can be changed.
    pub is_own: bool,
    pub send: Callback<Change>,
    pub give: Callback<Intent>,
}

/// What is shown of the last attempt to send a talk.
#[derive(PartialEq)]
enum Sent {
    Link,
    FileRefused,
}

#[component]
pub fn Scenes(props @ Props { talk, is_own, send, give }: &Props) -> Html {
    // It holds the talk as it was sent, so that a later change does not copy a link unasked.
    let sent = use_state(|| None::<(Talk, Sent)>);
    let change = |label: Text, icon, change| Button::new(label, sending(send, change)).icon(icon);
    let send_link = {
        let (sent, talk) = (sent.clone(), talk.clone());
        Callback::from(move |()| sent.set(Some((talk.clone(), Sent::Link))))
    };
    let download = {
        let (sent, talk) = (sent.clone(), talk.clone());
        Callback::from(move |()| {
            let name = format!("{}-talk.txt", files::stem(&title(&talk).to_string()));
            let refused = files::save(&name, "text/plain", &talk.write()).is_err();
            sent.set(refused.then(|| (talk.clone(), Sent::FileRefused)));
        })
    };
    let actions = [
        give_button(talk, give),
        Button::new(text!(talk_send), send_link).icon(Icon::SHARE).enabled(!talk.scenes.is_empty()),
        Button::new(text!(talk_download), download).icon(Icon::SAVE),
        match is_own {
            true => change(text!(talk_remove), Icon::REMOVE, Change::Remove).class("quiet"),
            false => change(text!(talk_copy), Icon::KEEP, Change::Keep(Box::new(talk.clone()))),
        },
    ];
    let outcome =
        sent.as_ref().filter(|(sent, _)| sent == talk).map(|(_, outcome)| match outcome {
            Sent::Link => {
                let link = format!("{}#{}", Address::base(), talk.fragment(Place::default()));
                html! { <ShareLink {link} opens={text!(talk_link_opens)} /> }
            }
            Sent::FileRefused => note("error", text!(talk_not_downloaded)),
        });
    let whole = talk.clone();
    let start = give.reform(move |at| Intent::Give(Box::new(whole.clone()), Place::start_of(at)));
    html! {
        <>
            <div class="row">
                { change(text!(talks_all), Icon::CHEVRON_LEFT, Change::Choose(None)).view() }
                if *is_own {
                    { field(text!(talk_title), "text", &talk.title, MAX_TITLE, send.reform(Change::Title)) }
                } else {
                    <h3>{ words(title(talk)) }</h3>
                }
            </div>
            <ol class="scenes">{ for talk.scenes.iter().enumerate().map(|(at, scene)| row(props, at, scene, &start)) }</ol>
            if *is_own {
                <div class="row">
                    { change(text!(talk_add_view), Icon::ADD, Change::AddView).view() }
                    { change(text!(talk_add_race), Icon::CLOCK, Change::AddRace).view() }
                </div>
                { note("about", text!(talk_how_to_add)) }
            }
            <div class="row sending">{ for actions.map(Button::view) }</div>
            { outcome }
        </>
    }
}

fn row(props: &Props, at: usize, scene: &Scene, start: &Callback<usize>) -> Html {
    let (Props { talk, is_own, send, .. }, number) = (props, at + 1);
    let tool =
        |label: Text, icon, action| Button::new(label, action).icon(icon).class("iconic quiet");
    let swap =
        |label, icon, first: usize| tool(label, icon, sending(send, Change::SwapWithNext(first)));
    let mut tools = vec![tool(text!(talk_start_at, number), Icon::PLAY, sending(start, at))];
    if *is_own {
        let remove = sending(send, Change::RemoveScene(at));
        tools.extend([
            swap(text!(talk_move_up, number), Icon::CHEVRON_UP, at.saturating_sub(1))
                .enabled(at > 0),
            swap(text!(talk_move_down, number), Icon::CHEVRON_DOWN, at)
                .enabled(number < talk.scenes.len()),
            tool(text!(talk_remove_scene, number), Icon::REMOVE, remove),
        ]);
    }
    let rename = send.reform(move |words| Change::Heading(at, words));
    html! {
        <li>
            if *is_own {
                <input
                    type="text"
                    aria-label={words(text!(talk_heading, number))}
                    placeholder={words(text!(talk_heading_prompt))}
                    value={scene.heading.clone()}
                    maxlength={MAX_TITLE.to_string()}
                    onchange={rename.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().value())}
                />
            } else {
                <b>{ words(heading(scene)) }</b>
            }
            { note("about", contents(scene)) }
            <div>{ for tools.into_iter().map(Button::view) }</div>
        </li>
    }
}
