//! The Edit mode: six rims to fill in, beside the cube that they make.

use std::rc::Rc;

use tantalizer_notation::happy::Puzzle;
use tantalizer_play::happy::PictureKind::{Cube, Flat};
use tantalizer_play::happy::{Edit, Intent};
use tantalizer_words::{Text, text};
use yew::prelude::*;

use super::View;
use super::drawing::canvas;
use super::indicators::folded_indicators;
use crate::build::add_to_box_button;
use crate::shell::controls::{Button, panel, sending};
use crate::shell::edit::{footer, title_field};
use crate::shell::keys::{Keys, arrow, key_list};
use crate::shell::picture::spot_in_focus;
use crate::shell::view::{DialogKind, Layout};

fn edit_keys() -> Keys {
    vec![
        (Text::verbatim("← →"), text!(happy_key_round)),
        (Text::verbatim("↑ ↓"), text!(happy_key_piece)),
        (text!(happy_key_enter), text!(happy_key_toggle)),
    ]
}

pub fn layout(view: &View) -> Layout {
    let (session, edit) = (view.session, view.dispatch.reform(Intent::Edit));
    let clear = sending(&edit, Edit::ClearRims { side: session.puzzle().side() });
    let puzzle = session.puzzle().clone();
    let add = view.send.reform(move |()| {
        tantalizer_play::Intent::AddToBox(Box::new(Puzzle::clone(&puzzle).into()))
    });
    let body = html! {
        <>
            { canvas(session, Flat, Some(edit.reform(Edit::Press))) }
            <div class="row">
                <Title puzzle={session.puzzle().clone()} dispatch={view.dispatch.clone()} />
                { Button::new(text!(happy_edit_clear), clear).view() }
                { Button::new(text!(happy_edit_other_size), sending(&view.show, Some(DialogKind::Generate))).view() }
                { add_to_box_button(add).class("terse").enabled(session.set.is_ok()).view() }
            </div>
            { key_list(edit_keys()) }
        </>
    };
    let result = html! { <>{ canvas(session, Cube, None) }{ folded_indicators(session) }</> };
    Layout {
        class: "edit happy paned",
        tabs: vec![(0, text!(pieces_loose)), (1, text!(picture_cube))],
        toolbar: Html::default(),
        panels: html! {
            <>
                { panel("pieces", view.tab == 0, text!(pieces_loose), Html::default(), body) }
                { panel("cube", view.tab == 1, text!(picture_cube), Html::default(), result) }
            </>
        },
        footer: footer(view, session.can_undo_and_redo(), session.caption()),
    }
}

pub fn for_key(key: &str) -> Option<Edit> {
    arrow(key).map(|(cells, pieces)| Edit::Cursor { focus: spot_in_focus(), cells, pieces })
}

#[derive(PartialEq, Properties)]
struct TitleProps {
    puzzle: Rc<Puzzle>,
    dispatch: Callback<Intent>,
}

#[component]
fn Title(TitleProps { puzzle, dispatch }: &TitleProps) -> Html {
    let rename = dispatch.reform(|it| Intent::Edit(Edit::Title(it)));
    title_field(&puzzle.title, rename)
}
