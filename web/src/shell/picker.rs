//! The dialog that lists puzzles: the ready ones, recent work and "My puzzles".

use tantalizer_notation::Family;
use tantalizer_notation::link::Link;
use tantalizer_play::store::{KeptPuzzle, Recent, Store};
use tantalizer_play::{Arrival, Intent};
use tantalizer_scene::thumbnail;
use tantalizer_words::{Text, link, ready, text};
use yew::prelude::*;

use super::backup::Backup;
use super::controls::{Button, sending, switch, words};
use super::icon::Icon;
use super::picture::svg;
use super::view::DialogKind;

/// Recent work past this many entries waits behind a button.
const RECENT_AT_FIRST: usize = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// A link to the puzzle that is open, untouched.
    pub current: Link,
    pub store: Store,
    pub conclude: Callback<Intent>,
    pub show: Callback<Option<DialogKind>>,
}

pub struct Picker {
    /// "My puzzles", each with whether it is still kept. A removal can be undone until the dialog closes.
    mine: Vec<(KeptPuzzle, bool)>,
    recent: Vec<Recent>,
    recent_shown: usize,
    family: Family,
}

pub enum Message {
    /// Removes one of "My puzzles", or puts it back.
    Toggle(usize),
    Family(Family),
    MoreRecent,
    Restored,
}

impl Component for Picker {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let Props { store, current, .. } = context.props();
        let mine = store.kept_puzzles().into_iter().map(|kept| (kept, true)).collect();
        Self {
            mine,
            recent: store.recent(),
            recent_shown: RECENT_AT_FIRST,
            family: current.family(),
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Toggle(at) => {
                let (KeptPuzzle { link, .. }, kept) = &mut self.mine[at];
                context.props().store.change_shelf(|shelf| {
                    if *kept { shelf.remove(link) } else { shelf.keep(link) }
                });
                *kept = !*kept;
            }
            Message::Family(family) => self.family = family,
            Message::MoreRecent => self.recent_shown += 4 * RECENT_AT_FIRST,
            Message::Restored => {
                *self = Self { family: self.family, ..<Self as Component>::create(context) }
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, scope) = (context.props(), context.link());
        let ready = self.family.library().into_iter();
        let ready =
            ready.map(|link| choice(props, &link, Arrival::Pick, ready::about(link.title()), None));
        let recent = self.recent.iter().take(self.recent_shown);
        let recent = recent.map(|it| choice(props, &it.link, Arrival::Resume, it.summary(), None));
        let mine = self.mine.iter().enumerate().map(|(at, (puzzle, kept))| {
            own_choice(props, puzzle, *kept, scope.callback(move |()| Message::Toggle(at)))
        });
        let (family, conclude) = (self.family, props.conclude.clone());
        let generate = props.show.reform(move |()| {
            conclude.emit(Intent::Family(family));
            Some(DialogKind::Generate)
        });
        let more = Button::new(text!(picker_more), scope.callback(|()| Message::MoreRecent));
        html! {
            <>
                <div class="row">{ switch(text!(header_family), &Family::ALL.map(|it| (it, it)), &self.family, &scope.callback(Message::Family)) }</div>
                <ul class="choices">{ for ready }</ul>
                if !self.recent.is_empty() {
                    <h3>{ words(text!(picker_recent)) }</h3>
                    <ul class="choices recent">{ for recent }</ul>
                }
                if self.recent.len() > self.recent_shown {
                    <div class="row">{ more.view() }</div>
                }
                if !self.mine.is_empty() {
                    <h3>{ words(text!(picker_mine)) }</h3>
                    <ul class="choices mine">{ for mine }</ul>
                }
                <Backup store={props.store.clone()} restored={scope.callback(|()| Message::Restored)}>
                    { Button::new(text!(new_puzzle), generate).icon(Icon::DICE).view() }
                    { Button::new(text!(import), sending(&props.show, Some(DialogKind::Import(Vec::new())))).icon(Icon::IMPORT).view() }
                </Backup>
            </>
        }
    }
}

fn own_choice(props: &Props, puzzle: &KeptPuzzle, kept: bool, toggle: Callback<()>) -> Html {
    let version = match puzzle.version {
        Some((version, all)) if version == all => text!(picker_newest_version, version),
        Some((version, _)) => text!(picker_version, version),
        None => Text::default(),
    };
    let name = Text::facts([link::name(&puzzle.link), version.clone()]);
    let (toggle, about) = match kept {
        true => (Button::new(text!(picker_remove, name), toggle).icon(Icon::REMOVE), version),
        false => (
            Button::new(text!(picker_put_back, name), toggle).icon(Icon::UNDO),
            text!(picker_removed),
        ),
    };
    choice(props, &puzzle.link, Arrival::Pick, about, Some(toggle.class("iconic quiet")))
}

fn choice(
    props: &Props,
    link: &Link,
    arrival: Arrival,
    about: Text,
    extra: Option<Button>,
) -> Html {
    let picked = Intent::Follow(Box::new(link.clone()), arrival);
    html! {
        <li>
            <button
                type="button"
                class="choice"
                aria-current={(props.current == *link).then_some("true")}
                onclick={props.conclude.reform(move |_| picked.clone())}
            >
                { svg(&thumbnail(link)) }
                <span><b>{ words(link::name(link)) }</b><small>{ words(link::size(link)) }</small><small>{ words(about) }</small></span>
            </button>
            { extra.map(Button::view) }
        </li>
    }
}
