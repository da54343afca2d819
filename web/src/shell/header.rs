use tantalizer_notation::Family;
use tantalizer_notation::link::Mode;
use yew::prelude::*;

use super::controls::{Button, sending, switch};
use super::icon::Icon;
use super::present::Command;
use crate::browser;

const MODES: [(Mode, &str); 4] =
    [(Mode::Play, "Play"), (Mode::Solve, "Solve"), (Mode::Learn, "Learn"), (Mode::Edit, "Edit")];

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
    pub title: String,
    pub summary: String,
    pub family: Family,
    pub mode: Mode,
    /// Whether the modes that give the answer away are hidden.
    pub restricted: bool,
    pub presenting: bool,
    pub use_tool: Callback<Tool>,
}

#[component]
pub fn Header(props: &Props) -> Html {
    let tool = |label: &str, icon, tool| {
        Button::new(label.to_owned(), sending(&props.use_tool, tool)).icon(icon)
    };
    let project = |label, icon, command| tool(label, icon, Tool::Project(command));
    let theme = Button::new("Light or dark", Callback::from(|()| browser::toggle_theme()));
    let mut tools = vec![theme.icon(Icon::THEME).class("iconic quiet")];
    if props.presenting {
        tools.push(project("QR code (Q)", Icon::CODE, Command::Code).class("iconic quiet"));
        tools.push(
            project("Stop presenting (Esc)", Icon::CLOSE, Command::Stop).class("iconic quiet"),
        );
    } else {
        tools.push(tool("Help", Icon::HELP, Tool::Help).class("iconic quiet"));
        tools.push(project("Present", Icon::PRESENT, Command::Start).class("tool present"));
        tools.push(tool("Print", Icon::PRINT, Tool::Print).class("tool"));
        tools.push(tool("Share", Icon::SHARE, Tool::Share).class("primary terse"));
    }
    let modes: Vec<_> =
        MODES.into_iter().filter(|it| !props.restricted || it.0.keeps_secrets()).collect();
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
            <nav>{ switch("Family", &Family::ALL, &props.family, &props.use_tool.reform(Tool::Family)) }</nav>
            <div class="puzzle">
                <h1>{ tool(&props.title, Icon::CHEVRON_DOWN, Tool::Pick).class("title quiet").view() }</h1>
                <p class="summary">{ &props.summary }</p>
            </div>
            <div class="modes">{ switch("Mode", &modes, &props.mode, &props.use_tool.reform(Tool::Mode)) }</div>
            <div class="actions">{ for tools.into_iter().map(Button::view) }</div>
        </header>
    }
}

/// What an embedded puzzle has in place of the header.
pub fn byline(title: &str, link: String) -> Html {
    html! {
        <header class="byline">
            <h1>{ title }</h1>
            <a href={link} target="_blank" rel="noopener">{ "Open in Tantalizer" }</a>
        </header>
    }
}
