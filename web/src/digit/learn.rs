//! The Learn mode: the parts of the lesson, and the page of the present one beside the riddle.

use tantalizer_notation::digit::link::MAX_CLAIM;
use tantalizer_play::Spot;
use tantalizer_play::digit::{Intent, Learn, Part};
use tantalizer_words::text;
use yew::prelude::*;

use super::View;
use super::picture::canvas;
use super::riddle::riddle_panel;
use super::solve::count_control;
use crate::shell::controls::{field, note, panel, remark};
use crate::shell::lesson::{Onward, Pager, parts};
use crate::shell::view::Layout;

pub fn layout(view: &View) -> Layout {
    let (session, learn) = (view.session, view.dispatch.reform(Intent::Learn));
    let (lesson, part) = (&session.lesson, session.lesson.part());
    let flips = learn.clone();
    let flip = Callback::from(move |spot| {
        if let Spot::Cell(digit) = spot {
            flips.emit(Learn::Flip(digit));
        }
    });
    let controls = match part {
        Part::Digits | Part::Runs => Html::default(),
        Part::CubesLeft => count_control(
            view,
            lesson.cubes_left.status,
            !lesson.cubes_left.counts.is_empty(),
            None,
        ),
        Part::Claim => {
            html! { <Claim text={lesson.claim().unwrap_or_default().to_owned()} dispatch={view.dispatch.clone()} /> }
        }
    };
    let key = lesson.key().map(|it| note("rules", it));
    let body = html! { <>{ key }{ controls }{ canvas(session, Some(flip)) }</> };
    let (can_go_back, can_go_on) = lesson.can_go_back_and_on(&session.puzzle().riddle);
    let offered = |at| Part::ALL[at] <= lesson.last_part();
    let pager = Pager {
        turn: learn.reform(|on| if on { Learn::Next } else { Learn::Back }),
        answer: None,
        can_go_back,
        onward: Onward::Next(can_go_on),
    };
    Layout {
        class: "learn digit paned",
        tabs: vec![(0, text!(digit_tab_lesson)), (1, text!(digit_tab_riddle))],
        toolbar: parts(
            &Part::ALL.map(Part::name),
            part as usize,
            &offered,
            &learn.reform(Learn::Go),
        ),
        panels: html! { <>{ panel("cube", view.tab == 0, part.title(), Html::default(), body) }{ riddle_panel(view, 1) }</> },
        footer: html! { <>{ pager.view() }{ remark(&session.caption(), session.cube_view().transcript.failed) }</> },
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
    html! { <div class="row">{ field(text!(digit_claim_field), "text", text, MAX_CLAIM, test) }</div> }
}
