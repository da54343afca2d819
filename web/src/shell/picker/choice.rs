//! One puzzle in a list.

use tantalizer_notation::ladder::TOP_LEVEL;
use tantalizer_notation::link::Link;
use tantalizer_play::{Arrival, Intent};
use tantalizer_scene::thumbnail;
use tantalizer_words::{Text, link, text};
use yew::prelude::*;

use crate::shell::controls::{Button, words};
use crate::shell::icon::Icon;
use crate::shell::picture::svg;

pub struct Choice {
    pub intent: Intent,
    pub picture: Html,
    pub name: Text,
    pub lines: [Text; 2],
    pub level: Option<u8>,
    /// That it has been solved, in words.
    pub solved: Option<Text>,
    pub is_current: bool,
    /// A small button in its corner.
    pub extra: Option<Button>,
}

impl Choice {
    pub fn of(link: &Link, arrival: Arrival, about: Text, current: &Link) -> Self {
        Self {
            intent: Intent::Follow(Box::new(link.clone()), arrival),
            picture: svg(&thumbnail(link)),
            name: link::name(link),
            lines: [link::size(link), about],
            level: None,
            solved: None,
            is_current: link == current,
            extra: None,
        }
    }

    pub fn view(self, conclude: &Callback<Intent>) -> Html {
        let Self { intent, picture, name, lines, level, solved, is_current, extra } = self;
        html! {
            <li>
                <button
                    type="button"
                    class="choice"
                    aria-current={is_current.then_some("true")}
                    onclick={conclude.reform(move |_| intent.clone())}
                >
                    { picture }
                    <span>
                        <b>{ words(name) }</b>
                        { for lines.map(|it| html! { <small>{ words(it) }</small> }) }
                        <small class="standing">
                            { level.map(difficulty) }
                            { solved.map(|it| html! { <span class="solved">{ Icon::CHECK.view() }{ words(it) }</span> }) }
                        </small>
                    </span>
                </button>
                { extra.map(Button::view) }
            </li>
        }
    }
}

fn difficulty(level: u8) -> Html {
    let pips = (1..=TOP_LEVEL).map(|pip| html! { <i class={(pip <= level).then_some("full")} /> });
    html! { <span class="level">{ for pips }<span>{ words(text!(picker_level, level)) }</span></span> }
}
