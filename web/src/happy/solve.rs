//! The Solve mode: a solution folding, its net, and the list with the indicators.

use std::rc::Rc;

use tantalizer::happy::Assembly;
use tantalizer_notation::counted;
use tantalizer_notation::happy::face_name;
use tantalizer_play::happy::{Browse, Intent, Session};
use tantalizer_scene::happy::View::{Cube, Flat};
use yew::prelude::*;

use super::sight::canvas;
use super::{View, indicators};
use crate::shell::controls::{Button, caption, panel, sending};
use crate::shell::icon::Icon;
use crate::shell::list::{List, Row, Rows};
use crate::shell::transport::transport;
use crate::shell::view::Layout;

impl Rows for Vec<Assembly> {
    fn rows(&self) -> Vec<Row> {
        let row = |(at, solution): (usize, &Assembly)| {
            let faces = solution
                .placed()
                .map(|(face, on)| format!("{} {}", face_name(face), on.piece() + 1));
            Row {
                icon: None,
                name: format!("Solution {}", at + 1).into(),
                tag: None,
                summary: faces.collect::<Vec<_>>().join(", ").into(),
            }
        };
        self.iter().enumerate().map(row).collect()
    }
}

pub fn layout(view: &View) -> Layout {
    let (session, browse) = (view.session, view.dispatch.reform(Intent::Browse));
    let folding = &session.walkthrough;
    let footer = html! {
        <>
            { folding.shown.map(|_| transport(&folding.timeline, &view.cue)) }
            { caption(&session.caption()) }
        </>
    };
    if folding.shown.is_none() {
        let panels = panel("flat", true, "Pieces", Html::default(), canvas(session, Flat, None));
        return Layout {
            class: "unsolved happy",
            tabs: Vec::new(),
            toolbar: Html::default(),
            panels,
            footer,
        };
    }
    let explode = Button::new("Explode", sending(&browse, Browse::Explode))
        .icon(Icon::SPREAD)
        .pressed(folding.exploded);
    let rows: Rc<dyn Rows> = folding.solutions.clone();
    let list = html! { <><List {rows} chosen={folding.row} choose={browse.reform(Browse::Row)} />{ indicators(session) }</> };
    let title = counted(folding.solutions.len(), "solution");
    Layout {
        class: "solve happy",
        tabs: vec![(0, "Cube".into()), (1, "Net".into()), (2, "Solutions".into())],
        toolbar: Html::default(),
        panels: html! {
            <>
                { panel("cube", view.tab == 0, "Cube", explode.view(), canvas(session, Cube, None)) }
                { panel("flat", view.tab == 1, "Net", Html::default(), canvas(session, Flat, None)) }
                { panel("maps", view.tab == 2, &title, Html::default(), list) }
            </>
        },
        footer,
    }
}

pub fn for_key(session: &Session, key: &str) -> Option<Browse> {
    match key {
        "arrowup" => Some(Browse::Row(session.walkthrough.row?.saturating_sub(1))),
        "arrowdown" => Some(Browse::Row(session.walkthrough.row? + 1)),
        _ => None,
    }
}
