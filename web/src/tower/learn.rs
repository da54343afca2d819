//! The Learn mode: the stages of the lesson, the picture of the present one, and the way on.

use tantalizer_api::tower::grouped;
use tantalizer_notation::tower::work::Stage;
use tantalizer_play::tower::{Factor, Intent, Learn, Outcome, Race, factors};
use tantalizer_scene::tower::Board;
use yew::prelude::*;

use super::drawings::Diagram;
use super::history::{history, no_graph};
use super::play::turn_buttons;
use super::stage::stage;
use super::{Layout, Sheet, View};
use crate::census::Census;
use crate::shell::controls::{Button, group, note, panel, remark, sending};
use crate::shell::icon::Icon;
use crate::shell::lesson::{Onward, Pager};
use crate::shell::view::Shared;

pub fn layout(view: &View) -> Layout {
    let (session, learn) = (view.session, view.dispatch.reform(Intent::Learn));
    let wrong = session.lesson.remark.as_ref().is_some_and(|remark| remark.wrong);
    let (class, panels) = panels(view, &learn);
    Layout {
        class,
        tabs: Vec::new(),
        toolbar: toolbar(view, &learn),
        panels,
        footer: match session.lesson.work.stage {
            Stage::Census => Html::default(),
            _ => html! { <>{ ways_on(view, &learn) }{ remark(&session.caption(), wrong) }</> },
        },
    }
}

fn toolbar(view: &View, learn: &Callback<Learn>) -> Html {
    let (lesson, tower) = (&view.session.lesson, &view.session.puzzle().tower);
    let step = |(stage, name): (Stage, &'static str)| {
        let open = lesson.is_open(tower, stage, !view.session.hides_answers());
        Button::new(name, sending(learn, Learn::Go(stage)))
            .pressed(stage == lesson.work.stage)
            .enabled(open)
            .view()
    };
    let class = if view.session.task().assignment().is_some() {
        "switch stages assigned"
    } else {
        "switch stages"
    };
    let opener = |label, sheet| Button::new(label, sending(&view.show, Some(sheet)));
    let homework = match view.session.task().assignment() {
        Some(_) => opener("Hand in", Sheet::HandIn).icon(Icon::CHECK).class("accent").view(),
        None if view.session.hides_answers() => Html::default(),
        None => {
            opener("Homework", Sheet::Homework).icon(Icon::HOMEWORK).class("terse homework").view()
        }
    };
    html! {
        <>
            { group(class, "Stages of the lesson", lesson.stages(tower).into_iter().map(step).collect()) }
            { homework }
        </>
    }
}

fn panels(view: &View, learn: &Callback<Learn>) -> (&'static str, Html) {
    let (session, lesson) = (view.session, &view.session.lesson);
    let solid = session.puzzle().tower.solid();
    let board = |which: Board| {
        Diagram::Lesson(session.clone(), which).view(session, Some(learn.reform(Learn::Pick)))
    };
    let main = |title: &str, tools: Html| panel("board", true, title, tools, board(Board::Main));
    let give_up = || {
        Button::new("It can’t be done", sending(learn, Learn::Impossible))
            .class("quiet doubt")
            .view()
    };
    let (none, pair) =
        (Html::default, |first: Html, second: Html| html! { <>{ first }{ second }</> });
    match (lesson.work.stage, &lesson.race) {
        (Stage::Guessing, None) => {
            let counting =
                panel("factors", true, "Count the arrangements", none(), factor_list(view));
            ("learn split", pair(main("Why guessing fails", none()), counting))
        }
        (Stage::Guessing, Some(race)) => {
            let rival = if solid.has_few_maps() { "Graph method" } else { race.rival() };
            let method = panel("board", true, rival, score(race, 1), board(Board::Method));
            ("learn split", pair(main("Guessing", score(race, 0)), method))
        }
        (Stage::Graph, _) if !solid.has_opposite_faces() => {
            let why = panel("history", true, "Why there is no graph", none(), no_graph());
            ("learn split", pair(main("Look for opposite faces", none()), why))
        }
        (Stage::Search, _) => {
            let skip =
                Button::new("Skip to the end", sending(learn, Learn::Skip)).class("quiet doubt");
            let tree = panel("board", true, "The tree of tries", skip.view(), board(Board::Method));
            ("learn split", pair(main("Search block by block", none()), tree))
        }
        (Stage::Graph, _) => ("learn", main("Build the graph of opposite faces", none())),
        (Stage::Components, _) => ("learn", main("Pick the components", give_up())),
        (Stage::Directions, _) => ("learn", main("Direct the cycles", none())),
        (Stage::Tests, _) => ("learn", main("Test the map", give_up())),
        (Stage::Stack, _) => {
            let turns = turn_buttons(&view.dispatch.reform(Intent::Play), None);
            let tower = panel("tower", true, "Stack the blocks", none(), pair(stage(view), turns));
            ("learn split stacking", pair(tower, main("Follow the arrows", none())))
        }
        (Stage::Proof, _) => {
            let step = lesson
                .proof
                .as_ref()
                .map(|it| format!("{} of {}", lesson.work.beat + 1, it.cases.len().max(1)));
            ("learn", main("A proof by cases", note("counts", step.unwrap_or_default())))
        }
        (Stage::History, _) => {
            ("learn", panel("history", true, "Where the method came from", none(), history()))
        }
        (Stage::Census, _) => {
            let (census, dispatch) = (session.census().cloned().map(Shared), view.dispatch.clone());
            (
                "learn",
                census.map(|census| html! { <Census {census} {dispatch} /> }).unwrap_or_default(),
            )
        }
    }
}

fn factor_list(view: &View) -> Html {
    let revealed = view.session.lesson.work.beat;
    let row = |(at, factor): (usize, Factor)| {
        let teaser = factor.teaser();
        let times = if at == 0 { factor.times } else { format!("× {}", factor.times) };
        let (times, label, product) = if at < revealed {
            (times, factor.label, factor.product)
        } else {
            ("?".into(), teaser, String::new())
        };
        html! {
            <li class={(at + 1 == revealed).then_some("newest")}><b>{ times }</b><span>{ label }</span><b>{ product }</b></li>
        }
    };
    html! { <ul>{ for factors(&view.session.puzzle().tower).into_iter().enumerate().map(row) }</ul> }
}

fn score(race: &Race, runner: usize) -> Html {
    let (outcome, steps) = race.scores()[runner];
    let end = match outcome {
        Outcome::Running => "",
        Outcome::Found => ": found it",
        Outcome::Exhausted => ": nothing",
        Outcome::Stopped => ": gave up",
    };
    note("score", format!("{} steps{end}", grouped(&steps.to_string())))
}

fn ways_on(view: &View, learn: &Callback<Learn>) -> Html {
    let (lesson, tower) = (&view.session.lesson, &view.session.puzzle().tower);
    let (stage, complete) = (lesson.work.stage, lesson.is_complete(tower));
    let reveals = complete || matches!(stage, Stage::Guessing | Stage::Search | Stage::Proof);
    let is_last = lesson.stages(tower).last().is_none_or(|last| last.0 == stage);
    let pager = Pager {
        turn: learn.reform(|on| if on { Learn::Next } else { Learn::Back }),
        answer: lesson.is_asking(tower).then(|| learn.reform(Learn::Answer)),
        can_go_back: stage != Stage::Guessing || lesson.work.beat > 0,
        onward: match reveals || view.session.hides_answers() {
            true => Onward::Next(reveals && !is_last),
            false => Onward::Show(true),
        },
    };
    pager.view()
}
