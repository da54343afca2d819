//! Play's live graph: the edges that the tower shows, and edges to press that turn its blocks.

use tantalizer::tower::Edge;
use tantalizer_play::Spot;
use tantalizer_play::tower::{Intent, Play, ShownEdges};
use tantalizer_scene::tower::{LiveGraph, band_sample};
use tantalizer_words::text;
use tantalizer_words::tower::{component_name, pair_of_sides, side_name};
use yew::prelude::*;

use super::drawings::Diagram;
use super::{Shared, View};
use crate::shell::controls::{self, group, note, words};
use crate::shell::picture::svg;

/// The panel, if this puzzle and this task have one.
pub fn panel(view: &View) -> Option<Html> {
    view.session.offers_live_graph().then(|| {
        let body =
            html! { <Body session={view.session.clone()} dispatch={view.dispatch.clone()} /> };
        controls::panel("graph", view.tab == 1, text!(live_graph_title), Html::default(), body)
    })
}

#[derive(PartialEq, Properties)]
struct Props {
    session: Shared,
    dispatch: Callback<Intent>,
}

#[component]
fn Body(Props { session, dispatch }: &Props) -> Html {
    let (solid, chosen) = (session.puzzle().tower.solid(), use_state_eq(|| 0));
    let pairs = solid.sides() / 2;
    // The choice may outlast a solid that had more sides.
    let pair = *chosen % pairs;
    let press = use_callback((dispatch.clone(), pair), |spot, (dispatch, pair)| {
        if let Spot::Edge(block, axis) = spot {
            dispatch.emit(Intent::Play(Play::ShowEdge { edge: Edge { block, axis }, pair: *pair }));
        }
    });
    let button = |side: usize| {
        let chosen = chosen.clone();
        html! {
            <button
                type="button"
                class="button"
                title={words(pair_of_sides(solid, side))}
                aria-pressed={if side == pair { "true" } else { "false" }}
                data-spot={Spot::Side(side).to_string()}
                onclick={move |_| chosen.set(side)}
            >
                { svg(&band_sample(side)) }
                <span>{ words(if pairs > 3 { side_name(solid, side) } else { component_name(solid, side) }) }</span>
            </button>
        }
    };
    let shown = ShownEdges::of(session.puzzle(), session.game.position());
    html! {
        <div class="live-graph">
            { group("switch bands", text!(live_graph_pairs), (0..pairs).map(button).collect()) }
            { Diagram::Live(LiveGraph::of(session)).view(session, Some(press)) }
            { note("legend", shown.legend()) }
            { note("unseen", shown.describe_crowding()) }
        </div>
    }
}
