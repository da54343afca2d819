//! What Play has in every family: the goal over the puzzle, and the few controls under it.

use gloo_timers::callback::Interval;
use tantalizer_notation::results::Score;
use tantalizer_play::homework::next_cube;
use tantalizer_play::{Arrival, Command, Family, Intent, Session};
use tantalizer_words::count::clock as time;
use tantalizer_words::{Text, text};
use yew::prelude::*;

use super::controls::{Button, buttons, note, remark, sending, words};
use super::icon::Icon;
use super::result::ResultCard;
use super::view::{Layout, ShellControls, View};

type ViewOf<'a, F> = View<'a, Session<F>, <F as Family>::Intent>;

/// What a family puts on the Play screen.
pub struct PlayScreen {
    pub class: &'static str,
    pub panels: Html,
    /// The buttons that work the pieces.
    pub tools: Html,
    /// If a phone keeps those a tap away: that button's name, icon and class.
    pub tools_opener: Option<(Text, Icon, &'static str)>,
    /// What goes beside Undo, such as Hint.
    pub offers: Vec<Button>,
    /// Whether the caption tells of a broken rule.
    pub wrong: bool,
    /// The way from a win to the mathematics, with its name.
    pub explain: (Text, Callback<()>),
}

impl PlayScreen {
    pub fn layout<F: Family>(self, view: &ViewOf<F>) -> Layout {
        self.layout_with_caption(view, &view.session.caption())
    }

    pub fn layout_with_caption<F: Family>(self, view: &ViewOf<F>, caption: &Text) -> Layout {
        let (session, Self { class, panels, tools, tools_opener, mut offers, wrong, explain }) =
            (view.session, self);
        let (game, puzzle) = (&session.game, session.puzzle());
        let below = if let Some(outcome) = session.outcome() {
            let (achievement, link) = (F::achievement(game, puzzle), session.challenge());
            let explain = (explain.0, Some(explain.1).filter(|_| !session.hides_answers()));
            ResultCard { outcome, achievement, challenge: link, explain }.view(view)
        } else {
            let is_finished = session.task().assignment().is_some() && game.is_solved();
            offers.extend(is_finished.then(|| next_cube(&session.here())).flatten().map(|next| {
                let follow = Intent::Follow(Box::new(next), Arrival::Resume);
                Button::new(text!(task_next_cube), sending(&view.send, follow)).class("primary")
            }));
            let warm_up =
                session.warm_up().map(|it| Intent::Follow(Box::new(it.clone()), Arrival::Resume));
            controls(
                view,
                history(view, session.can_undo_and_redo(), warm_up),
                tools,
                tools_opener,
                offers,
            )
        };
        Layout {
            class,
            tabs: Vec::new(),
            toolbar: goal(
                F::headline(),
                F::progress(game, puzzle),
                game.moves(),
                session.to_beat(),
            ),
            panels,
            // The caption stays where it is, so that a screen reader hears of the win.
            footer: html! { <>{ remark(caption, wrong) }{ below }</> },
        }
    }
}

fn goal(headline: Text, progress: Text, moves: usize, to_beat: Option<Score>) -> Html {
    let to_beat = to_beat.map(|Score { hints, seconds, .. }| {
        note("to-beat", text!(goal_to_beat, time = time(seconds), hints))
    });
    html! {
        <div class="goal">
            <h2>{ words(headline) }</h2>
            <p>
                <span class="done">{ words(progress) }</span>
                <span class={classes!("moves", (moves == 0).then_some("unseen"))}>{ words(text!(play_moves, moves)) }</span>
            </p>
            { to_beat }
        </div>
    }
}

fn history(shell: &ShellControls, can_step: (bool, bool), warm_up: Option<Intent>) -> Html {
    let [undo, redo] = step_buttons(shell, can_step);
    let class =
        if warm_up.is_some() && !can_step.0 { "history-buttons unused" } else { "history-buttons" };
    let mut all = Vec::from_iter(
        warm_up
            .map(|it| Button::new(text!(play_warm_up), sending(&shell.send, it)).class("warm-up")),
    );
    all.extend([undo.class("undo"), redo.class("iconic redo")]);
    buttons(class, text!(play_history), all)
}

fn controls(
    shell: &ShellControls,
    history: Html,
    tools: Html,
    opener: Option<(Text, Icon, &'static str)>,
    mut offers: Vec<Button>,
) -> Html {
    let class = if opener.is_some() && !shell.tools_open { "tools closed" } else { "tools" };
    offers.extend(opener.map(|(label, icon, class)| {
        Button::new(label, shell.toggle_tools.clone())
            .icon(icon)
            .class(class)
            .pressed(shell.tools_open)
    }));
    html! {
        <div class="controls">
            { history }
            <div {class}>{ tools }</div>
            { buttons("offers", text!(play_offers), offers) }
        </div>
    }
}

fn command(shell: &ShellControls, label: Text, icon: Icon, command: Command) -> Button {
    Button::new(label, sending(&shell.send, Intent::Command(command))).icon(icon)
}

fn step_buttons(shell: &ShellControls, (can_undo, can_redo): (bool, bool)) -> [Button; 2] {
    [
        command(shell, text!(undo), Icon::UNDO, Command::Undo).enabled(can_undo),
        command(shell, text!(redo), Icon::REDO, Command::Redo).enabled(can_redo),
    ]
}

/// Undo and Redo, for the present mode.
pub fn undo_buttons<F: Family>(view: &ViewOf<F>) -> [Button; 2] {
    step_buttons(view, view.session.can_undo_and_redo())
}

/// The hint button, unless answers are hidden.
pub fn hint_button<F: Family>(view: &ViewOf<F>) -> Option<Button> {
    let label = view.session.game.hint_label();
    (!view.session.hides_answers())
        .then(|| command(view, label, Icon::HINT, Command::Hint).class("hint"))
}

/// Counts seconds for as long as it is kept, and the page has the focus. Two tabs on one game share its clock.
pub fn clock(dispatch: Callback<Intent>) -> Interval {
    Interval::new(1000, move || {
        if gloo_utils::document().has_focus() == Ok(true) {
            dispatch.emit(Intent::Second);
        }
    })
}
