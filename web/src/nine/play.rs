//! The Play mode: the cube, its layers and the tray.

use tantalizer_play::nine::{Intent, Play};
use tantalizer_scene::nine::View::Main;
use yew::prelude::*;

use super::{View, canvas};
use crate::browser;
use crate::shell::controls::{Button, caption, group, moves, note, panel, sending};
use crate::shell::help::Keys;
use crate::shell::icon::Icon;
use crate::shell::view::Layout;

pub const PLAY_KEYS: &Keys = &[
    ("N", "take the next piece"),
    ("Arrows Enter", "pick a cell"),
    ("T", "turn the piece about it"),
    ("P", "place it"),
    ("Esc", "put it back"),
    ("H", "hint"),
    ("Z Y", "undo, redo"),
];

pub fn layout(view: &View) -> Layout {
    let (session, play) = (view.session, view.dispatch.reform(Intent::Play));
    let game = &session.game;
    let button = |label, icon, action| Button::new(label, sending(&play, action)).icon(icon);
    let ((can_undo, can_redo), hovering) = (game.can_undo_and_redo(), game.cubes_picked() > 0);
    let buttons = [
        button("Turn", Icon::TURN_RIGHT, Play::Turn).enabled(hovering),
        button("Place", Icon::CHECK, Play::Place).enabled(hovering),
        button("Undo", Icon::UNDO, Play::Undo).class("iconic").enabled(can_undo),
        button("Redo", Icon::REDO, Play::Redo).class("iconic").enabled(can_redo),
        button("Reset", Icon::RESET, Play::Reset).class("iconic"),
    ];
    let keys = note(
        "counts keys-line",
        "Keys: N next piece · arrows, Enter pick a cell · T turn · P place",
    );
    let buttons = buttons.into_iter().map(Button::view).collect();
    let tools = html! { <>{ keys }{ group("row", "The piece in hand, and the game", buttons) }</> };
    let offer = match session.set().is_some_and(|set| game.board().is_solved(&set)) {
        true => {
            Button::new("See the others", sending(view.dispatch, Intent::Explain)).class("accent")
        }
        false => button(game.hint_label(), Icon::HINT, Play::Hint),
    };
    let picture = canvas(view, Main, Some(play.reform(Play::Pick)));
    Layout {
        class: "play nine",
        tabs: &[],
        toolbar: Html::default(),
        panels: panel("cube", true, &moves(game.moves()), tools, picture),
        footer: html! {
            <>
                { (!session.stance.challenge).then(|| offer.view()) }
                { caption(&session.caption()) }
            </>
        },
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
        _ => browser::arrow(key).map(|(across, down)| Play::Cursor(across, down))?,
    })
}
