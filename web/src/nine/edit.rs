//! The Edit mode: pieces to paint, beside their graph.

use std::rc::Rc;

use tantalizer::nine::{Set, Shape};
use tantalizer_notation::nine::Puzzle;
use tantalizer_play::Spot;
use tantalizer_play::nine::{Edit, Intent};
use tantalizer_scene::nine::View::Main;
use yew::prelude::*;

use super::{View, canvas, graph};
use crate::shell::controls::{field, panel, swatches, switch};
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
            <Fields puzzle={puzzle.clone()} dispatch={view.dispatch.clone()} />
            { swatches(&puzzle.colours, session.brush, &view.dispatch.reform(Intent::Brush)) }
            { canvas(view, Main, Some(paint)) }
        </>
    };
    let shapes = [(Shape::Straight, "Straight"), (Shape::Bent, "Bent")];
    let shape = switch(
        "Tricube",
        &shapes,
        &puzzle.pieces.shape,
        &view.dispatch.reform(|it| Intent::Edit(Edit::Shape(it))),
    );
    Layout {
        class: "edit nine",
        tabs: vec![(0, "Paint".into()), (1, "Graph".into())],
        toolbar: Html::default(),
        panels: html! {
            <>
                { panel("pieces", view.tab == 0, "Paint", shape, body) }
                { panel("graph", view.tab == 1, "Colour graph", Html::default(), graph(view)) }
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
    let name = Set::new(puzzle.pieces).map(|set| set.name()).unwrap_or_default();
    html! {
        <div class="row">
            { title_field(&puzzle.title, dispatch.reform(|it| Intent::Edit(Edit::Title(it)))) }
            { field("Name", "text", &name, 20, dispatch.reform(|it| Intent::Edit(Edit::Name(it)))) }
        </div>
    }
}
