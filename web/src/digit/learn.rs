//! The Learn mode: the parts of the lesson, and the page of the present one beside the riddle.

use tantalizer_notation::digit::link::MAX_CLAIM;
use tantalizer_play::Spot;
use tantalizer_play::digit::{Figure, Intent, Learn, PARTS};
use yew::prelude::*;

use super::View;
use super::riddle::riddle_panel;
use super::stage::canvas;
use crate::shell::controls::{Button, field, group, note, panel, remark, sending};
use crate::shell::icon::Icon;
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
    let part = |(at, name): (usize, &&'static str)| {
        Button::new(*name, sending(&learn, Learn::Go(at))).pressed(at == lesson.place[0]).view()
    };
    let flips = learn.clone();
    let flip = Callback::from(move |spot| {
        if let Spot::Cell(digit) = spot {
            flips.emit(Learn::Flip(digit));
        }
    });
    let above = match figure {
        Figure::Digits => Html::default(),
        Figure::Run(_) => note(
            "about",
            "Each arrow points to what is up at that look. Hollow ones are from earlier numbers.",
        ),
        Figure::Funnel(_) => {
            note("about", "Each extra digit in a count adds the same length to its bar.")
        }
        Figure::Claim => {
            html! { <Claim text={lesson.claim().unwrap_or_default().to_owned()} dispatch={view.dispatch.clone()} /> }
        }
    };
    let body = html! { <>{ above }{ canvas(session, Some(flip)) }</> };
    let button = |label, icon, action| Button::new(label, sending(&learn, action)).icon(icon);
    let buttons = [
        button("Back", Icon::CHEVRON_LEFT, Learn::Back)
            .class("terse")
            .enabled(lesson.place != [0, 0]),
        button("Next", Icon::CHEVRON_RIGHT, Learn::Next)
            .class("primary onward")
            .enabled(figure != Figure::Claim),
    ];
    let buttons = group("row", "Steps", buttons.into_iter().map(Button::view).collect());
    Layout {
        class: "learn digit",
        tabs: &[(0, "Lesson"), (1, "Riddle")],
        toolbar: group(
            "switch stages",
            "Stages of the lesson",
            PARTS.iter().enumerate().map(part).collect(),
        ),
        panels: html! { <>{ panel("cube", view.tab == 0, TITLES[lesson.place[0]], Html::default(), body) }{ riddle_panel(view, 1) }</> },
        footer: html! { <>{ buttons }{ remark(&session.caption(), session.staging().transcript.failed) }</> },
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
