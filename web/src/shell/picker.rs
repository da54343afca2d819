use tantalizer_notation::Family;
use tantalizer_notation::link::Link;
use tantalizer_play::{Arrival, Intent};
use tantalizer_scene::thumbnail;
use yew::prelude::*;

use super::controls::{Button, sending, switch};
use super::icon::Icon;
use super::picture::svg;
use super::view::Sheet;
use crate::browser::storage;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// A link to the puzzle that is open, untouched.
    pub current: Link,
    pub conclude: Callback<Intent>,
    pub show: Callback<Option<Sheet>>,
}

/// The ready puzzles, and the person's own.
pub struct Picker {
    /// "My puzzles", each with whether it is still kept. A removal can be undone until the dialog closes.
    mine: Vec<(Link, bool)>,
    family: Family,
}

pub enum Message {
    /// Removes one of "My puzzles", or puts it back.
    Toggle(usize),
    Family(Family),
}

impl Component for Picker {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let mine = storage::shelf().unwrap_or_default().links().map(|link| (link, true)).collect();
        Self { mine, family: context.props().current.family() }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Toggle(at) => {
                let (link, kept) = &mut self.mine[at];
                *kept ^= storage::change_shelf(|shelf| {
                    if *kept { shelf.remove(link) } else { shelf.keep(link) }
                });
            }
            Message::Family(family) => self.family = family,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let ready = self.family.library().into_iter();
        let ready = ready.map(|(link, about)| choice(props, &link, about, Html::default()));
        let mine = self.mine.iter().enumerate().map(|(at, (link, kept))| {
            let (verb, icon, about) = if *kept {
                ("Remove", Icon::REMOVE, "")
            } else {
                ("Put back", Icon::UNDO, "Removed")
            };
            let toggle = Button::new(
                format!("{verb} {}", link.name_and_size().0),
                context.link().callback(move |()| Message::Toggle(at)),
            );
            choice(props, link, about, toggle.icon(icon).class("iconic quiet").view())
        });
        let (family, conclude) = (self.family, props.conclude.clone());
        let generate = props.show.reform(move |()| {
            conclude.emit(Intent::Family(family));
            Some(Sheet::Generate)
        });
        html! {
            <>
                <div class="row">{ switch("Family", &Family::ALL, &self.family, &context.link().callback(Message::Family)) }</div>
                <ul class="choices">{ for ready }</ul>
                if !self.mine.is_empty() {
                    <h3>{ "My puzzles" }</h3>
                    <ul class="choices">{ for mine }</ul>
                }
                <div class="row">
                    { Button::new("New puzzle", generate).icon(Icon::DICE).view() }
                    { Button::new("Import", sending(&props.show, Some(Sheet::Import(None)))).icon(Icon::IMPORT).view() }
                </div>
            </>
        }
    }
}

fn choice(props: &Props, link: &Link, about: &'static str, extra: Html) -> Html {
    let picked = Intent::Follow(Box::new(link.clone()), Arrival::Pick);
    let (name, size) = link.name_and_size();
    html! {
        <li>
            <button
                type="button"
                class="choice"
                aria-current={(props.current == *link).then_some("true")}
                onclick={props.conclude.reform(move |_| picked.clone())}
            >
                { svg(&thumbnail(link)) }
                <span><b>{ name }</b><small>{ size }</small><small>{ about }</small></span>
            </button>
            { extra }
        </li>
    }
}
