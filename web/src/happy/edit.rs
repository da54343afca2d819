//! The Edit mode: six rims to fill in, beside the cube that they make.

use std::rc::Rc;

use tantalizer_notation::happy::Puzzle;
use tantalizer_play::happy::{Edit, Intent};
use tantalizer_scene::happy::View::{Cube, Flat};
use yew::prelude::*;

use super::sight::canvas;
use super::{View, indicators};
use crate::shell::controls::{Button, panel, sending};
use crate::shell::edit::{footer, title_field};
use crate::shell::keys::{Keys, arrow, key_list};
use crate::shell::picture::spot_in_focus;
use crate::shell::view::{Layout, Sheet};

fn edit_keys() -> Keys {
    vec![
        ("← →".into(), "go round the rim".into()),
        ("↑ ↓".into(), "pick a piece".into()),
        ("Enter".into(), "fill or empty".into()),
    ]
}

pub fn layout(view: &View) -> Layout {
    let (session, edit) = (view.session, view.dispatch.reform(Intent::Edit));
    let body = html! {
        <>
            <Title puzzle={session.puzzle().clone()} dispatch={view.dispatch.clone()} />
            { canvas(session, Flat, Some(edit.reform(Edit::Press))) }
            { key_list("keys line", edit_keys()) }
        </>
    };
    let tools = html! {
        <>
            { Button::new("Clear rims", sending(&edit, Edit::Blank(session.puzzle().side()))).view() }
            { Button::new("Other size", sending(&view.show, Some(Sheet::Generate))).view() }
        </>
    };
    let result = html! { <>{ canvas(session, Cube, None) }{ indicators(session) }</> };
    Layout {
        class: "edit happy",
        tabs: vec![(0, "Pieces".into()), (1, "Cube".into())],
        toolbar: Html::default(),
        panels: html! {
            <>
                { panel("pieces", view.tab == 0, "Pieces", tools, body) }
                { panel("cube", view.tab == 1, "Cube", Html::default(), result) }
            </>
        },
        footer: footer(view, session.can_undo_and_redo(), session.caption()),
    }
}

pub fn for_key(key: &str) -> Option<Edit> {
    arrow(key).map(|(round, on)| Edit::Cursor(spot_in_focus(), round, on))
}

#[derive(PartialEq, Properties)]
struct TitleProps {
    puzzle: Rc<Puzzle>,
    dispatch: Callback<Intent>,
}

#[component]
fn Title(TitleProps { puzzle, dispatch }: &TitleProps) -> Html {
    let rename = dispatch.reform(|it| Intent::Edit(Edit::Title(it)));
    html! { <div class="row">{ title_field(&puzzle.title, rename) }</div> }
}
