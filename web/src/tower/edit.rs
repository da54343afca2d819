//! The Edit mode: nets to paint, beside a preview and the graph.

use std::rc::Rc;

use tantalizer::tower::Tower;
use tantalizer_notation::MAX_TITLE;
use tantalizer_notation::colour::{Colour, MAX_NAME, Rgb};
use tantalizer_notation::tower::Puzzle;
use tantalizer_play::tower::{Edit, Intent};
use tantalizer_play::{Sentence, Spot};
use tantalizer_scene::ink_on;
use tantalizer_scene::tower::{GraphView, net};
use yew::prelude::*;

use super::graph::Graph;
use super::screen::{Kept, Layout, Sheet, View};
use super::stage::stage;
use crate::shell::controls::{Button, caption, field, group, note, panel, sending};
use crate::shell::icon::Icon;
use crate::shell::picture::{pressable, svg};

pub fn layout(view: &View) -> Layout {
    let session = view.session;
    let counts = session.figures.as_ref().map(|it| {
        note("counts", format!("{} · {}", it.solutions.of("solution"), it.maps.of("map")))
    });
    let graph = html! { <Graph view={GraphView::of(session)} /> };
    let title = html! {
        <Title value={session.puzzle().title.clone()} dispatch={view.dispatch.clone()} />
    };
    let sentence = match view.kept {
        Kept::NotYet => session.caption(),
        Kept::Done => {
            Sentence::headed("Kept in My puzzles.").say(" Find it under the puzzle’s title.")
        }
        Kept::Refused => Sentence::headed("This browser will not keep puzzles.")
            .say(" Share the link, or save a file."),
    };
    Layout {
        class: "edit",
        tabs: &[(0, "Paint"), (1, "Preview"), (2, "Graph")],
        toolbar: Html::default(),
        panels: html! {
            <>
                { panel("nets", view.tab == 0, "Paint", title, html! { <>{ palette(view) }{ nets(view) }</> }) }
                { panel("preview", view.tab == 1, &format!("Block {}", session.edited + 1), note("counts", "Drag to turn it"), stage(view)) }
                { panel("graph", view.tab == 2, "Opposite faces", counts.unwrap_or_default(), graph) }
            </>
        },
        footer: html! { <>{ toolbar(view) }{ caption(&sentence) }</> },
    }
}

fn toolbar(view: &View) -> Html {
    let puzzles = &view.session.puzzles;
    let sheet = |label, icon, sheet| {
        Button::new(label, sending(&view.show, Some(sheet))).icon(icon).class("terse")
    };
    let history = |label, icon, intent| {
        Button::new(label, sending(view.dispatch, intent)).icon(icon).class("iconic")
    };
    let buttons = [
        history("Undo", Icon::UNDO, Intent::UndoEdit).enabled(puzzles.can_undo()),
        history("Redo", Icon::REDO, Intent::RedoEdit).enabled(puzzles.can_redo()),
        sheet("New puzzle", Icon::DICE, Sheet::Generate),
        sheet("Import", Icon::IMPORT, Sheet::Import(None)),
        sheet("Save", Icon::SAVE, Sheet::Save),
        Button::new("Keep", view.keep.clone()).icon(Icon::KEEP).class("terse"),
    ];
    group("row", "The puzzle", buttons.into_iter().map(Button::view).collect())
}

fn palette(view: &View) -> Html {
    let (colours, brush) = (&view.session.puzzle().colours, view.session.brush);
    let edit = view.dispatch.reform(Intent::Edit);
    let swatch = |(at, colour): (usize, &Colour)| {
        html! {
            <button
                type="button"
                class="swatch"
                style={format!("background: {}; color: {}", colour.hue, ink_on(colour.hue))}
                aria-label={format!("{}, {}", colour.symbol, colour.name)}
                aria-pressed={if at == brush { "true" } else { "false" }}
                data-spot={Spot::Colour(at).to_string()}
                onclick={view.dispatch.reform(move |_| Intent::Brush(at))}
            >
                { &colour.symbol }
            </button>
        }
    };
    let add = Button::new("Add a colour", sending(&edit, Edit::AddColour))
        .icon(Icon::ADD)
        .class("iconic");
    let remove =
        Button::new("Remove this colour", sending(&edit, Edit::RemoveColour)).icon(Icon::REMOVE);
    let swatches = colours.iter().enumerate().map(swatch);
    html! {
        <div class="palette">
            { group("swatches", "Colour to paint with", swatches.collect()) }
            <div class="row">
                { add.view() }
                <Brush colour={colours[brush].clone()} dispatch={view.dispatch.clone()} />
                { remove.class("iconic").enabled(colours.len() > 1).view() }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct TitleProps {
    value: String,
    dispatch: Callback<Intent>,
}

#[component]
fn Title(TitleProps { value, dispatch }: &TitleProps) -> Html {
    field(
        "Title",
        "text",
        value,
        MAX_TITLE,
        dispatch.reform(|text| Intent::Edit(Edit::Title(text))),
    )
}

#[derive(PartialEq, Properties)]
struct BrushProps {
    colour: Colour,
    dispatch: Callback<Intent>,
}

#[component]
fn Brush(BrushProps { colour, dispatch }: &BrushProps) -> Html {
    let hue = |text: String| Intent::Edit(Edit::Hue(Rgb::parse(&text).unwrap_or_default()));
    html! {
        <>
            { field("Name", "text", &colour.name, MAX_NAME, dispatch.reform(|text| Intent::Edit(Edit::Name(text)))) }
            { field("Hue", "color", &colour.hue.to_string(), 7, dispatch.reform(hue)) }
        </>
    }
}

fn nets(view: &View) -> Html {
    let (session, puzzle) = (view.session, view.session.puzzle());
    let card = |block: usize| {
        let pointed = session.pointed.filter(|spot| spot.block().is_none_or(|of| of == block));
        let drawn = Drawn { puzzle: puzzle.clone(), block };
        html! { <NetCard {drawn} {pointed} edited={session.edited == block} dispatch={view.dispatch.clone()} /> }
    };
    let add = Button::new("Add a block", sending(view.dispatch, Intent::Edit(Edit::AddBlock)))
        .icon(Icon::ADD);
    html! {
        <div class={if puzzle.tower.height() > 4 { "cards many" } else { "cards" }}>
            { for (0..puzzle.tower.height()).map(card) }
            { add.class("add").enabled(puzzle.tower.height() < Tower::MAX_BLOCKS).view() }
        </div>
    }
}

/// One block of a puzzle. It equals any that looks the same, so a stroke redraws one net, not all.
struct Drawn {
    puzzle: Rc<Puzzle>,
    block: usize,
}

impl PartialEq for Drawn {
    fn eq(&self, other: &Self) -> bool {
        let faces = |it: &Self| it.puzzle.tower.blocks()[it.block].clone();
        self.block == other.block
            && (self.puzzle.tower.height() > 1) == (other.puzzle.tower.height() > 1)
            && faces(self) == faces(other)
            && faces(self).into_iter().all(|at| self.puzzle.colours[at] == other.puzzle.colours[at])
    }
}

#[derive(PartialEq, Properties)]
struct NetProps {
    drawn: Drawn,
    pointed: Option<Spot>,
    edited: bool,
    dispatch: Callback<Intent>,
}

#[component]
fn NetCard(
    NetProps { drawn: Drawn { puzzle, block }, pointed, edited, dispatch }: &NetProps,
) -> Html {
    let painter = dispatch.clone();
    let (onclick, onkeydown) = pressable(Callback::from(move |spot| {
        if let Spot::Face(block, face) = spot {
            painter.emit(Intent::Edit(Edit::Paint(block, face)));
        }
    }));
    let remove = sending(dispatch, Intent::Edit(Edit::RemoveBlock(*block)));
    let remove = Button::new(format!("Remove block {}", block + 1), remove).icon(Icon::REMOVE);
    html! {
        <div class={if *edited { "card edited" } else { "card" }} {onclick} {onkeydown}>
            <h3 data-spot={Spot::Block(*block).to_string()}>{ block + 1 }</h3>
            { svg(&net(puzzle, *block, *pointed)) }
            { remove.class("iconic quiet").enabled(puzzle.tower.height() > 1).view() }
        </div>
    }
}
