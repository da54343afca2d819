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
use crate::shell::icon::Icon;
use crate::shell::list::{List, Row, Rows};
use crate::shell::transport::transport;
use crate::shell::view::Layout;

impl Rows for Vec<Entry> {
    fn rows(&self) -> Vec<Row> {
        let row = |entry: &Entry| Row {
            icon: None,
            name: text!(pieces_solution_number, number = entry.solution + 1),
            tag: entry
                .joined
                .then(|| html! { <span class="tag">{ words(text!(nine_list_joined)) }</span> }),
            summary: entry.summary.clone(),
        };
        self.iter().map(row).collect()
    }
}

pub fn layout(view: &View) -> Layout {
    let (session, browse) = (view.session, view.dispatch.reform(Intent::Browse));
    let walkthrough = &session.walkthrough;
    let explode = Button::new(text!(pieces_explode), sending(&browse, Browse::Explode))
        .icon(Icon::SPREAD)
        .pressed(walkthrough.explosion.is_on);
    let (title, tools) = if walkthrough.shown.is_some() {
        (text!(picture_cube), explode.view())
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
        class: "solve nine",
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
