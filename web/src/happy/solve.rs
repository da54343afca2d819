//! The Solve mode: a solution folding, its net, and the list with the indicators.

use std::rc::Rc;

use tantalizer::happy::Assembly;
use tantalizer_play::happy::PictureKind::{Cube, Flat};
use tantalizer_play::happy::{Browse, Intent, Walkthrough};
use tantalizer_words::text;
use yew::prelude::*;

use super::View;
use super::drawing::canvas;
use super::indicators::indicators;
use crate::shell::controls::{Button, caption, panel, sending};
use crate::shell::icon::Icon;
use crate::shell::list::{List, Row, Rows};
use crate::shell::transport::transport;
use crate::shell::view::Layout;

impl Rows for Vec<Assembly> {
    fn rows(&self) -> Vec<Row> {
        let row = |(at, &solution): (usize, &Assembly)| Row {
            icon: None,
            name: text!(pieces_solution_number, number = at + 1),
            tag: None,
            summary: Walkthrough::summary(solution),
        };
        self.iter().enumerate().map(row).collect()
    }
}

pub fn layout(view: &View) -> Layout {
    let (session, browse) = (view.session, view.dispatch.reform(Intent::Browse));
    let walkthrough = &session.walkthrough;
    let footer = html! {
        <>
            { walkthrough.shown.map(|_| transport(&walkthrough.timeline, &view.cue)) }
            { caption(&session.caption()) }
        </>
    };
    if walkthrough.shown.is_none() {
        let panels =
            panel("flat", true, text!(pieces_loose), Html::default(), canvas(session, Flat, None));
        return Layout {
            class: "unsolved happy",
            tabs: Vec::new(),
            toolbar: Html::default(),
            panels,
            footer,
        };
    }
    let explode = Button::new(text!(pieces_explode), sending(&browse, Browse::Explode))
        .icon(Icon::SPREAD)
        .pressed(walkthrough.explosion.is_on);
    let rows: Rc<dyn Rows> = walkthrough.solutions.clone();
    let list = html! { <><List {rows} chosen={walkthrough.row()} choose={browse.reform(Browse::Row)} />{ indicators(session) }</> };
    Layout {
        class: "solve happy",
        tabs: vec![(0, text!(picture_cube)), (1, text!(picture_net)), (2, text!(pieces_solutions))],
        toolbar: Html::default(),
        panels: html! {
            <>
                { panel("cube", view.tab == 0, text!(picture_cube), explode.view(), canvas(session, Cube, None)) }
                { panel("flat", view.tab == 1, text!(picture_net), Html::default(), canvas(session, Flat, None)) }
                { panel("maps", view.tab == 2, walkthrough.list_title(), Html::default(), list) }
            </>
        },
        footer,
    }
}

pub fn for_key(key: &str) -> Option<Browse> {
    match key {
        "arrowup" => Some(Browse::RowAbove),
        "arrowdown" => Some(Browse::RowBelow),
        _ => None,
    }
}
