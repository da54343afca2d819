//! Every game by its number of solutions, beside an example from the chosen bar.

use std::rc::Rc;

use tantalizer_notation::tower::Puzzle;
use tantalizer_play::Spot;
use tantalizer_play::census::{Census, Change, counted};
use tantalizer_scene::census::plot;
use tantalizer_scene::tower::net;
use tantalizer_scene::{Picture, Vec2};
use yew::prelude::*;

use super::stepper;
use crate::shell::canvas::{Canvas, Drawing};
use crate::shell::controls::{Button, group, note, panel, sending};
use crate::shell::icon::Icon;
use crate::shell::picture::svg;
use crate::shell::view::Shared;

const KEY: &str = "Each line is ten times the last. A number that no game has gets no bar.";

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
    let bars = html! { <><Canvas<Plot> {drawing} {press} />{ note("about", KEY) }</> };
    let example = census.example().map(|puzzle| example(census, puzzle, change, open));
    vec![
        panel("figure", true, "Games, by number of solutions", Html::default(), bars),
        panel("example", true, "An example", Html::default(), example.unwrap_or_default()),
    ]
}

fn example(
    census: &Census,
    puzzle: Puzzle,
    change: &Callback<Change>,
    open: &Callback<Puzzle>,
) -> Html {
    let chosen = census.chosen();
    let to = |at: usize| census.bars.get(at).map(|bar| Change::Bar(bar.solutions));
    let steps = [
        ("Fewer solutions", chosen.checked_sub(1).and_then(to)),
        ("More solutions", to(chosen + 1)),
    ];
    let solutions = counted(census.bars[chosen].solutions, "solution");
    let net = |block: usize| {
        let mut picture = net(&puzzle, block, None);
        picture.shapes.retain(|shape| shape.button.is_none());
        svg(&picture)
    };
    let nets: Html = (0..puzzle.tower.height()).map(net).collect();
    let cube = |faces: &Vec<usize>| faces.iter().map(|&it| &*puzzle.colours[it].symbol).collect();
    let cubes = puzzle.tower.blocks().iter().map(cube).collect::<Vec<String>>().join(", ");
    let play = Button::new("Play it", sending(open, puzzle)).icon(Icon::PLAY).class("primary");
    html! {
        <>
            { group("row", "The example", html! { <>{ stepper("Bar", &solutions, steps, change) }{ play.view() }</> }) }
            { note("like", census.about_chosen()) }
            <div class="cubes" role="img" aria-label={format!("Its cubes: {cubes}")}>{ nets }</div>
        </>
    }
}
