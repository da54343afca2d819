//! The Edit mode: the sets, beside the shape.

use std::rc::Rc;

use tantalizer_notation::build::Puzzle;
use tantalizer_play::Spot;
use tantalizer_play::build::{Edit, Intent, PictureKind, Session, Tool};
use tantalizer_words::{Text, text};
use yew::prelude::*;

use super::{View, frame, sets};
use crate::shell::controls::{panel, switch};
use crate::shell::edit::{footer, title_field};
use crate::shell::keys::{arrow, key_list};
use crate::shell::picture::spot_in_focus;
use crate::shell::session_drawing::canvas;
use crate::shell::view::Layout;

pub fn layout(view: &View) -> Layout {
    let session = view.session;
    let (tabs, panels) = match session.puzzle().shape.flat_size() {
        None => ([sets::title(session), text!(box_shape)], [sets::view(view, 0), shape(view)]),
        Some(size) => (
            [text!(frame_panel), sets::title(session)],
            [frame::view(view, size), sets::view(view, 1)],
        ),
    };
    Layout {
        class: "edit build paned",
        tabs: tabs.into_iter().enumerate().collect(),
        toolbar: Html::default(),
        panels: panels.into_iter().collect(),
        footer: footer(view, session.can_undo_and_redo(), session.caption()),
    }
}

fn shape(view: &View) -> Html {
    let (session, edit) = (view.session, view.dispatch.reform(Intent::Edit));
    let tools = [(Tool::Add, text!(box_tool_add)), (Tool::Remove, text!(box_tool_remove))];
    let keys = vec![
        (Text::verbatim("← →"), text!(box_key_face)),
        (Text::verbatim("A"), text!(box_key_add)),
        (text!(happy_key_delete), text!(box_key_remove)),
    ];
    let body = html! {
        <>
            { canvas(session, PictureKind::Shape, Some(edit.reform(Edit::Press))) }
            if view.tab == 1 { <ShapeAlone dispatch={view.dispatch.clone()} /> }
            <div class="row">
                <Title puzzle={session.puzzle().clone()} dispatch={view.dispatch.clone()} />
                { switch(text!(box_tool), &tools, &session.editor.tool, &edit.reform(Edit::Tool)) }
            </div>
            { key_list(keys) }
        </>
    };
    panel("pieces shape", view.tab == 1, text!(box_shape), Html::default(), body)
}

/// Left and right go round a rim while one has the focus, and over the shape otherwise.
pub fn for_key(session: &Session, key: &str) -> Option<Edit> {
    let focus = spot_in_focus().filter(|it| matches!(it, Spot::Face(..)));
    match (key, arrow(key), focus) {
        (_, Some((across, down)), None) if session.puzzle().shape.flat_size().is_some() => {
            let cell = if let Some(Spot::Cell(cell)) = spot_in_focus() { Some(cell) } else { None };
            Some(Edit::FrameCursor(cell, across + down))
        }
        (_, Some((plates, 0)), None) => Some(Edit::PlateCursor(plates)),
        (_, Some((cells, pieces)), _) => Some(Edit::RimCursor(focus, cells, pieces)),
        ("a", ..) => Some(Edit::Use(Tool::Add)),
        ("delete" | "backspace", _, None) => Some(Edit::Use(Tool::Remove)),
        _ => None,
    }
}

#[derive(PartialEq, Properties)]
struct AloneProps {
    dispatch: Callback<Intent>,
}

/// It is there while a phone shows the shape without the sets, and turns the caption to the shape.
#[component]
fn ShapeAlone(AloneProps { dispatch }: &AloneProps) -> Html {
    let look = dispatch.reform(|it| Intent::Edit(Edit::LookAtShape(it)));
    use_effect_with((), move |()| {
        look.emit(true);
        move || look.emit(false)
    });
    Html::default()
}

#[derive(PartialEq, Properties)]
struct TitleProps {
    puzzle: Rc<Puzzle>,
    dispatch: Callback<Intent>,
}

#[component]
fn Title(TitleProps { puzzle, dispatch }: &TitleProps) -> Html {
    title_field(&puzzle.title, dispatch.reform(|it| Intent::Edit(Edit::Title(it))))
}
