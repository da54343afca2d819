//! The visitor's own puzzles: those in "My puzzles", and recent work.

use tantalizer_notation::link::Link;
use tantalizer_play::store::{KeptPuzzle, Recent, Store};
use tantalizer_play::{Arrival, Intent};
use tantalizer_words::{Text, link, text};
use yew::prelude::*;

use super::backup::Backup;
use super::choice::Choice;
use crate::shell::controls::{Button, note, words};
use crate::shell::icon::Icon;

/// Recent work past this many entries waits behind a button.
const RECENT_AT_FIRST: usize = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub current: Link,
    pub store: Store,
    pub conclude: Callback<Intent>,
}

pub struct OwnPuzzles {
    /// "My puzzles", each with whether it is still kept. A removal can be undone while the list is open.
    mine: Vec<(KeptPuzzle, bool)>,
    recent: Vec<Recent>,
    recent_shown: usize,
}

pub enum Message {
    /// Removes one of "My puzzles", or puts it back.
    Toggle(usize),
    MoreRecent,
    Restored,
}

impl Component for OwnPuzzles {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let store = &context.props().store;
        let mine = store.kept_puzzles().into_iter().map(|kept| (kept, true)).collect();
        Self { mine, recent: store.recent(), recent_shown: RECENT_AT_FIRST }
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
            Message::MoreRecent => self.recent_shown += 4 * RECENT_AT_FIRST,
            Message::Restored => *self = <Self as Component>::create(context),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (Props { current, store, conclude }, scope) = (context.props(), context.link());
        let recent = self.recent.iter().take(self.recent_shown);
        let recent = recent
            .map(|it| Choice::of(&it.link, Arrival::Resume, it.summary(), current).view(conclude));
        let mine = self.mine.iter().enumerate().map(|(at, (puzzle, kept))| {
            kept_choice(puzzle, *kept, current, scope.callback(move |()| Message::Toggle(at)))
                .view(conclude)
        });
        let more = Button::new(text!(picker_more), scope.callback(|()| Message::MoreRecent));
        html! {
            <>
                <h3>{ words(text!(picker_mine)) }</h3>
                if self.mine.is_empty() {
                    { note("about", text!(picker_no_puzzles)) }
                } else {
                    <ul class="choices mine">{ for mine }</ul>
                }
                if !self.recent.is_empty() {
                    <h3>{ words(text!(picker_recent)) }</h3>
                    <ul class="choices recent">{ for recent }</ul>
                }
                if self.recent.len() > self.recent_shown {
                    <div class="row">{ more.view() }</div>
                }
                <Backup store={store.clone()} restored={scope.callback(|()| Message::Restored)} />
            </>
        }
    }
}

fn kept_choice(puzzle: &KeptPuzzle, kept: bool, current: &Link, toggle: Callback<()>) -> Choice {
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
    Choice {
        extra: Some(toggle.class("iconic quiet")),
        ..Choice::of(&puzzle.link, Arrival::Pick, about, current)
    }
}
