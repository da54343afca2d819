//! The Play mode: the tower, its live graph, and the buttons that turn its blocks.

use tantalizer::Solid;
use tantalizer_play::tower::{Intent, Play, Session, Turn};
use tantalizer_words::text;
use yew::prelude::*;

use super::canvas::tower_canvas;
use super::{Layout, View};
use crate::browser;
use crate::shell::controls::{Button, buttons, panel, sending, words};
use crate::shell::icon::Icon;
use crate::shell::play::{PlayScreen, hint_button};

const ALL_WAYS: Icon = Icon("M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6 3 3-3 3");

pub fn layout(view: &View) -> Layout {
    let (session, play) = (view.session, view.dispatch.reform(Intent::Play));
    let (game, explain) = (&session.game, sending(view.dispatch, Intent::Explain));
    let graph = super::live_graph::panel(view);
    let why_not = (game.is_known_impossible() && !session.hides_answers())
        .then(|| Button::new(text!(tower_see_why_not), explain.clone()).class("accent"));
    let shows_graph = view.tab == 1;
    let graph_opener = graph.as_ref().map(|_| {
        let toggle = sending(&view.choose_tab, usize::from(!shows_graph));
        Button::new(text!(play_graph), toggle)
            .icon(Icon::GRAPH)
            .class("iconic opener")
            .pressed(shows_graph)
    });
    let swap = Button::new(text!(tower_swap), sending(&play, Play::Swap)).icon(Icon::SWAP);
    let solid = session.puzzle().tower.solid();
    let has_graph = solid.has_opposite_faces();
    let screen = PlayScreen {
        class: match (graph.is_some(), shows_graph) {
            (true, true) if session.puzzle().tower.height() > 4 => {
                "play towers with-graph graph-open large-graph"
            }
            (true, true) => "play towers with-graph graph-open",
            (true, false) => "play towers with-graph",
            (false, _) => "play towers",
        },
        panels: html! {
            <>
                { panel("tower", true, text!(picture_tower), Html::default(), tower_canvas(view)) }
                { graph.unwrap_or_default() }
                <p class="unseen" aria-live="polite">{ words(session.describe_selected()) }</p>
            </>
        },
        tools: turn_buttons(solid, &play, Some(swap.pressed(game.swapping.is_some()))),
        tools_opener: Some((text!(play_turning_buttons), ALL_WAYS, "iconic opener")),
        offers: why_not.or_else(|| hint_button(view)).into_iter().chain(graph_opener).collect(),
        wrong: false,
        explain: (if has_graph { text!(tower_see_graph) } else { text!(tower_see_why) }, explain),
    };
    let is_graph_open = shows_graph && session.offers_live_graph();
    let caption = if is_graph_open { session.caption_under_graph() } else { session.caption() };
    screen.layout_with_caption(view, &caption)
}

/// What a tower's game adds to the menu.
pub fn menu_buttons(session: &Session, conclude: &Callback<Intent>) -> Vec<Button> {
    let (play, flat) = (conclude.reform(Intent::Play), session.stereographic);
    let scramble = play.reform(|()| Play::Scramble(browser::random_seed()));
    let project = sending(conclude, Intent::Stereographic(!flat));
    let all = [
        // A friend's score was made from one position.
        session
            .to_beat()
            .is_none()
            .then(|| Button::new(text!(tower_scramble), scramble).icon(Icon::DICE)),
        (!flat && session.puzzle().tower.solid().tips()).then(|| {
            Button::toggle(
                text!(tower_hidden_faces),
                session.game.spread,
                sending(&play, Play::Spread),
            )
        }),
        Some(Button::toggle(text!(tower_solve_flatten), flat, project)),
    ];
    all.into_iter().flatten().collect()
}

/// The turns that a solid has, and perhaps one more button among them.
pub fn turn_buttons(solid: Solid, play: &Callback<Play>, extra: Option<Button>) -> Html {
    let turns = [
        (text!(tower_spin_left), Icon::TURN_LEFT, Turn::Left),
        (text!(tower_tip_up), Icon::TURN_UP, Turn::Up),
        (text!(tower_tip_down), Icon::TURN_DOWN, Turn::Down),
        (text!(tower_spin_right), Icon::TURN_RIGHT, Turn::Right),
    ];
    let turns = turns
        .into_iter()
        .filter(|(.., turn)| solid.tips() || matches!(turn, Turn::Left | Turn::Right))
        .map(|(label, icon, turn)| Button::new(label, sending(play, Play::Turn(turn))).icon(icon));
    buttons("turns", text!(tower_turns), turns.chain(extra).collect())
}
