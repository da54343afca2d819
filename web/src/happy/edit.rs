//! The Edit mode: six rims to fill in, beside the cube that they make.

use std::rc::Rc;

use tantalizer_notation::MAX_TITLE;
use tantalizer_notation::happy::Puzzle;
use tantalizer_play::happy::{Edit, Intent};
use tantalizer_scene::happy::View::{Cube, Flat};
use yew::prelude::*;

use super::sight::canvas;
use super::{View, indicators};
use crate::browser;
use crate::shell::controls::{Button, field, note, panel, sending};
use crate::shell::picture::spot_in_focus;
use crate::shell::view::{Layout, Sheet};

pub fn layout(view: &View) -> Layout {
    let (session, edit) = (view.session, view.dispatch.reform(Intent::Edit));
    let body = html! {
        <>
            <Title puzzle={session.puzzle().clone()} dispatch={view.dispatch.clone()} />
            { canvas(session, Flat, Some(edit.reform(Edit::Press))) }
            { note("about keys-line", "Keys: ← → round the rim · ↑ ↓ next piece · Enter fill or empty") }
        </>
    };
    let tools = html! {
        <>
            { Button::new("Clear rims", sending(&edit, Edit::Blank(session.puzzle().side()))).view() }
            { Button::new("Other size", sending(&view.show, Some(Sheet::Generate))).view() }
        </>
    };
    let undo = (sending(view.dispatch, Intent::UndoEdit), session.puzzles.can_undo());
    let redo = (sending(view.dispatch, Intent::RedoEdit), session.puzzles.can_redo());
    let result = html! { <>{ canvas(session, Cube, None) }{ indicators(session) }</> };
    Layout {
        class: "edit happy",
        tabs: &[(0, "Pieces"), (1, "Cube")],
        toolbar: Html::default(),
        panels: html! {
            <>
                { panel("pieces", view.tab == 0, "Pieces", tools, body) }
                { panel("cube", view.tab == 1, "Cube", Html::default(), result) }
            </>
        },
        footer: view.edit_footer(undo, redo, session.caption()),
    }
}

pub fn for_key(key: &str) -> Option<Intent> {
    match key {
        "ctrl+z" => Some(Intent::UndoEdit),
        "ctrl+y" | "ctrl+shift+z" => Some(Intent::RedoEdit),
        _ => browser::arrow(key)
            .map(|(round, on)| Intent::Edit(Edit::Cursor(spot_in_focus(), round, on))),
    }
}

#[derive(PartialEq, Properties)]
struct TitleProps {
    puzzle: Rc<Puzzle>,
    dispatch: Callback<Intent>,
}

#[component]
fn Title(TitleProps { puzzle, dispatch }: &TitleProps) -> Html {
    let rename = dispatch.reform(|it| Intent::Edit(Edit::Title(it)));
    html! { <div class="row">{ field("Title", "text", &puzzle.title, MAX_TITLE, rename) }</div> }
}
