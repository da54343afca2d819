use tantalizer_notation::Family;
use tantalizer_notation::link::Mode;
use tantalizer_words::{Text, text};
use yew::prelude::*;

use super::controls::{Button, sending, switch, words};
use super::icon::Icon;
use super::present::Command;
use crate::browser;

const MODES: [Mode; 4] = [Mode::Play, Mode::Solve, Mode::Learn, Mode::Edit];

/// Something that the header offers in every mode.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Family(Family),
    Mode(Mode),
    Pick,
    Help,
    Print,
    Share,
    Project(Command),
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: Text,
    pub summary: Text,
    pub family: Family,
    pub mode: Mode,
    /// Whether the modes that give the answer away are hidden.
    pub hides_answers: bool,
    pub presenting: bool,
    pub use_tool: Callback<Tool>,
}

#[component]
pub fn Header(props: &Props) -> Html {
    let tool =
        |label: Text, icon, tool| Button::new(label, sending(&props.use_tool, tool)).icon(icon);
    let project = |label, icon, command| tool(label, icon, Tool::Project(command));
    let theme = Button::new(text!(header_theme), Callback::from(|()| browser::toggle_theme()));
    let mut tools = vec![theme.icon(Icon::THEME).class("iconic quiet")];
    if props.presenting {
        tools.push(project(text!(header_code), Icon::CODE, Command::Code).class("iconic quiet"));
        tools.push(
            project(text!(header_stop_presenting), Icon::CLOSE, Command::Stop)
                .class("iconic quiet"),
        );
    } else {
        tools.push(tool(text!(help), Icon::HELP, Tool::Help).class("iconic quiet"));
        tools.push(
            project(text!(header_present), Icon::PRESENT, Command::Start).class("tool present"),
        );
        tools.push(tool(text!(print), Icon::PRINT, Tool::Print).class("tool"));
        tools.push(tool(text!(share), Icon::SHARE, Tool::Share).class("primary terse"));
    }
    let modes: Vec<_> = MODES
        .into_iter()
        .filter(|it| !props.hides_answers || it.keeps_secrets())
        .map(|it| (it, it))
        .collect();
    html! {
        <header class="masthead">
            <div class="brand">
                <svg viewBox="0 0 32 32" aria-hidden="true">
                    <path d="M16 2 29 9 16 16 3 9Z" fill="#f5c431" />
                    <path d="M3 9 16 16V30L3 23Z" fill="#d23a26" />
                    <path d="M29 9 16 16V30L29 23Z" fill="#2062cc" />
                </svg>
                <span>{ words(text!(app_name)) }</span>
            </div>
            <nav>{ switch(text!(header_family), &Family::ALL.map(|it| (it, it)), &props.family, &props.use_tool.reform(Tool::Family)) }</nav>
            <div class="puzzle">
                <h1>{ tool(props.title.clone(), Icon::CHEVRON_DOWN, Tool::Pick).class("title quiet").view() }</h1>
                <p class="summary">{ words(props.summary.clone()) }</p>
            </div>
            <div class="modes">{ switch(text!(header_mode), &modes, &props.mode, &props.use_tool.reform(Tool::Mode)) }</div>
            <div class="actions">{ for tools.into_iter().map(Button::view) }</div>
        </header>
    }
}

/// What an embedded puzzle has in place of the header.
pub fn byline(title: Text, link: String) -> Html {
    html! {
        <header class="byline">
            <h1>{ words(title) }</h1>
            <a href={link} target="_blank" rel="noopener">{ words(text!(embed_open)) }</a>
        </header>
    }
}
