//! The Learn mode: the parts of the lesson, and the page of the present one.

use tantalizer_api::tower::grouped;
use tantalizer_play::nine::{Figure, Intent, Learn, Lesson, PARTS};
use tantalizer_scene::nine::View::Main;
use yew::prelude::*;

use super::table::FarhiTable;
use super::{View, canvas};
use crate::shell::controls::{note, panel, remark};
use crate::shell::lesson::{Onward, Pager, parts};
use crate::shell::view::Layout;

const TITLES: [&str; 4] = [
    "Where can the tricube lie?",
    "Why no plane holds a colour twice",
    "From every choice to 148",
    "Farhi’s table",
];

pub fn layout(view: &View) -> Layout {
    let (session, learn) = (view.session, view.dispatch.reform(Intent::Learn));
    let (lesson, shape) = (&session.lesson, session.puzzle().pieces.shape);
    let figure = lesson.figure(shape);
    let (class, body) = match (&figure, &session.table) {
        (Figure::Funnel(shown), _) => ("factors funnel", funnel(view, *shown)),
        (Figure::Table, Some(table)) => (
            "table",
            html! { <FarhiTable table={table.clone()} sorting={session.sorting} dispatch={view.dispatch.clone()} /> },
        ),
        (Figure::Table, None) => ("table", note("about", "Working it out…")),
        _ => ("board", canvas(view, Main, None)),
    };
    let asking = lesson.is_asking(shape);
    let pager = Pager {
        turn: learn.reform(|on| if on { Learn::Next } else { Learn::Back }),
        answer: asking.then(|| learn.reform(Learn::Answer)),
        can_go_back: lesson.place != [0, 0],
        onward: match asking {
            true => Onward::Show(!session.hides_answers()),
            false => Onward::Next(figure != Figure::Table),
        },
    };
    Layout {
        class: "learn nine",
        tabs: Vec::new(),
        toolbar: parts(&PARTS, lesson.place[0], &|_| true, &learn.reform(Learn::Go)),
        panels: panel(class, true, TITLES[lesson.place[0]], Html::default(), body),
        footer: html! { <>{ pager.view() }{ remark(&session.caption(), lesson.wrong) }</> },
    }
}

fn funnel(view: &View, shown: usize) -> Html {
    let row = |(at, (what, _)): (usize, (&'static str, &str))| {
        let count =
            view.session.funnel.as_ref().filter(|_| at < shown).map(|counts| grouped(&counts[at]));
        html! {
            <li class={(at + 1 == shown).then_some("newest")}>
                <b>{ count.unwrap_or("?".into()) }</b><span>{ what }</span>
            </li>
        }
    };
    html! { <ul>{ for Lesson::FUNNEL.into_iter().enumerate().map(row) }</ul> }
}
