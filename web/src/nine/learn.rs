//! The Learn mode: the parts of the lesson, and the page of the present one.

use tantalizer_api::tower::grouped;
use tantalizer_play::nine::{Figure, Intent, Learn, Lesson, PARTS};
use tantalizer_scene::nine::View::Main;
use yew::prelude::*;

use super::table::FarhiTable;
use super::{View, canvas};
use crate::shell::controls::{Button, group, note, panel, remark, sending};
use crate::shell::icon::Icon;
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
    let part = |(at, name): (usize, &&'static str)| {
        Button::new(*name, sending(&learn, Learn::Go(at))).pressed(at == lesson.place[0]).view()
    };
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
    let button = |label: &'static str, action: Learn| Button::new(label, sending(&learn, action));
    let mut buttons = vec![
        button("Back", Learn::Back)
            .icon(Icon::CHEVRON_LEFT)
            .class("terse")
            .enabled(lesson.place != [0, 0]),
    ];
    if lesson.is_asking(shape) {
        buttons.push(
            button("Show me", Learn::Next)
                .icon(Icon::HINT)
                .class("onward")
                .enabled(!session.stance.challenge),
        );
        buttons.extend(
            [("Yes", true), ("No", false)]
                .map(|(label, yes)| button(label, Learn::Answer(yes)).class("primary")),
        );
    } else {
        buttons.push(
            button("Next", Learn::Next)
                .icon(Icon::CHEVRON_RIGHT)
                .class("primary onward")
                .enabled(figure != Figure::Table),
        );
    }
    // The first two buttons stand apart from the answers, so that they keep the focus as those come and go.
    let answers: Html = buttons.drain(2..).map(Button::view).collect();
    let buttons: Html = buttons.into_iter().map(Button::view).chain([answers]).collect();
    Layout {
        class: "learn nine",
        tabs: &[],
        toolbar: group(
            "switch stages",
            "Stages of the lesson",
            PARTS.iter().enumerate().map(part).collect(),
        ),
        panels: panel(class, true, TITLES[lesson.place[0]], Html::default(), body),
        footer: html! { <>{ group("row", "Steps", buttons) }{ remark(&session.caption(), lesson.wrong) }</> },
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
