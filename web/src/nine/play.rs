//! The Play mode: the cube, its layers and the tray.

use tantalizer_play::nine::{Intent, PictureKind, Play};
use tantalizer_words::{Text, text};
use yew::prelude::*;

use super::View;
use super::drawing::canvas;
use crate::shell::controls::{Button, buttons, panel, sending};
use crate::shell::icon::Icon;
use crate::shell::keys::{Keys, arrow};
use crate::shell::play::{PlayScreen, hint_button};
use crate::shell::view::Layout;

pub fn play_keys() -> Keys {
    vec![
        (Text::verbatim("N"), text!(nine_key_next)),
        (text!(pieces_key_arrows_enter), text!(nine_key_pick)),
        (Text::verbatim("T"), text!(nine_key_turn)),
        (Text::verbatim("P"), text!(nine_key_place)),
        (text!(nine_key_escape), text!(nine_key_put_back)),
    ]
}

pub fn layout(view: &View) -> Layout {
    let (session, play) = (view.session, view.dispatch.reform(Intent::Play));
    let game = &session.game;
    let button = |label, icon, action| Button::new(label, sending(&play, action)).icon(icon);
    let previewing = game.cubes_picked() > 0;
    let tools = vec![
        button(text!(pieces_turn), Icon::TURN_RIGHT, Play::Turn).enabled(previewing),
        button(text!(nine_play_place), Icon::CHECK, Play::Place).enabled(previewing),
    ];
    let picture = canvas(session, PictureKind::Cube, Some(play.reform(Play::Pick)));
    let screen = PlayScreen {
        class: "play nine",
        panels: panel("cube", true, text!(picture_cube), Html::default(), picture),
        tools: buttons("row", text!(pieces_tools), tools),
        tools_opener: None,
        offers: hint_button(view).into_iter().collect(),
        wrong: false,
        explain: (text!(nine_play_explain), sending(view.dispatch, Intent::Explain)),
    };
    screen.layout(view)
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
