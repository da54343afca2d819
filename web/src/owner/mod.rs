//! The screens for someone who has the real pieces. They take the whole page.

mod choosing;
mod drawing;
mod entering;
mod leaflet;

pub use leaflet::print_steps;
use tantalizer_notation::entry::Entry;
use tantalizer_play::owner::{Intent, Owner, Screen};
use tantalizer_words::colour::initial;
use tantalizer_words::{Text, text};
use yew::prelude::*;

use crate::browser;
use crate::shell::controls::{Button, sending, stressed, words};
use crate::shell::icon::Icon;
use crate::shell::keys::{clicker, digit};
use crate::shell::view::Shared;

/// A block with another on its way down.
pub const BUILD: Icon = Icon("M4 14h8v7H4zm8 0h8v7h-8zM8 3h8v7H8z");

#[derive(PartialEq, Properties)]
pub struct Props {
    pub owner: Shared<Owner>,
    /// What the session has to say, while a solution is awaited.
    pub caption: Text,
    pub send: Callback<Intent>,
    pub enter_own: Callback<()>,
    pub print: Callback<()>,
    pub banner: Option<Html>,
}

/// What each screen puts in the frame that they share.
#[derive(Default)]
struct Parts {
    /// It also tells one screen from another, for the focus.
    class: &'static str,
    title: Text,
    /// What it is called, how much is done, and how much there is.
    progress: Option<(Text, usize, usize)>,
    tool: Option<Button>,
    /// A headline, and the sentences under it.
    words: [Text; 2],
    /// What the picture adds to them, for a screen reader.
    unseen: Option<Text>,
    body: Html,
    actions: Html,
}

fn back_button(send: &Callback<Intent>) -> Button {
    Button::new(text!(step_back), sending(send, Intent::Back))
        .icon(Icon::CHEVRON_LEFT)
        .class("iconic back")
}

#[component]
pub fn OwnerPage(props: &Props) -> Html {
    let Props { owner, send, banner, .. } = props;
    let Parts { class, title, progress, tool, words: [headline, detail], unseen, body, actions } =
        match &owner.screen {
            Some(Screen::Kinds(kinds, last)) => choosing::kinds(kinds, last.as_ref(), send),
            Some(Screen::Setup(setup, last)) => choosing::setup(setup, last.as_ref(), send),
            Some(Screen::Entering(it)) => entering::parts(it, props),
            Some(Screen::Building(it)) => leaflet::parts(it, props),
            None => Parts::default(),
        };
    use_effect_with((), |()| {
        let awake = browser::stay_awake();
        || drop(awake)
    });
    // What had the focus went with the last screen. From the headline, the space bar goes on.
    use_effect_with(class, |_| browser::focus(".owner .words"));
    let close = Button::new(text!(dialog_close), sending(send, Intent::Close)).icon(Icon::CLOSE);
    let progress = progress.map(|(label, done, all)| {
        html! { <progress aria-label={words(label)} value={done.to_string()} max={all.to_string()} /> }
    });
    html! {
        <main class={classes!("owner", class)} aria-busy={owner.animation.progress().map(|_| "true")}>
            <header>
                { close.class("iconic quiet").view() }
                <div><h1>{ words(title) }</h1>{ progress }</div>
                { tool.map(|it| it.class("iconic quiet").view()) }
            </header>
            <div class="words" role="status" tabindex="-1">
                { banner.clone() }
                <h2>{ stressed(&headline) }</h2>
                <p>{ stressed(&detail) }</p>
                { unseen.map(|it| html! { <span class="unseen">{ words(it) }</span> }) }
            </div>
            <div class="body"><key={class}>{ body }</></div>
            <div class="owner-actions">{ actions }</div>
        </main>
    }
}

/// The one colour whose initial begins with this letter in the page's language, or else the answer with this number.
fn answer_for(entry: &Entry, key: &str) -> Option<usize> {
    let colours = entry.colours();
    let begins = |&at: &usize| initial(&colours[at]).to_string().to_lowercase().starts_with(key);
    match (0..colours.len()).filter(begins).collect::<Vec<_>>()[..] {
        [only] if colours.len() == entry.values() => Some(only),
        _ => digit(key),
    }
}

/// What a key means on these screens.
pub fn intent(screen: &Screen, key: &str) -> Option<Intent> {
    match (screen, key) {
        (_, "escape") => Some(Intent::Close),
        (Screen::Building(_), _) => {
            clicker(key).map(|on| if on { Intent::Next } else { Intent::Back })
        }
        (Screen::Entering(_), "backspace" | "ctrl+z") => Some(Intent::Back),
        (Screen::Entering(it), _) => answer_for(&it.entry, key).map(Intent::Answer),
        _ => None,
    }
}
