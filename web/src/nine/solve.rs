//! The Solve mode: one solution, the colour graph with the ways to other solutions, and the list.

use std::rc::Rc;

use tantalizer::nine::{Position, Shape};
use tantalizer_play::nine::{Browse, Entry, Filter, Intent, Step, place_name};
use tantalizer_scene::nine::View::Main;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{View, canvas, graph};
use crate::shell::controls::{Button, caption, field, group, note, panel, sending, switch};
use crate::shell::icon::Icon;
use crate::shell::list::{List, Row, Rows};
use crate::shell::transport::transport;
use crate::shell::view::Layout;

impl Rows for Vec<Entry> {
    fn rows(&self) -> Vec<Row> {
        let row = |entry: &Entry| Row {
            icon: None,
            name: format!("Solution {}", entry.solution + 1).into(),
            tag: entry.joined.then(|| html! { <span class="tag">{ "joined" }</span> }),
            summary: entry.summary.clone().into(),
        };
        self.iter().map(row).collect()
    }
}

pub fn layout(view: &View) -> Layout {
    let (session, browse) = (view.session, view.dispatch.reform(Intent::Browse));
    let walkthrough = &session.walkthrough;
    let explode = Button::new("Explode", sending(&browse, Browse::Explode))
        .icon(Icon::SPREAD)
        .pressed(walkthrough.exploded);
    let (title, tools) = if walkthrough.shown.is_some() {
        ("Cube", explode.view())
    } else {
        ("Pieces", Html::default())
    };
    let step = |(at, step): (usize, &Step)| {
        Button::new(step.label.clone(), sending(&browse, Browse::Transform(at))).view()
    };
    let steps = group(
        "steps",
        "Transformations of this solution",
        walkthrough.steps.iter().enumerate().map(step).collect(),
    );
    Layout {
        class: "solve nine",
        tabs: vec![(0, "Cube".into()), (1, "Graph".into()), (2, "Solutions".into())],
        toolbar: Html::default(),
        panels: html! {
            <>
                { panel("cube", view.tab == 0, title, tools, html! { <>{ canvas(view, Main, None) }{ steps }</> }) }
                { panel("graph", view.tab == 1, "Colour graph", Html::default(), graph(view)) }
                { list_panel(view, &browse) }
            </>
        },
        footer: html! {
            <>
                { walkthrough.shown.as_ref().map(|_| transport(&walkthrough.timeline, &view.cue)) }
                { caption(&session.caption()) }
            </>
        },
    }
}

fn list_panel(view: &View, browse: &Callback<Browse>) -> Html {
    let walkthrough = &view.session.walkthrough;
    let title =
        match walkthrough.solutions.as_ref().map(|all| (walkthrough.entries.len(), all.len())) {
            None => "Solutions".into(),
            Some((1, 1)) => "1 solution".into(),
            Some((listed, all)) if listed == all => format!("{all} solutions"),
            Some((listed, all)) => format!("{listed} of {all} solutions"),
        };
    let (rows, shape): (Rc<dyn Rows>, _) =
        (walkthrough.entries.clone(), view.session.puzzle().pieces.shape);
    let body = html! {
        <>
            if walkthrough.shown.is_some() {
                <Filters filter={walkthrough.filter.clone()} {shape} dispatch={view.dispatch.clone()} />
            }
            if !walkthrough.entries.is_empty() {
                <List {rows} chosen={walkthrough.row()} choose={browse.reform(Browse::Row)} />
            }
        </>
    };
    panel("maps", view.tab == 2, &title, Html::default(), body)
}

#[derive(PartialEq, Properties)]
struct FilterProps {
    filter: Filter,
    shape: Shape,
    dispatch: Callback<Intent>,
}

#[component]
fn Filters(FilterProps { filter, shape, dispatch }: &FilterProps) -> Html {
    let change = dispatch.reform(|filter| Intent::Browse(Browse::Filter(filter)));
    let mut places = vec![(None, "All")];
    let names =
        Position::ALL[..5].iter().filter(|it| it.shape() == *shape).map(|&it| place_name(it));
    places.extend(names.map(|name| (Some(name), name)));
    let (by_place, by_identifier) = (filter.clone(), filter.clone());
    let place = change.reform(move |place| Filter { place, ..by_place.clone() });
    let identifier =
        change.reform(move |identifier| Filter { identifier, ..by_identifier.clone() });
    let typing = identifier.clone();
    let oninput = move |event: InputEvent| {
        typing.emit(event.target_unchecked_into::<HtmlInputElement>().value());
    };
    let joined = sending(&change, Filter { joined: !filter.joined, ..filter.clone() });
    html! {
        <div class="filters">
            { switch("Where the tricube lies", &places, &filter.place, &place) }
            <div class="row" {oninput}>
                { field("Id", "text", &filter.identifier, 12, identifier) }
                { Button::toggle("Joined", filter.joined, joined).view() }
            </div>
            { note("about", "An id is the buried colour, then the two that lie only on edges.") }
        </div>
    }
}
