//! What Play has in every family.

use gloo_timers::callback::Interval;
use tantalizer_play::{Command, Family, Intent, Session};
use tantalizer_words::{Text, text};
use yew::prelude::*;

use super::controls::{Button, caption, sending};
use super::icon::Icon;
use super::view::View;

type ViewOf<'a, F> = View<'a, Session<F>, <F as Family>::Intent>;

fn command<F: Family>(view: &ViewOf<F>, label: Text, icon: Icon, command: Command) -> Button {
    Button::new(label, sending(&view.send, Intent::Command(command))).icon(icon)
}

/// Undo and Redo, for the present mode.
pub fn undo_buttons<F: Family>(view: &ViewOf<F>) -> [Button; 2] {
    let (can_undo, can_redo) = view.session.can_undo_and_redo();
    [
        command(view, text!(undo), Icon::UNDO, Command::Undo).enabled(can_undo),
        command(view, text!(redo), Icon::REDO, Command::Redo).enabled(can_redo),
    ]
}

pub fn reset_button<F: Family>(view: &ViewOf<F>) -> Button {
    command(view, text!(play_reset), Icon::RESET, Command::Reset)
}

/// Undo, Redo and Reset, as icons.
pub fn history_buttons<F: Family>(view: &ViewOf<F>) -> [Button; 3] {
    let [undo, redo] = undo_buttons(view);
    [undo, redo, reset_button(view)].map(|button| button.class("iconic"))
}

/// The hint button, unless answers are hidden.
pub fn hint_button<F: Family>(view: &ViewOf<F>) -> Option<Button> {
    let label = view.session.game.hint_label();
    (!view.session.hides_answers()).then(|| command(view, label, Icon::HINT, Command::Hint))
}

/// The count of moves, which heads the main panel.
pub fn moves<F: Family>(view: &ViewOf<F>) -> Text {
    text!(play_moves, moves = view.session.game.moves())
}

/// What goes under Play: the way `onward` to Solve, or else a hint. A challenge offers neither.
pub fn footer<F: Family>(view: &ViewOf<F>, onward: Option<Button>) -> Html {
    let offer = onward.filter(|_| !view.session.hides_answers()).map(|it| it.class("accent"));
    html! { <>{ offer.or_else(|| hint_button(view)).map(Button::view) }{ caption(&view.session.caption()) }</> }
}

/// Counts seconds for as long as it is kept, and the page has the focus. Two tabs on one game share its clock.
pub fn clock(dispatch: Callback<Intent>) -> Interval {
    Interval::new(1000, move || {
        if gloo_utils::document().has_focus() == Ok(true) {
            dispatch.emit(Intent::Second);
        }
    })
}
