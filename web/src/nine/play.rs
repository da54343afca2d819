//! The Play mode: the cube, its layers and the tray.

use tantalizer_notation::counted;
use tantalizer_play::nine::{Intent, Play};
use tantalizer_scene::nine::View::Main;
use yew::prelude::*;

use super::{View, canvas};
use crate::shell::controls::{Button, buttons, panel, sending};
use crate::shell::icon::Icon;
use crate::shell::keys::{Keys, arrow, key_list};
use crate::shell::play::{footer, history_buttons};
use crate::shell::view::Layout;

pub const PLAY_KEYS: &Keys = &[
    ("N", "take the next piece"),
    ("Arrows Enter", "pick a cell"),
    ("T", "turn the piece about it"),
    ("P", "place it"),
    ("Esc", "put it back"),
];

pub fn layout(view: &View) -> Layout {
    let (session, play) = (view.session, view.dispatch.reform(Intent::Play));
    let game = &session.game;
    let button = |label, icon, action| Button::new(label, sending(&play, action)).icon(icon);
    let hovering = game.cubes_picked() > 0;
    let mut tools = vec![
        button("Turn", Icon::TURN_RIGHT, Play::Turn).enabled(hovering),
        button("Place", Icon::CHECK, Play::Place).enabled(hovering),
    ];
    let history = [Play::Undo, Play::Redo, Play::Reset].map(|it| sending(&play, it));
    tools.extend(history_buttons(history, game.can_undo_and_redo()));
    let tools = buttons("row", "The piece in hand, and the game", tools);
    let offer = match session.set().is_some_and(|set| game.board().is_solved(&set)) {
        true => {
            Button::new("See the others", sending(view.dispatch, Intent::Explain)).class("accent")
        }
        false => button(game.hint_label(), Icon::HINT, Play::Hint),
    };
    let picture = canvas(view, Main, Some(play.reform(Play::Pick)));
    let body = html! { <>{ picture }{ key_list("keys line", PLAY_KEYS) }</> };
    Layout {
        class: "play nine",
        tabs: &[],
        toolbar: Html::default(),
        panels: panel("cube", true, &counted(game.moves(), "move"), tools, body),
        footer: footer(&session.stance, offer, &session.caption()),
    }
}

pub fn for_key(key: &str) -> Option<Play> {
    Some(match key {
        "enter" | " " => Play::PickAtCursor,
        "n" => Play::NextPiece,
        "t" => Play::Turn,
        "p" => Play::Place,
        "escape" => Play::PutBack,
        "h" => Play::Hint,
        "z" | "ctrl+z" => Play::Undo,
        "y" | "ctrl+y" | "ctrl+shift+z" => Play::Redo,
        _ => arrow(key).map(|(across, down)| Play::Cursor(across, down))?,
    })
}
