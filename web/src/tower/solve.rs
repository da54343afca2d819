//! The Solve mode: the tower, the graph and the list of maps.

use std::rc::Rc;

use tantalizer_api::Status;
use tantalizer_api::tower::{Mark, Obstacle};
use tantalizer_play::tower::{Browse, Intent, Plan, Session, big_number};
use tantalizer_scene::tower::GraphView;
use yew::prelude::*;

use super::drawings::{graph, graph_title};
use super::stage::{projection_switch, stage};
use super::{Layout, View};
use crate::shell::controls::{Button, caption, group, note, panel, sending, switch};
use crate::shell::icon::Icon;
use crate::shell::list::{List, Rows};
use crate::shell::transport::transport;

const LEGEND: &str = "Each line joins two opposite faces of the block whose number it bears.";
const CHAINS: &str = "Each arrow is a block: it shows the colour at its tail on the first \
    side, and the one at its head on the second.";
const NO_GRAPH: &str = "A tetrahedron has no opposite faces, so there is no graph. \
    Here each branch adds a block with no repeat, and most come to a dead end.";

pub fn layout(view: &View) -> Layout {
    let (session, browse) = (view.session, view.dispatch.reform(Intent::Browse));
    let plan = session.walkthrough.plan();
    let tools = html! { <>{ plan.and_then(|plan| solution_stepper(plan, &browse)) }{ projection_switch(view) }</> };
    let solid = session.puzzle().tower.solid();
    let why_not = session.walkthrough.offers_why_not(&session.puzzle().tower).then(|| {
        let asked = session.walkthrough.why_not;
        Button::toggle("Why not?", asked, sending(&browse, Browse::WhyNot(!asked))).view()
    });
    Layout {
        class: "solve",
        tabs: match solid.has_opposite_faces() {
            true => vec![(0, "Tower".into()), (1, "Graph".into()), (2, "Maps".into())],
            false => vec![(0, "Tower".into()), (1, "Search".into()), (2, "Solutions".into())],
        },
        toolbar: Html::default(),
        panels: html! {
            <>
                { panel("tower", view.tab == 0, "Tower", tools, stage(view)) }
                { graph_panel(view, &browse) }
                { list_panel(view, &browse) }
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
    let (session, walkthrough) = (view.session, &view.session.walkthrough);
    let has_graph = session.puzzle().tower.solid().has_opposite_faces();
    let chosen = walkthrough.subject.is_some() && walkthrough.shown_obstacle().is_none();
    let two_drawings = has_graph && chosen && GraphView::is_big(session.puzzle());
    let drawings = two_drawings.then(|| {
        let names = [(true, "Cycles"), (false, "Whole")];
        switch("Drawing", &names, &walkthrough.apart, &browse.reform(Browse::Apart))
    });
    let legend = match has_graph {
        true if two_drawings && walkthrough.apart && walkthrough.plan().is_some() => CHAINS,
        true => LEGEND,
        false => NO_GRAPH,
    };
    let body = html! { <>{ note("about", legend) }{ graph(session) }</> };
    panel("graph", view.tab == 1, graph_title(session), drawings.unwrap_or_default(), body)
}

fn solution_stepper(plan: &Plan, browse: &Callback<Browse>) -> Option<Html> {
    let count = Some(plan.solutions()).filter(|&count| count > 1)?;
    let step = |label, icon, to: u64| {
        Button::new(label, sending(browse, Browse::Solution(to)))
            .icon(icon)
            .class("iconic quiet")
            .view()
    };
    let total = if count == u64::MAX { "very many".into() } else { big_number(&count.to_string()) };
    let controls = html! {
        <>
            { step("Previous solution", Icon::CHEVRON_LEFT, plan.solution.checked_sub(1).unwrap_or(count - 1)) }
            <span><span class="wordy">{ "Solution " }</span>{ format!("{} of {total}", plan.solution.saturating_add(1)) }</span>
            { step("Next solution", Icon::CHEVRON_RIGHT, plan.solution.saturating_add(1) % count) }
        </>
    };
    Some(group("stepper", "This map’s solutions", controls))
}

fn list_title(session: &Session) -> String {
    let (list, solid) = (&session.walkthrough.list, session.puzzle().tower.solid());
    let maps = session.figures.as_ref().map(|it| &it.maps);
    match (maps.filter(|it| it.exact && it.digits != "0" && it.digits.len() < 7), &list.reason) {
        _ if !solid.has_opposite_faces() => "Solutions".into(),
        _ if !solid.has_few_maps() => "Maps that stack".into(),
        (Some(maps), _) => maps.of("treasure map"),
        (None, Some(_))
            if list.rows.iter().all(|row| row.axes.len() == 1)
                && session.walkthrough.status == Status::Done =>
        {
            "No treasure map".into()
        }
        (None, _) => "Treasure maps".into(),
    }
}

fn list_note(session: &Session) -> String {
    let (list, solid) = (&session.walkthrough.list, session.puzzle().tower.solid());
    let printed = list.rows.iter().filter(|row| row.mark != Mark::Unprinted).count();
    match (list.rows.first(), session.walkthrough.status) {
        (None, Status::Working) => "Searching…".into(),
        (None, Status::GaveUp) => "The search was stopped before it listed any.".into(),
        (None, _) if !solid.has_few_maps() => "There are none.".into(),
        (None, _) => "The graph method stops before its first component.".into(),
        (Some(_), Status::GaveUp) => "The search was stopped, so there may be more.".into(),
        (Some(row), _) => match row.axes.len() {
            0 => "Turning the whole tower makes no new one.".into(),
            1 => "These are the components. Too few of them avoid each other.".into(),
            _ if printed > 0 && printed < list.rows.len() => {
                format!("The paper found {printed} of them. Our blocks are a reconstruction.")
            }
            5 => "Each is 5 components that share no edge. \
                Those that do not stack are too many to list."
                .into(),
            components => format!("Each is {components} components that share no edge."),
        },
    }
}

/// Every cube of it, where a caption has room for only a few.
fn obstacle(Obstacle { blocks, irreducible, smallest, .. }: &Obstacle) -> String {
    let kind = match (irreducible, smallest) {
        (_, true) => "The smallest obstacle",
        (true, _) => "An irreducible obstacle",
        _ => "The best obstacle so far",
    };
    let numbers: Vec<String> = blocks.iter().map(|block| (block + 1).to_string()).collect();
    format!("{kind} has {} cubes: {}.", blocks.len(), numbers.join(", "))
}

fn list_panel(view: &View, browse: &Callback<Browse>) -> Html {
    let walkthrough = &view.session.walkthrough;
    let (list, done) = (&walkthrough.list, walkthrough.status == Status::Done);
    let (title, about) = (list_title(view.session), list_note(view.session));
    let chosen = walkthrough.row.filter(|_| walkthrough.shown_obstacle().is_none());
    let likeness = view
        .session
        .likeness()
        .map(|likeness| note("about finding", format!("This is {likeness}.")));
    let body = html! {
        <>
            { note("about", about) }
            { likeness }
            { walkthrough.shown_obstacle().map(|it| note("about finding", obstacle(it))) }
            if list.reason.is_some() {
                { Button::new("See the proof", sending(view.dispatch, Intent::Prove)).view() }
            }
            if !list.rows.is_empty() {
                <List rows={list.clone() as Rc<dyn Rows>} {chosen} choose={browse.reform(Browse::Row)} />
            }
            if list.more {
                { Button::new("Show more", sending(browse, Browse::More)).enabled(done).view() }
            }
        </>
    };
    panel("maps", view.tab == 2, &title, Html::default(), body)
}
