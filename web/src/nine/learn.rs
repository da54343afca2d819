//! The Learn mode: the parts of the lesson, and the open page.

use tantalizer_play::nine::{
    CountLine, Intent, Learn, PageContent, Part, PictureKind, count_lines,
};
use tantalizer_words::text;
use yew::prelude::*;

use super::View;
use super::drawing::canvas;
use super::table::{FarhiTable, table_tools};
use crate::shell::controls::{note, panel, remark, words};
use crate::shell::lesson::{Onward, Pager, parts};
use crate::shell::view::Layout;

pub fn layout(view: &View) -> Layout {
    let (session, learn) = (view.session, view.dispatch.reform(Intent::Learn));
    let (lesson, page) = (&session.lesson, session.page());
    let table = session.table.as_ref().filter(|_| matches!(page.content, PageContent::Table));
    let tools = table.map(|it| table_tools(it, session.table_options, view.dispatch));
    let (class, body) = match (page.content, session.table.clone()) {
        (PageContent::Counts { revealed }, _) => {
            let lines = count_lines(session.counts, revealed).into_iter().map(count_line);
            ("factors funnel", html! { <ul>{ for lines }</ul> })
        }
        (PageContent::Table, Some(table)) => {
            let (options, dispatch) = (session.table_options, view.dispatch.clone());
            ("table", html! { <FarhiTable {table} {options} {dispatch} /> })
        }
        (PageContent::Table, None) => ("table", note("about", text!(nine_table_waiting))),
        _ => ("board", canvas(session, PictureKind::Cube, None)),
    };
    let pager = Pager {
        turn: learn.reform(|on| if on { Learn::Next } else { Learn::Back }),
        answer: page.answer.map(|_| learn.reform(Learn::Answer)),
        can_go_back: session.can_turn_page(false),
        onward: match page.answer {
            Some(_) => Onward::Show(!session.hides_answers()),
            None => Onward::Next(session.can_turn_page(true)),
        },
    };
    let is_offered = |at: usize| Part::ALL[at].is_offered(session.hides_answers());
    let go = learn.reform(|at: usize| Learn::Go(Part::ALL[at]));
    Layout {
        class: "learn nine paned",
        tabs: Vec::new(),
        toolbar: parts(&Part::ALL.map(Part::name), lesson.open.part as usize, &is_offered, &go),
        panels: panel(class, true, lesson.open.part.title(), tools.unwrap_or_default(), body),
        footer: html! { <>{ pager.view() }{ remark(&session.caption(), lesson.wrong) }</> },
    }
}

fn count_line(CountLine { count, label, is_newest }: CountLine) -> Html {
    html! {
        <li class={is_newest.then_some("newest")}>
            <b>{ words(count) }</b><span>{ words(label) }</span>
        </li>
    }
}
