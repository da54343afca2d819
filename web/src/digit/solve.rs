//! The Solve mode: a solution performs the script, beside the riddle and the list.

use std::rc::Rc;

use tantalizer_api::Status;
use tantalizer_play::digit::{Entry, Intent};
use yew::prelude::*;

use super::View;
use super::riddle::riddle_panel;
use super::stage::canvas;
use crate::shell::controls::{Button, caption, note, panel, sending};
use crate::shell::list::{List, Row, Rows};
use crate::shell::transport::transport;
use crate::shell::view::Layout;

impl Rows for Vec<Entry> {
    fn rows(&self) -> Vec<Row> {
        let row = |it: &Entry| Row {
            icon: None,
            name: it.numbers.clone().into(),
            tag: None,
            summary: it.faces.clone().into(),
        };
        self.iter().map(row).collect()
    }
}

pub fn layout(view: &View) -> Layout {
    let session = view.session;
    let replay = session.shown.as_ref().map(|it| transport(&it.timeline, &view.cue));
    Layout {
        class: "solve digit",
        tabs: vec![(0, "Cube".into()), (1, "Riddle".into()), (2, "Solutions".into())],
        toolbar: Html::default(),
        panels: html! {
            <>
                { panel("cube", view.tab == 0, "Cube", Html::default(), canvas(session, None)) }
                { riddle_panel(view, 1) }
                { solutions_panel(view, session.row(), view.dispatch.reform(Intent::Choose)) }
            </>
        },
        footer: html! { <>{ replay.unwrap_or_default() }{ caption(&session.caption()) }</> },
    }
}

/// The count as it grows, the way to stop it, and the first solutions. A phone shows it on its third tab.
pub fn solutions_panel(view: &View, chosen: Option<usize>, choose: Callback<usize>) -> Html {
    let survey = &view.session.survey;
    let control = count_control(view, survey.status, survey.tally.is_some(), survey.progress());
    let listed = survey.entries.len();
    let partial = survey.tally.as_ref().is_some_and(|it| it.solutions.digits != listed.to_string());
    let rows: Rc<dyn Rows> = survey.entries.clone();
    let body = html! {
        <>
            { control }
            if partial {
                { note("about", format!("The first {listed}:")) }
            }
            if listed > 0 {
                <List {rows} {chosen} {choose} />
            }
        </>
    };
    panel("maps", view.tab == 2, survey.headline(), Html::default(), body)
}

/// The way to stop a count that has `begun` to report, or to start it again.
pub fn count_control(view: &View, status: Status, begun: bool, thousandths: Option<usize>) -> Html {
    let count = |label, on| Button::new(label, sending(view.dispatch, Intent::Count(on))).view();
    let done = thousandths.map(|it| it.to_string());
    match status {
        Status::Working if begun => html! {
            <div class="counting"><progress aria-label="Searched" max="1000" value={done} />{ count("Cancel", false) }</div>
        },
        Status::GaveUp => html! { <div class="counting">{ count("Count again", true) }</div> },
        _ => Html::default(),
    }
}
