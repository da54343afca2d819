//! The Solve mode: the script is run on a solution, beside the riddle and the list.

use std::rc::Rc;

use tantalizer_api::Status;
use tantalizer_play::digit::{Intent, Solution};
use tantalizer_words::{Text, text};
use yew::prelude::*;

use super::View;
use super::picture::canvas;
use super::riddle::riddle_panel;
use crate::shell::controls::{Button, caption, note, panel, sending, words};
use crate::shell::list::{List, Row, Rows};
use crate::shell::transport::transport;
use crate::shell::view::Layout;

impl Rows for Vec<Solution> {
    fn rows(&self) -> Vec<Row> {
        let row =
            |it: &Solution| Row { name: it.numbers.clone(), tag: None, summary: it.faces.clone() };
        self.iter().map(row).collect()
    }
}

pub fn layout(view: &View) -> Layout {
    let session = view.session;
    let replay = session.walkthrough.run.as_ref().map(|it| transport(&it.timeline, &view.cue));
    Layout {
        class: "solve digit paned",
        tabs: vec![
            (0, text!(digit_tab_cube)),
            (1, text!(digit_tab_riddle)),
            (2, text!(digit_tab_solutions)),
        ],
        toolbar: Html::default(),
        panels: html! {
            <>
                { panel("cube", view.tab == 0, text!(digit_solve_title), Html::default(), canvas(session, None)) }
                { riddle_panel(view, 1) }
                { solutions_panel(view, session.walkthrough.row(), view.dispatch.reform(Intent::Choose)) }
            </>
        },
        footer: html! { <>{ replay.unwrap_or_default() }{ caption(&session.caption()) }</> },
    }
}

/// The count as it grows, the way to stop it, and the first solutions. A phone shows it on its third tab.
pub fn solutions_panel(view: &View, chosen: Option<usize>, choose: Callback<usize>) -> Html {
    let walkthrough = &view.session.walkthrough;
    let control = count_control(
        view,
        walkthrough.status,
        walkthrough.counts.is_some(),
        walkthrough.progress(),
    );
    let rows: Rc<dyn Rows> = walkthrough.solutions.clone();
    let body = html! {
        <>
            { control }
            { walkthrough.list_note().map(|it| note("about", it)) }
            if !walkthrough.solutions.is_empty() {
                <List {rows} {chosen} {choose} />
            }
        </>
    };
    panel("maps", view.tab == 2, walkthrough.headline(), Html::default(), body)
}

/// The way to stop a count that has `begun` to report, or to start it again.
pub fn count_control(view: &View, status: Status, begun: bool, thousandths: Option<usize>) -> Html {
    let count =
        |label: Text, on| Button::new(label, sending(view.dispatch, Intent::Count(on))).view();
    let done = thousandths.map(|it| it.to_string());
    match status {
        Status::Working if begun => html! {
            <div class="counting"><progress aria-label={words(text!(digit_count_progress))} max="1000" value={done} />{ count(text!(digit_count_cancel), false) }</div>
        },
        Status::GaveUp => {
            html! { <div class="counting">{ count(text!(digit_count_again), true) }</div> }
        }
        _ => Html::default(),
    }
}
