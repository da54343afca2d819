//! The Learn mode: the shape's faces, edges and corners, and then the pieces' corner cells.

use tantalizer_play::build::{Intent, PictureKind, Topic};
use tantalizer_words::text;
use yew::prelude::*;

use super::View;
use crate::shell::controls::{panel, remark};
use crate::shell::lesson::{Onward, Pager, parts};
use crate::shell::session_drawing::canvas;
use crate::shell::view::Layout;

pub fn layout(view: &View) -> Layout {
    let (session, at) = (view.session, view.session.topic as usize);
    let topics = Topic::all_for(&session.puzzle().shape);
    let pager = Pager {
        turn: view.dispatch.reform(Intent::TurnPage),
        answer: None,
        can_go_back: at > 0,
        onward: Onward::Next(at + 1 < topics.len()),
    };
    let pieces = (session.topic == Topic::Counting).then(|| {
        panel(
            "flat",
            true,
            text!(pieces_loose),
            Html::default(),
            canvas(session, PictureKind::Pieces, None),
        )
    });
    Layout {
        class: "learn build paned",
        tabs: Vec::new(),
        toolbar: parts(topics, at, &|_| true, &view.dispatch.reform(Intent::Topic)),
        panels: html! {
            <>
                { panel("cube", true, text!(box_shape), Html::default(), canvas(session, PictureKind::Shape, None)) }
                { pieces.unwrap_or_default() }
            </>
        },
        footer: html! { <>{ pager.view() }{ remark(&session.caption(), false) }</> },
    }
}
