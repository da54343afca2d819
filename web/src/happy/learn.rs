//! The Learn mode: the parts of the lesson, and the page of the present one.

use tantalizer_play::happy::{Figure, Intent, Learn, Lesson, PARTS, Session};
use tantalizer_scene::happy::View::{Cube, Flat};
use yew::prelude::*;

use super::sight::{Sight, canvas};
use super::study::Study;
use super::{View, indicators};
use crate::shell::canvas::Canvas;
use crate::shell::controls::{caption, panel, remark};
use crate::shell::keys::{arrow, clicker};
use crate::shell::lesson::{Onward, Pager, parts};
use crate::shell::transport::transport;
use crate::shell::view::{Layout, Shared};

const TITLES: [&str; 4] =
    ["A piece as a matrix", "Which edges fit?", "Every pair at once", "Where to start"];

pub fn layout(view: &View) -> Layout {
    let (session, learn) = (view.session, view.dispatch.reform(Intent::Learn));
    let (lesson, secret) = (&session.lesson, session.hides_answers());
    let (choose, part) = (learn.reform(Learn::Choose), lesson.place[0]);
    let toolbar = parts(&PARTS, part, &|it| Lesson::offers(it, secret), &learn.reform(Learn::Go));
    let (class, panels, footer) = match session.figure() {
        Some(Figure::Study) => {
            let (study, dispatch) = (Shared(session.study.clone()), view.dispatch.clone());
            ("learn happy study", html! { <Study {study} {dispatch} /> }, Html::default())
        }
        Some(Figure::Tree) => {
            let tree = session.analysis.clone().map(|it| {
                html! { <Canvas<Sight> drawing={Sight::Tree(it, lesson.timeline.step())} press={choose} /> }
            });
            let panels = html! {
                <>
                    { panel("tree", true, "The greedy tree", Html::default(), html! { <>{ tree }{ indicators(session) }</> }) }
                    { panel("cube", true, "This attempt", Html::default(), canvas(session, Cube, None)) }
                </>
            };
            let controls = transport(&lesson.timeline, &view.cue);
            ("learn happy walk", panels, html! { <>{ controls }{ caption(&session.caption()) }</> })
        }
        figure => {
            let asking = matches!(figure, Some(Figure::Pair(_, false)));
            let pager = Pager {
                turn: learn.reform(|on| if on { Learn::Next } else { Learn::Back }),
                answer: asking.then(|| learn.reform(Learn::Answer)),
                can_go_back: lesson.place != [0, 0],
                onward: if asking { Onward::Show(true) } else { Onward::Next(figure.is_some()) },
            };
            let title = TITLES.get(part).unwrap_or(&TITLES[0]);
            let panels =
                panel("board", true, title, Html::default(), canvas(session, Flat, Some(choose)));
            (
                "learn happy",
                panels,
                html! { <>{ pager.view() }{ remark(&session.caption(), lesson.wrong) }</> },
            )
        }
    };
    Layout { class, tabs: Vec::new(), toolbar, panels, footer }
}

pub fn for_key(session: &Session, presenting: bool, key: &str) -> Option<Learn> {
    match (session.figure(), arrow(key)) {
        (Some(Figure::Table(_)), Some((across, down))) if !presenting => {
            Some(Learn::Cursor(across, down))
        }
        _ => clicker(key).map(|on| if on { Learn::Next } else { Learn::Back }),
    }
}
