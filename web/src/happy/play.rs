//! The Play mode: the net and the tray, beside the cube.

use gloo_timers::callback::Interval;
use tantalizer::happy::Pose;
use tantalizer_notation::counted;
use tantalizer_play::happy::{Intent, Play, clock};
use tantalizer_scene::happy::View::{Cube, Flat};
use yew::prelude::*;

use super::View;
use super::sight::{Sight, canvas};
use crate::shell::canvas::Canvas;
use crate::shell::controls::{Button, buttons, panel, sending};
use crate::shell::icon::Icon;
use crate::shell::keys::{Keys, arrow, digit, key_list};
use crate::shell::play::{footer, history_buttons};
use crate::shell::view::Layout;

const TURN: Icon = Icon("M20 4v5h-5m4.5 0A8 8 0 1 0 20 13");
const FLIP: Icon = Icon("M12 3v18M8.5 7 3 17h5.5zm7 0L21 17h-5.5z");
const TAKE_OFF: Icon = Icon("M12 3v11m-4-4 4 4 4-4M4 14v6h16v-6");

pub const PLAY_KEYS: &Keys = &[
    ("1–6", "take a piece"),
    ("T F", "turn it, flip it"),
    ("Arrows Enter", "pick a face for it"),
    ("Delete", "take it off"),
];

pub fn layout(view: &View) -> Layout {
    let (session, play) = (view.session, view.dispatch.reform(Intent::Play));
    let (game, set) = (&session.game, session.set.as_ref().ok());
    let button = |label, icon, action| Button::new(label, sending(&play, action)).icon(icon);
    let held = game.held();
    let mut tools = vec![
        button("Turn", TURN, Play::Change(Pose::TURN)).enabled(held.is_some()),
        button("Flip", FLIP, Play::Change(Pose::FLIP)).enabled(held.is_some()),
        button("Take off", TAKE_OFF, Play::Remove)
            .class("terse")
            .enabled(held.is_some_and(|it| it.0.is_some())),
    ];
    let history = [Play::Undo, Play::Redo, Play::Reset].map(|it| sending(&play, it));
    tools.extend(history_buttons(history, game.can_undo_and_redo()));
    let tools = buttons("row", "The piece in hand, and the game", tools);
    let (press, drop) = (play.reform(Play::Press), play.reform(|(from, to)| Play::Drag(from, to)));
    let board = html! {
        <>
            <Canvas<Sight> drawing={Sight::Of(session.clone(), Flat)} {press} {drop} />
            { key_list("keys line", PLAY_KEYS) }
        </>
    };
    let timer = html! {
        <p class="score" role="timer">
            { clock(game.seconds) }
            if set.is_some_and(|set| game.is_timed(set)) {
                <Ticker dispatch={view.dispatch.clone()} />
            }
        </p>
    };
    let offer = match set.is_some_and(|set| game.is_solved(set)) {
        true => {
            Button::new("Watch it fold", sending(view.dispatch, Intent::Explain)).class("accent")
        }
        false => button(game.hint_label(), Icon::HINT, Play::Hint),
    };
    Layout {
        class: "play happy",
        tabs: &[],
        toolbar: Html::default(),
        panels: html! {
            <>
                { panel("flat", true, "Net", tools, board) }
                { panel("cube", true, &counted(game.moves(), "move"), timer, canvas(session, Cube, None)) }
            </>
        },
        footer: footer(&session.stance, offer, &session.caption()),
    }
}

pub fn for_key(key: &str) -> Option<Play> {
    Some(match key {
        "enter" | " " => Play::PressAtCursor,
        "t" => Play::Change(Pose::TURN),
        "f" => Play::Change(Pose::FLIP),
        "delete" | "backspace" => Play::Remove,
        "escape" => Play::Hold(None),
        "h" => Play::Hint,
        "z" | "ctrl+z" => Play::Undo,
        "y" | "ctrl+y" | "ctrl+shift+z" => Play::Redo,
        _ => match arrow(key) {
            Some((across, down)) => Play::Cursor(across, down),
            None => Play::Hold(Some(digit(key)?)),
        },
    })
}

#[derive(PartialEq, Properties)]
struct TickerProps {
    dispatch: Callback<Intent>,
}

/// Counts seconds for as long as it is on a page that can be seen.
struct Ticker {
    _interval: Interval,
}

impl Component for Ticker {
    type Message = ();
    type Properties = TickerProps;

    fn create(context: &Context<Self>) -> Self {
        let dispatch = context.props().dispatch.clone();
        let tick = move || {
            if !gloo_utils::document().hidden() {
                dispatch.emit(Intent::Play(Play::Second));
            }
        };
        Self { _interval: Interval::new(1000, tick) }
    }

    fn view(&self, _: &Context<Self>) -> Html {
        Html::default()
    }
}
