//! The Solve mode: the tower, the graph and the list of maps.

use std::rc::Rc;

use tantalizer_api::Status;
use tantalizer_api::tower::Mark;
use tantalizer_play::tower::{Browse, Intent, Plan, big_number};
use yew::prelude::*;

use super::drawings::graph;
use super::stage::{projection_switch, stage};
use super::{Layout, View};
use crate::shell::controls::{Button, caption, group, note, panel, sending};
use crate::shell::icon::Icon;
use crate::shell::list::{List, Rows};
use crate::shell::transport::transport;

const LEGEND: &str = "Each line joins two opposite faces of the block whose number it bears.";

pub fn layout(view: &View) -> Layout {
    let (session, browse) = (view.session, view.dispatch.reform(Intent::Browse));
    let plan = session.walkthrough.plan();
    let tools = html! { <>{ plan.and_then(|plan| solution_stepper(plan, &browse)) }{ projection_switch(view) }</> };
    let graph = html! { <>{ note("about", LEGEND) }{ graph(session) }</> };
    Layout {
        class: "solve",
        tabs: &[(0, "Tower"), (1, "Graph"), (2, "Maps")],
        toolbar: Html::default(),
        panels: html! {
            <>
                { panel("tower", view.tab == 0, "Tower", tools, stage(view)) }
                { panel("graph", view.tab == 1, "Opposite faces", Html::default(), graph) }
                { list_panel(view, &browse) }
            </>
        },
        footer: html! {
            <>
                { plan.map(|_| transport(&session.walkthrough.timeline, &browse.reform(Browse::Cue))) }
                { caption(&session.caption()) }
            </>
        },
    }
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

fn list_panel(view: &View, browse: &Callback<Browse>) -> Html {
    let walkthrough = &view.session.walkthrough;
    let (list, done) = (&walkthrough.list, walkthrough.status == Status::Done);
    let maps =
        view.session.figures.as_ref().map(|it| &it.maps).filter(|it| it.exact && it.digits != "0");
    let title = match (maps, &list.reason) {
        (Some(maps), _) => maps.of("treasure map"),
        (None, Some(_)) if list.rows.iter().all(|row| row.axes.len() == 1) => {
            "No treasure map".into()
        }
        (None, _) => "Treasure maps".into(),
    };
    let printed = list.rows.iter().filter(|row| row.mark != Mark::Unprinted).count();
    let about = match list.rows.first() {
        None if done => "The graph method stops before its first component.".into(),
        None => "Searching…".into(),
        Some(row) if row.axes.len() == 1 => {
            "These are the components. Too few of them avoid each other.".into()
        }
        Some(_) if printed > 0 && printed < list.rows.len() => {
            format!("The paper found {printed} of them. Our blocks are a reconstruction.")
        }
        Some(row) => format!("Each is {} components that share no edge.", row.axes.len()),
    };
    let body = html! {
        <>
            { note("about", about) }
            if list.reason.is_some() {
                { Button::new("See the proof", sending(view.dispatch, Intent::Prove)).view() }
            }
            if !list.rows.is_empty() {
                <List rows={list.clone() as Rc<dyn Rows>} chosen={walkthrough.row} choose={browse.reform(Browse::Row)} />
            }
            if list.more {
                { Button::new("Show more", sending(browse, Browse::More)).enabled(done).view() }
            }
        </>
    };
    panel("maps", view.tab == 2, &title, Html::default(), body)
}
