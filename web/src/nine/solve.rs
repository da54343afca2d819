//! The Solve mode: one solution, the colour graph with the ways to other solutions, and the list.

use std::rc::Rc;

use tantalizer::nine::Shape;
use tantalizer_play::nine::{Browse, Entry, Filter, Intent, Neighbour, PictureKind, TricubePlace};
use tantalizer_words::text;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::View;
use super::drawing::{canvas, graph_panel};
use crate::shell::controls::{Button, caption, field, group, note, panel, sending, switch, words};
use crate::shell::details::details;
use crate::shell::list::{Row, Rows};
use crate::shell::solutions::{explode_button, numbered, numbered_row};
use crate::shell::transport::transport;
use crate::shell::view::Layout;

impl Rows for Vec<Entry> {
    fn rows(&self) -> Vec<Row> {
        let row = |entry: &Entry| {
            let tag = || html! { <i class="joined"><span class="unseen">{ words(text!(nine_list_joined)) }</span></i> };
            numbered_row(entry.solution, entry.summary.clone(), entry.joined.then(tag))
        };
        self.iter().map(row).collect()
    }
}

pub fn layout(view: &View) -> Layout {
    let (session, browse) = (view.session, view.dispatch.reform(Intent::Browse));
    let walkthrough = &session.walkthrough;
    let (title, tools) = if walkthrough.shown.is_some() {
        let explode = sending(&browse, Browse::Explode);
        (text!(nine_solve_title), explode_button(walkthrough.explosion.is_on, explode))
    } else {
        (text!(pieces_loose), Html::default())
    };
    let button = |(at, neighbour): (usize, &Neighbour)| {
        Button::new(neighbour.label.clone(), sending(&browse, Browse::Transform(at))).view()
    };
    let neighbours = group(
        "steps",
        text!(nine_transformations),
        walkthrough.neighbours.iter().enumerate().map(button).collect(),
    );
    Layout {
        class: "solve nine paned",
        tabs: vec![
            (0, text!(picture_cube)),
            (1, text!(picture_graph)),
            (2, text!(pieces_solutions)),
        ],
        toolbar: Html::default(),
        panels: html! {
            <>
                { panel("cube", view.tab == 0, title, tools, html! { <>{ canvas(session, PictureKind::Cube, None) }{ neighbours }</> }) }
                { graph_panel(session, view.tab == 1) }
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
    let (rows, shape): (Rc<dyn Rows>, _) =
        (walkthrough.entries.clone(), view.session.puzzle().pieces.shape);
    let (row, entries) = (walkthrough.row(), &walkthrough.entries);
    let about = row.map(|row| entries[row].summary.clone());
    let list = (!entries.is_empty()).then_some((rows, row));
    let more = html! {
        <>
            if walkthrough.shown.is_some() {
                <Filters filter={walkthrough.filter.clone()} {shape} dispatch={view.dispatch.clone()} />
            }
            { view.session.in_the_paper().map(|it| note("about", it)) }
        </>
    };
    let body = html! { <>{ numbered(about, list, browse.reform(Browse::Row)) }{ details(text!(nine_details), more) }</> };
    panel("maps", view.tab == 2, walkthrough.list_title(), Html::default(), body)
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
    let mut places = vec![(None, text!(nine_filter_all))];
    places.extend(TricubePlace::all(*shape).iter().map(|&it| (Some(it), it.name())));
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
            { switch(text!(nine_filter_place), &places, &filter.place, &place) }
            <div class="row" {oninput}>
                { field(text!(nine_filter_identifier), "text", &filter.identifier, 12, identifier) }
                { Button::toggle(text!(nine_filter_joined), filter.joined, joined).view() }
            </div>
            { note("about", text!(nine_filter_identifier_about)) }
        </div>
    }
}
