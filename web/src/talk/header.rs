//! What a talk has in place of the header.

use tantalizer_play::Intent;
use tantalizer_play::talk::{self, Change, Presentation};
use tantalizer_words::talk::heading;
use tantalizer_words::text;
use yew::prelude::*;

use crate::shell::controls::{Button, group, note, sending, words};
use crate::shell::header::Tool;
use crate::shell::icon::Icon;
use crate::shell::present::Command;

const FULL_SCREEN: Icon = Icon("M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5");

#[derive(PartialEq, Properties)]
pub struct Props {
    pub presentation: Presentation,
    /// Whether the talk is in this browser's list.
    pub is_kept: bool,
    pub dispatch: Callback<Intent>,
    pub use_tool: Callback<Tool>,
}

#[component]
pub fn TalkHeader(Props { presentation, is_kept, dispatch, use_tool }: &Props) -> Html {
    let button = |label, icon, action| Button::new(label, action).icon(icon).class("iconic quiet");
    let click = |on| sending(dispatch, Intent::Talk(talk::Intent::Click(on)));
    let project = |command| sending(use_tool, Tool::Project(command));
    let (scene, scenes) = (presentation.scene_number(), presentation.talk().scenes.len());
    let steps = html! {
        <>
            { button(text!(step_back), Icon::CHEVRON_LEFT, click(false)).view() }
            { note("", text!(talk_place, scene, scenes)) }
            { button(text!(step_next), Icon::CHEVRON_RIGHT, click(true)).view() }
        </>
    };
    let keep = (!is_kept).then(|| {
        let keep = Intent::Talks(Change::Keep(Box::new(presentation.talk().clone())));
        button(text!(talk_keep), Icon::KEEP, sending(dispatch, keep)).view()
    });
    let tools = [
        button(text!(header_theme), Icon::THEME, sending(use_tool, Tool::Theme)),
        button(text!(header_code), Icon::CODE, project(Command::Code)),
        button(text!(talk_full_screen), FULL_SCREEN, project(Command::Start)),
        button(text!(talk_end), Icon::CLOSE, project(Command::Stop)),
    ];
    html! {
        <header class="talk-header">
            <h1 aria-live="polite">{ words(heading(presentation.scene())) }</h1>
            { group("stepper", text!(talk_steps), steps) }
            <div class="actions">{ keep.unwrap_or_default() }{ for tools.map(Button::view) }</div>
        </header>
    }
}
