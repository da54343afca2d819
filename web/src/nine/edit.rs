//! The Edit mode: pieces to paint, beside their graph.

use std::rc::Rc;

use tantalizer::nine::Shape;
use tantalizer_notation::nine::Puzzle;
use tantalizer_play::Spot;
use tantalizer_play::nine::{Edit, Intent, PictureKind};
use tantalizer_words::text;
use yew::prelude::*;

use super::View;
use super::drawing::{canvas, graph_panel};
use crate::shell::controls::{field, panel, swatches, switch};
use crate::shell::details::details;
use crate::shell::edit::{footer, title_field};
use crate::shell::view::Layout;

pub fn layout(view: &View) -> Layout {
    let (session, puzzle) = (view.session, view.session.puzzle());
    let edit = view.dispatch.reform(Intent::Edit);
    let paint = Callback::from(move |spot| {
        if let Spot::Face(piece, cube) = spot {
            edit.emit(Edit::Paint(piece, cube));
        }
    });
    let body = html! {
        <>
            { swatches(&puzzle.colours, session.brush, &view.dispatch.reform(Intent::Brush)) }
            { canvas(session, PictureKind::Cube, Some(paint)) }
            <Fields puzzle={puzzle.clone()} dispatch={view.dispatch.clone()} />
        </>
    };
    Layout {
        class: "edit nine paned",
        tabs: vec![(0, text!(nine_edit_paint)), (1, text!(picture_graph))],
        toolbar: Html::default(),
        panels: html! {
            <>
                { panel("pieces", view.tab == 0, text!(nine_edit_paint), Html::default(), body) }
                { graph_panel(session, view.tab == 1) }
            </>
        },
        footer: footer(view, session.can_undo_and_redo(), session.caption()),
    }
}

#[derive(PartialEq, Properties)]
struct FieldsProps {
    puzzle: Rc<Puzzle>,
    dispatch: Callback<Intent>,
}

#[component]
fn Fields(FieldsProps { puzzle, dispatch }: &FieldsProps) -> Html {
    let name = puzzle.set().map(|set| set.name()).unwrap_or_default();
    let edit = dispatch.reform(Intent::Edit);
    let shapes =
        [(Shape::Straight, text!(nine_edit_straight)), (Shape::Bent, text!(nine_edit_bent))];
    let name = field(text!(nine_edit_name), "text", &name, 20, edit.reform(Edit::Name));
    html! {
        <>
            <div class="row">
                { title_field(&puzzle.title, edit.reform(Edit::Title)) }
                { switch(text!(nine_edit_shape), &shapes, &puzzle.pieces.shape, &edit.reform(Edit::Shape)) }
            </div>
            { details(text!(pieces_details), name) }
        </>
    }
}
