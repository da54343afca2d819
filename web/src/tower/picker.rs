use std::rc::Rc;

use tantalizer_notation::link::Link;
use tantalizer_notation::tower::{Puzzle, library};
use tantalizer_play::tower::Intent;
use tantalizer_scene::tower::thumbnail;
use yew::prelude::*;

use super::screen::Sheet;
use crate::browser::storage;
use crate::shell::controls::{Button, sending};
use crate::shell::icon::Icon;
use crate::shell::picture::svg;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub current: Rc<Puzzle>,
    pub conclude: Callback<Intent>,
    pub show: Callback<Option<Sheet>>,
}

/// The ready puzzles, and the person's own.
pub struct Picker {
    /// "My puzzles", each with whether it is still kept. A removal can be undone until the dialog closes.
    mine: Vec<(Link, bool)>,
}

impl Component for Picker {
    /// Removes one of "My puzzles", or puts it back.
    type Message = usize;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self {
            mine: storage::shelf().unwrap_or_default().links().map(|link| (link, true)).collect(),
        }
    }

    fn update(&mut self, _: &Context<Self>, at: usize) -> bool {
        let (link, kept) = &mut self.mine[at];
        *kept ^= storage::change_shelf(
            |shelf| if *kept { shelf.remove(link) } else { shelf.keep(link) },
        );
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let ready = library::all()
            .iter()
            .map(|ready| choice(props, &ready.puzzle, ready.about, Html::default()));
        let mine = self.mine.iter().enumerate().map(|(at, (Link::Tower(link), kept))| {
            let (verb, icon, about) = if *kept {
                ("Remove", Icon::REMOVE, "")
            } else {
                ("Put back", Icon::UNDO, "Removed")
            };
            let toggle = Button::new(
                format!("{verb} {}", link.puzzle.name()),
                context.link().callback(move |()| at),
            );
            choice(props, &link.puzzle, about, toggle.icon(icon).class("iconic quiet").view())
        });
        html! {
            <>
                <ul class="choices">{ for ready }</ul>
                if !self.mine.is_empty() {
                    <h3>{ "My puzzles" }</h3>
                    <ul class="choices">{ for mine }</ul>
                }
                <div class="row">
                    { Button::new("New puzzle", sending(&props.show, Some(Sheet::Generate))).icon(Icon::DICE).view() }
                    { Button::new("Import", sending(&props.show, Some(Sheet::Import(None)))).icon(Icon::IMPORT).view() }
                </div>
            </>
        }
    }
}

fn choice(props: &Props, puzzle: &Puzzle, about: &'static str, extra: Html) -> Html {
    let picked = Intent::Pick(Box::new(puzzle.clone()));
    html! {
        <li>
            <button
                type="button"
                class="choice"
                aria-current={(*props.current == *puzzle).then_some("true")}
                onclick={props.conclude.reform(move |_| picked.clone())}
            >
                { svg(&thumbnail(puzzle)) }
                <span><b>{ puzzle.name() }</b><small>{ puzzle.size() }</small><small>{ about }</small></span>
            </button>
            { extra }
        </li>
    }
}
