//! Every game by its number of solutions, beside an example from the chosen bar.

use std::rc::Rc;

use tantalizer_notation::tower::Puzzle;
use tantalizer_play::Spot;
use tantalizer_play::census::{Census, Change, describe_cubes};
use tantalizer_scene::census::plot;
use tantalizer_scene::tower::net;
use tantalizer_scene::{Picture, Vec2};
use tantalizer_words::{Text, text};
use yew::prelude::*;

use super::stepper::stepper;
use crate::shell::canvas::{Canvas, Drawing};
use crate::shell::controls::{Button, group, note, panel, sending, words};
use crate::shell::icon::Icon;
use crate::shell::picture::svg;
use crate::shell::view::Shared;

#[derive(PartialEq)]
struct Plot(Shared<Census>);

impl Drawing for Plot {
    fn draw(&self, size: Vec2, _: Vec2) -> Picture {
        plot(&self.0, size)
    }
}

pub fn panels(
    census: &Rc<Census>,
    change: &Callback<Change>,
    open: &Callback<Puzzle>,
) -> Vec<Html> {
    let choose = change.clone();
    let press = Callback::from(move |spot| {
        if let Spot::Cell(solutions) = spot {
            choose.emit(Change::Bar(solutions));
        }
    });
    let drawing = Plot(Shared(census.clone()));
    let bars =
        html! { <><Canvas<Plot> {drawing} {press} />{ note("about", text!(census_plot_key)) }</> };
    let example = census.example().map(|puzzle| example(census, puzzle, change, open));
    vec![
        panel("figure", true, text!(census_plot_title), Html::default(), bars),
        panel(
            "example",
            true,
            text!(census_example_heading),
            Html::default(),
            example.unwrap_or_default(),
        ),
    ]
}

fn example(
    census: &Census,
    puzzle: Puzzle,
    change: &Callback<Change>,
    open: &Callback<Puzzle>,
) -> Html {
    let [fewer, more] = census.neighbouring_bars();
    let steps = [(text!(census_fewer_solutions), fewer), (text!(census_more_solutions), more)];
    let solutions =
        text!(census_solutions, count = Text::count(census.bars[census.chosen()].solutions));
    let stepper = stepper(text!(census_bar), solutions, steps, change);
    let net = |block: usize| {
        let mut picture = net(&puzzle, block, None);
        picture.shapes.retain(|shape| shape.button.is_none());
        svg(&picture)
    };
    let nets: Html = (0..puzzle.tower.height()).map(net).collect();
    let description = words(describe_cubes(&puzzle));
    let play =
        Button::new(text!(census_play), sending(open, puzzle)).icon(Icon::PLAY).class("primary");
    html! {
        <>
            { group("row", text!(census_example), html! { <>{ stepper }{ play.view() }</> }) }
            { note("like", census.about_chosen()) }
            <div class="cubes" role="img" aria-label={description}>{ nets }</div>
        </>
    }
}
