//! The Play mode: the cube with its keypad, beside the riddle.

use tantalizer::digit::Twist;
use tantalizer_play::digit::{Intent, Play};
use yew::prelude::*;

use super::riddle::riddle_panel;
use super::stage::Stage;
use super::{TWISTS, View};
use crate::shell::controls::{Button, buttons, panel, remark, sending};
use crate::shell::icon::Icon;
use crate::shell::keys::{Keys, cue_for, key_list};
use crate::shell::play::{hint_button, history_buttons, moves};
use crate::shell::transport::transport;
use crate::shell::view::Layout;

pub fn play_keys() -> Keys {
    vec![
        ("0–9".into(), "write".into()),
        ("T".into(), "turn".into()),
        ("Delete".into(), "erase".into()),
        ("Arrows".into(), "twist".into()),
        ("S".into(), "hold as at the start".into()),
        ("C".into(), "check".into()),
    ]
}

const HOME: Icon = Icon("m4 11 8-7 8 7M6 9.5V20h12V9.5");

pub fn layout(view: &View) -> Layout {
    let (session, play) = (view.session, view.dispatch.reform(Intent::Play));
    let game = &session.game;
    let button = |label, icon, action| Button::new(label, sending(&play, action)).icon(icon);
    let tools = history_buttons(view).into();
    let written = game.position()[game.hold().front()].is_some();
    let mut keys: Vec<Button> = (0..10)
        .map(|digit: u8| Button::new(digit.to_string(), sending(&play, Play::Write(digit))))
        .collect();
    keys.push(Button::new("Turn", sending(&play, Play::Turn)).enabled(written));
    keys.push(Button::new("Erase", sending(&play, Play::Erase)).enabled(written));
    let twist = |(twist, (label, icon))| button(label, icon, Play::Twist(twist)).class("iconic");
    let mut twists: Vec<Button> = Twist::ALL.into_iter().zip(TWISTS).map(twist).collect();
    twists.push(button("Hold as at the start", HOME, Play::Home).class("iconic"));
    let body = html! {
        <>
            <Stage session={session.clone()} play={play.clone()} />
            <div class="keypad">
                { buttons("writing", "Write on the face in front", keys) }
                { buttons("twists", "Twist the cube", twists) }
            </div>
            { key_list("keys line", play_keys()) }
        </>
    };
    let mut offers = vec![button("Check", Icon::CHECK, Play::Check).class("primary")];
    offers.extend(hint_button(view));
    let replay = game.check.as_ref().map(|it| transport(&it.timeline, &play.reform(Play::Cue)));
    let tools = html! { <>{ replay.unwrap_or_default() }{ buttons("row", "The game", tools) }</> };
    let wrong = game.check.as_ref().is_some_and(|it| it.fault().is_some());
    Layout {
        class: if game.check.is_some() { "play digit checking" } else { "play digit" },
        tabs: vec![(0, "Cube".into()), (1, "Riddle".into())],
        toolbar: Html::default(),
        panels: html! { <>{ panel("cube", view.tab == 0, moves(view), tools, body) }{ riddle_panel(view, 1) }</> },
        footer: html! { <>{ buttons("row", "Check and hints", offers) }{ remark(&session.caption(), wrong) }</> },
    }
}

pub fn for_key(key: &str, checking: bool) -> Option<Play> {
    Some(match key {
        "arrowleft" => Play::Twist(Twist::Left),
        "arrowright" => Play::Twist(Twist::Right),
        "arrowup" => Play::Twist(Twist::Top),
        "arrowdown" => Play::Twist(Twist::Bottom),
        "home" | "s" => Play::Home,
        "t" => Play::Turn,
        "backspace" | "delete" => Play::Erase,
        " " | "pageup" | "pagedown" if checking => Play::Cue(cue_for(key)?),
        // A clicker has only Page Down to start a check with.
        "c" | "enter" | "pagedown" => Play::Check,
        // Some keyboards need Shift for digits.
        _ => Play::Write(key.trim_start_matches("shift+").parse().ok()?),
    })
}
