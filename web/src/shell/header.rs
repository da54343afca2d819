use tantalizer_notation::link::Mode;
use yew::prelude::*;

use super::controls::{Button, switch};
use super::icon::Icon;
use crate::browser;

const MODES: [(Mode, &str); 3] =
    [(Mode::Play, "Play"), (Mode::Solve, "Solve"), (Mode::Edit, "Edit")];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: String,
    pub summary: String,
    pub mode: Mode,
    pub enter: Callback<Mode>,
    pub pick: Callback<()>,
    pub share: Callback<()>,
}

#[component]
pub fn Header(Props { title, summary, mode, enter, pick, share }: &Props) -> Html {
    let theme = Button::new("Light or dark", Callback::from(|()| browser::toggle_theme()));
    html! {
        <header class="masthead">
            <div class="brand">
                <svg viewBox="0 0 32 32" aria-hidden="true">
                    <path d="M16 2 29 9 16 16 3 9Z" fill="#f5c431" />
                    <path d="M3 9 16 16V30L3 23Z" fill="#d23a26" />
                    <path d="M29 9 16 16V30L29 23Z" fill="#2062cc" />
                </svg>
                <span>{ "Tantalizer" }</span>
            </div>
            <div class="puzzle">
                <h1>{ Button::new(title.clone(), pick.clone()).icon(Icon::CHEVRON_DOWN).class("title quiet").view() }</h1>
                <p class="summary">{ summary }</p>
            </div>
            <div class="modes">{ switch("Mode", &MODES, mode, enter) }</div>
            <div class="actions">
                { theme.icon(Icon::THEME).class("iconic quiet").view() }
                { Button::new("Share", share.clone()).icon(Icon::SHARE).class("primary terse").view() }
            </div>
        </header>
    }
}
