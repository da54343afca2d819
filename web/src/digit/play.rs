//! The Play mode: the cube beside the riddle, over a keypad.

use tantalizer::digit::Twist;
use tantalizer_notation::link::Mode;
use tantalizer_play::digit::{Intent, Play};
use tantalizer_words::{Text, text};
use yew::prelude::*;

use super::picture::DraggableCube;
use super::riddle::riddle_panel;
use super::{View, twist_button};
use crate::shell::controls::{Button, buttons, panel, sending};
use crate::shell::icon::Icon;
use crate::shell::keys::{Keys, cue_for};
use crate::shell::play::{PlayScreen, hint_button};
use crate::shell::transport::transport;
use crate::shell::view::Layout;

pub fn play_keys() -> Keys {
    vec![
        (Text::verbatim("0–9"), text!(digit_key_write)),
        (Text::verbatim("T"), text!(digit_key_turn)),
        (text!(digit_key_name_delete), text!(digit_key_erase)),
        (text!(digit_key_name_arrows), text!(digit_key_twist)),
        (Text::verbatim("S"), text!(digit_key_home)),
        (Text::verbatim("C"), text!(digit_key_check)),
    ]
}

const WRITE: Icon = Icon("m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5");
const HOME: Icon = Icon("m4 11 8-7 8 7M6 9.5V20h12V9.5");

pub fn layout(view: &View) -> Layout {
    let (session, play) = (view.session, view.dispatch.reform(Intent::Play));
    let game = &session.game;
    let button = |label: Text, icon, action| Button::new(label, sending(&play, action)).icon(icon);
    let written = game.is_front_written();
    let mut keys: Vec<Button> = (0..10)
        .map(|digit: u8| Button::new(Text::from(digit), sending(&play, Play::Write(digit))))
        .collect();
    keys.push(Button::new(text!(digit_play_turn), sending(&play, Play::Turn)).enabled(written));
    keys.push(Button::new(text!(digit_play_erase), sending(&play, Play::Erase)).enabled(written));
    let twist = |twist| twist_button(twist, sending(&play, Play::Twist(twist)));
    let mut twists: Vec<Button> = Twist::ALL.map(twist).into();
    twists.push(button(text!(digit_play_home), HOME, Play::Home).class("iconic"));
    let mut offers =
        vec![Button::new(text!(digit_play_check), sending(&play, Play::Check)).class("primary")];
    offers.extend(hint_button(view));
    let replay = game.check.as_ref().map(|it| transport(&it.timeline, &play.reform(Play::Cue)));
    let cube = html! { <><DraggableCube session={session.clone()} play={play.clone()} />{ replay.unwrap_or_default() }</> };
    let screen = PlayScreen {
        class: "play digit",
        panels: html! { <>{ panel("cube", true, text!(picture_cube), Html::default(), cube) }{ riddle_panel(view, 0) }</> },
        tools: html! {
            <div class="keypad">
                { buttons("writing", text!(digit_play_keypad), keys) }
                { buttons("twists", text!(digit_play_twists), twists) }
            </div>
        },
        tools_opener: Some((text!(play_keypad), WRITE, "opener")),
        offers,
        wrong: game.check.as_ref().is_some_and(|it| it.fault().is_some()),
        explain: (
            text!(result_see_digit),
            sending(&view.send, tantalizer_play::Intent::Mode(Mode::Solve)),
        ),
    };
    screen.layout(view)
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
