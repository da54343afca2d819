//! The Learn mode: the parts of the lesson, and the page of the present one beside the riddle.

use tantalizer_notation::digit::link::MAX_CLAIM;
use tantalizer_play::Spot;
use tantalizer_play::digit::{Figure, Intent, Learn, PARTS};
use yew::prelude::*;

use super::View;
use super::riddle::riddle_panel;
use super::solve::count_control;
use super::stage::canvas;
use crate::shell::controls::{field, note, panel, remark};
use crate::shell::lesson::{Onward, Pager, parts};
use crate::shell::view::Layout;

const TITLES: [&str; PARTS.len()] = [
    "Digits upside down",
    "Which faces, and which way up",
    "How many cubes are left",
    "Test a claim",
];

pub fn layout(view: &View) -> Layout {
    let (session, learn) = (view.session, view.dispatch.reform(Intent::Learn));
    let (lesson, figure) = (&session.lesson, session.lesson.figure(&session.puzzle().riddle));
    let flips = learn.clone();
    let flip = Callback::from(move |spot| {
        if let Spot::Cell(digit) = spot {
            flips.emit(Learn::Flip(digit));
        }
    });
    let above = match figure {
        Figure::Digits => Html::default(),
        Figure::Run(_) => note(
            "rules",
            "Each arrow points to what is up at that look. Hollow ones are from earlier numbers.",
        ),
        Figure::Funnel(_) => {
            let key = note("rules", "Each extra digit in a count adds the same length to its bar.");
            let begun = !lesson.funnel.is_empty();
            html! { <>{ key }{ count_control(view, lesson.funnel_status, begun, None) }</> }
        }
        Figure::Claim => {
            html! { <Claim text={lesson.claim().unwrap_or_default().to_owned()} dispatch={view.dispatch.clone()} /> }
        }
    };
    let body = html! { <>{ above }{ canvas(session, Some(flip)) }</> };
    let pager = Pager {
        turn: learn.reform(|on| if on { Learn::Next } else { Learn::Back }),
        answer: None,
        can_go_back: lesson.place != [0, 0],
        onward: Onward::Next(figure != Figure::Claim),
    };
    Layout {
        class: "learn digit",
        tabs: vec![(0, "Lesson".into()), (1, "Riddle".into())],
        toolbar: parts(&PARTS, lesson.place[0], &|_| true, &learn.reform(Learn::Go)),
        panels: html! { <>{ panel("cube", view.tab == 0, TITLES[lesson.place[0]], Html::default(), body) }{ riddle_panel(view, 1) }</> },
        footer: html! { <>{ pager.view() }{ remark(&session.caption(), session.staging().transcript.failed) }</> },
    }
}

#[derive(PartialEq, Properties)]
struct ClaimProps {
    text: String,
    dispatch: Callback<Intent>,
}

#[component]
fn Claim(ClaimProps { text, dispatch }: &ClaimProps) -> Html {
    let test = dispatch.reform(|it| Intent::Learn(Learn::Claim(it)));
    html! { <div class="row">{ field("Numbers to test", "text", text, MAX_CLAIM, test) }</div> }
}
