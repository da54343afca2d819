//! The Solve mode: the tower, the graph and the list of maps.

use tantalizer_play::tower::{Browse, Intent, Plan};
use tantalizer_scene::tower::GraphView;
use tantalizer_words::{Span, text};
use yew::prelude::*;

use super::canvas::tower_canvas;
use super::drawings::Diagram;
use super::{Layout, View, maps};
use crate::shell::controls::{Button, caption, group, note, panel, sending, switch};
use crate::shell::icon::Icon;
use crate::shell::transport::transport;

/// A block pressed flat, with every face in view.
const FLATTENED: Icon = Icon(
    "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M9 9h6v6H9zM9 9 5.6 5.6M15 9l3.4-3.4M15 15l3.4 3.4M9 15l-3.4 3.4",
);

pub fn layout(view: &View) -> Layout {
    let (session, browse) = (view.session, view.dispatch.reform(Intent::Browse));
    let plan = session.walkthrough.plan();
    let is_flat = session.stereographic;
    let flatten = Button::new(
        text!(tower_solve_flatten),
        sending(view.dispatch, Intent::Stereographic(!is_flat)),
    )
    .icon(FLATTENED)
    .class("quiet tool")
    .pressed(is_flat);
    let tools =
        html! { <>{ plan.and_then(|plan| solution_stepper(plan, &browse)) }{ flatten.view() }</> };
    let why_not = session.walkthrough.offers_why_not(&session.puzzle().tower).then(|| {
        let asked = session.walkthrough.why_not;
        Button::toggle(text!(tower_why_not), asked, sending(&browse, Browse::WhyNot(!asked))).view()
    });
    Layout {
        class: "towers solve",
        tabs: Vec::new(),
        toolbar: Html::default(),
        panels: html! {
            <>
                { panel("tower", true, session.tower_title(), tools, tower_canvas(view)) }
                { graph_panel(view, &browse) }
                { session.has_list().then(|| maps::panel(view, findings(view))) }
            </>
        },
        footer: html! {
            <>
                { plan.map(|_| transport(&session.walkthrough.timeline, &view.cue)) }
                { why_not }
                { caption(&session.caption()) }
            </>
        },
    }
}

fn graph_panel(view: &View, browse: &Callback<Browse>) -> Html {
    let session = view.session;
    let drawings = session.has_two_drawings().then(|| {
        let names =
            [(true, text!(tower_graph_drawing_cycles)), (false, text!(tower_graph_drawing_whole))];
        switch(
            text!(tower_graph_drawing),
            &names,
            &session.walkthrough.apart,
            &browse.reform(Browse::Apart),
        )
    });
    let body = html! {
        <>
            { note("about legend", session.graph_legend()) }
            { Diagram::Graph(GraphView::of(session)).view(session, None) }
            if !session.has_list() {
                { findings(view) }
            }
        </>
    };
    panel("graph", true, session.graph_title(), drawings.unwrap_or_default(), body)
}

fn findings(view: &View) -> Html {
    view.session.findings().into_iter().map(|it| note("about finding", it)).collect()
}

fn solution_stepper(plan: &Plan, browse: &Callback<Browse>) -> Option<Html> {
    let [previous, next] = plan.neighbouring_solutions()?;
    let step = |label, icon, to: u64| {
        Button::new(label, sending(browse, Browse::Solution(to)))
            .icon(icon)
            .class("iconic quiet")
            .view()
    };
    let part =
        |Span { text, strong }| html! { <span class={strong.then_some("wordy")}>{ text }</span> };
    let controls = html! {
        <>
            { step(text!(tower_stepper_previous), Icon::CHEVRON_LEFT, previous) }
            <span>{ for plan.place_among_solutions().spans().into_iter().map(part) }</span>
            { step(text!(tower_stepper_next), Icon::CHEVRON_RIGHT, next) }
        </>
    };
    Some(group("stepper", text!(tower_stepper), controls))
}
