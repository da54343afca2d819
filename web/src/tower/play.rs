//! The Play mode: the tower, and the buttons that turn its blocks.

use tantalizer_play::tower::{Intent, Play, Turn};
use tantalizer_words::text;
use yew::prelude::*;

use super::canvas::{projection_switch, tower_canvas};
use super::{Layout, View, play_keys};
use crate::browser;
use crate::shell::controls::{Button, buttons, panel, sending, words};
use crate::shell::icon::Icon;
use crate::shell::keys::key_list;
use crate::shell::play::{footer, moves, reset_button, undo_buttons};

pub fn layout(view: &View) -> Layout {
    let (session, play) = (view.session, view.dispatch.reform(Intent::Play));
    let game = &session.game;
    let title = moves(view);
    let spread = Button::new(text!(tower_hidden_faces), sending(&play, Play::Spread))
        .icon(Icon::SPREAD)
        .class("terse");
    let tools = html! {
        <>{ (!session.stereographic).then(|| spread.pressed(game.spread).view()) }{ projection_switch(view) }</>
    };
    let explain = sending(view.dispatch, Intent::Explain);
    let onward = match game.is_solved() {
        true => Some(Button::new(text!(tower_see_why), explain)),
        false => game.is_known_impossible().then(|| Button::new(text!(tower_see_why_not), explain)),
    };
    let selected = words(session.describe_selected());
    Layout {
        class: "play",
        tabs: Vec::new(),
        toolbar: Html::default(),
        panels: html! {
            <>
                { panel("tower", true, title, tools, tower_canvas(view)) }
                { panel("pad", true, text!(tower_block_title, block = game.selected + 1), Html::default(), controls(view, &play)) }
            </>
        },
        footer: html! {
            <>
                { footer(view, onward) }
                <p class="unseen" aria-live="polite">{ selected }</p>
            </>
        },
    }
}

/// The four turns, and perhaps one more button among them.
pub fn turn_buttons(play: &Callback<Play>, extra: Option<Button>) -> Html {
    let turns = [
        (text!(tower_spin_left), Icon::TURN_LEFT, Turn::Left),
        (text!(tower_tip_up), Icon::TURN_UP, Turn::Up),
        (text!(tower_tip_down), Icon::TURN_DOWN, Turn::Down),
        (text!(tower_spin_right), Icon::TURN_RIGHT, Turn::Right),
    ];
    let turns = turns
        .map(|(label, icon, turn)| Button::new(label, sending(play, Play::Turn(turn))).icon(icon));
    buttons("turns", text!(tower_turns), turns.into_iter().chain(extra).collect())
}

fn controls(view: &View, play: &Callback<Play>) -> Html {
    let game = &view.session.game;
    let button = |label, icon, action| Button::new(label, sending(play, action)).icon(icon);
    let swap = button(text!(tower_swap), Icon::SWAP, Play::Swap).pressed(game.swapping.is_some());
    let [undo, redo] = undo_buttons(view);
    let scramble = play.reform(|()| Play::Scramble(browser::random_seed()));
    let whole = vec![
        undo,
        redo,
        Button::new(text!(tower_scramble), scramble).icon(Icon::DICE),
        reset_button(view),
    ];
    html! {
        <>
            { turn_buttons(play, Some(swap)) }
            { buttons("whole", text!(tower_whole_controls), whole) }
            { key_list("keys", play_keys()) }
        </>
    }
}
