//! The Play mode: the cube, its layers and the tray.

use tantalizer_play::nine::{Intent, Play};
use tantalizer_scene::nine::View::Main;
use yew::prelude::*;

use super::{View, canvas};
use crate::shell::controls::{Button, buttons, panel, sending};
use crate::shell::icon::Icon;
use crate::shell::keys::{Keys, arrow, key_list};
use crate::shell::play::{footer, history_buttons, moves};
use crate::shell::view::Layout;

pub fn play_keys() -> Keys {
    vec![
        ("N".into(), "take the next piece".into()),
        ("Arrows Enter".into(), "pick a cell".into()),
        ("T".into(), "turn the piece about it".into()),
        ("P".into(), "place it".into()),
        ("Esc".into(), "put it back".into()),
    ]
}

pub fn layout(view: &View) -> Layout {
    let (session, play) = (view.session, view.dispatch.reform(Intent::Play));
    let game = &session.game;
    let button = |label, icon, action| Button::new(label, sending(&play, action)).icon(icon);
    let hovering = game.cubes_picked() > 0;
    let mut tools = vec![
        button("Turn", Icon::TURN_RIGHT, Play::Turn).enabled(hovering),
        button("Place", Icon::CHECK, Play::Place).enabled(hovering),
    ];
    tools.extend(history_buttons(view));
    let tools = buttons("row", "The piece in hand, and the game", tools);
    let onward = game
        .is_solved()
        .then(|| Button::new("See the others", sending(view.dispatch, Intent::Explain)));
    let picture = canvas(view, Main, Some(play.reform(Play::Pick)));
    let body = html! { <>{ picture }{ key_list("keys line", play_keys()) }</> };
    Layout {
        class: "play nine",
        tabs: Vec::new(),
        toolbar: Html::default(),
        panels: panel("cube", true, moves(view), tools, body),
        footer: footer(view, onward),
    }
}

pub fn for_key(key: &str) -> Option<Play> {
    Some(match key {
        "enter" | " " => Play::PickAtCursor,
        "n" => Play::NextPiece,
        "t" => Play::Turn,
        "p" => Play::Place,
        "escape" => Play::PutBack,
        _ => arrow(key).map(|(across, down)| Play::Cursor(across, down))?,
    })
}
