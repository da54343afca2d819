//! The Solve mode: a solution folding, its net, and the list with the indicators.

use std::rc::Rc;

use tantalizer::happy::Assembly;
use tantalizer_play::happy::PictureKind::{Cube, Flat};
use tantalizer_play::happy::{Browse, Intent, Walkthrough};
use tantalizer_words::text;
use yew::prelude::*;

use super::View;
use super::drawing::canvas;
use super::indicators::folded_indicators;
use crate::shell::controls::{caption, panel, sending};
use crate::shell::list::{Row, Rows};
use crate::shell::solutions::{explode_button, numbered, numbered_row};
use crate::shell::transport::transport;
use crate::shell::view::Layout;

impl Rows for Vec<Assembly> {
    fn rows(&self) -> Vec<Row> {
        let row =
            |(at, &it): (usize, &Assembly)| numbered_row(at, Walkthrough::summary(at, it), None);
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
            class: "unsolved happy paned",
            tabs: Vec::new(),
            toolbar: Html::default(),
            panels,
            footer,
        };
    }
    let explode = explode_button(walkthrough.explosion.is_on, sending(&browse, Browse::Explode));
    let (rows, row): (Rc<dyn Rows>, _) = (walkthrough.solutions.clone(), walkthrough.row());
    let about = row.map(|row| Walkthrough::summary(row, walkthrough.solutions[row]));
    let list = (walkthrough.solutions.len() > 1).then_some((rows, row));
    let list = html! { <>{ numbered(about, list, browse.reform(Browse::Row)) }{ folded_indicators(session) }</> };
    Layout {
        class: "solve happy paned",
        tabs: vec![(0, text!(picture_cube)), (1, text!(picture_net))],
        toolbar: Html::default(),
        panels: html! {
            <>
                { panel("cube", view.tab == 0, text!(happy_solve_title), explode, canvas(session, Cube, None)) }
                { panel("flat", view.tab > 0, text!(happy_solve_net), Html::default(), canvas(session, Flat, None)) }
                { panel("maps", view.tab > 0, walkthrough.list_title(), Html::default(), list) }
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
