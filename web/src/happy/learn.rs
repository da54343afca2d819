//! The Learn mode: the parts of the lesson, and the open page.

use tantalizer_play::PageNumber;
use tantalizer_play::happy::PictureKind::{Cube, Flat};
use tantalizer_play::happy::{Intent, Learn, PageContent, Part, Session};
use tantalizer_words::text;
use yew::prelude::*;

use super::View;
use super::drawing::{TreeDrawing, canvas};
use super::indicators::indicators;
use super::study::Study;
use crate::shell::canvas::Canvas;
use crate::shell::controls::{caption, panel, remark};
use crate::shell::keys::{arrow, clicker};
use crate::shell::lesson::{Onward, Pager, parts};
use crate::shell::transport::transport;
use crate::shell::view::{Layout, Shared};

/// The most leaves that a phone has room for. A wider tree scrolls.
const NARROW_TREE: usize = 8;

pub fn layout(view: &View) -> Layout {
    let (session, learn) = (view.session, view.dispatch.reform(Intent::Learn));
    let (lesson, page) = (&session.lesson, session.page());
    let (choose, part) = (learn.reform(Learn::Choose), lesson.open.part);
    let is_offered = |at: usize| Part::ALL[at].is_offered(session.hides_answers());
    let go = learn.reform(|at: usize| Learn::Go(Part::ALL[at]));
    let toolbar = parts(&Part::ALL.map(Part::name), part as usize, &is_offered, &go);
    let (class, panels, footer) = match page.as_ref().map(|it| it.content) {
        Some(PageContent::Study) => {
            let (study, dispatch) = (Shared(session.study.clone()), view.dispatch.clone());
            (
                "learn happy study paned",
                html! { <Study {study} {dispatch} for_teacher={view.for_teacher} show={view.show.clone()} /> },
                Html::default(),
            )
        }
        Some(PageContent::Tree) => {
            let tree = session.analysis.clone().map(|analysis| {
                let leaves = analysis.indicators.dead_ends + analysis.indicators.levels[4];
                let class = classes!("branches", (leaves > NARROW_TREE).then_some("wide"));
                let drawing = TreeDrawing { analysis, step: lesson.timeline.step() };
                html! { <div {class}><Canvas<TreeDrawing> {drawing} press={choose} /></div> }
            });
            let panels = html! {
                <>
                    { panel("tree", true, part.title(), Html::default(), html! { <>{ tree }{ indicators(session) }</> }) }
                    { panel("cube", true, text!(happy_tree_attempt), Html::default(), canvas(session, Cube, None)) }
                </>
            };
            let controls = transport(&lesson.timeline, &view.cue);
            (
                "learn happy walk paned",
                panels,
                html! { <>{ controls }{ caption(&session.caption()) }</> },
            )
        }
        content => {
            let asking = page.is_some_and(|it| it.answer.is_some());
            let pager = Pager {
                turn: learn.reform(|on| if on { Learn::Next } else { Learn::Back }),
                answer: asking.then(|| learn.reform(Learn::Answer)),
                can_go_back: lesson.open != PageNumber::default(),
                onward: if asking { Onward::Show(true) } else { Onward::Next(content.is_some()) },
            };
            let panels = panel(
                "board",
                true,
                part.title(),
                Html::default(),
                canvas(session, Flat, Some(choose)),
            );
            (
                "learn happy paned",
                panels,
                html! { <>{ pager.view() }{ remark(&session.caption(), lesson.wrong) }</> },
            )
        }
    };
    Layout { class, tabs: Vec::new(), toolbar, panels, footer }
}

pub fn for_key(session: &Session, presenting: bool, key: &str) -> Option<Learn> {
    match (session.lesson.open.part, arrow(key)) {
        (Part::Table, Some((across, down))) if !presenting => Some(Learn::Cursor(across, down)),
        _ => clicker(key).map(|on| if on { Learn::Next } else { Learn::Back }),
    }
}
