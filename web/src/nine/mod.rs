//! The screens of the nine-colour family.

mod edit;
mod learn;
mod play;
mod solve;
mod table;

use std::rc::Rc;

use tantalizer_notation::link::Mode;
use tantalizer_notation::nine::Puzzle;
use tantalizer_play::Spot;
use tantalizer_play::nine::{Browse, Intent, Learn, Session};
use tantalizer_scene::nine::{self as scene, print};
use tantalizer_scene::{Picture, Vec2};
use yew::prelude::*;

pub use self::play::play_keys;
use crate::shell::canvas::{Canvas, Drawing};
use crate::shell::controls::note;
use crate::shell::edit::{preview_pieces, simple_generator};
use crate::shell::keys::{clicker, digit};
use crate::shell::print::{self as printing, Printer};
use crate::shell::view::{self, Layout, Sheet};

type Shared = view::Shared<Session>;
type View<'a> = view::View<'a, Session, Intent>;

pub fn layout(view: &View) -> Layout {
    match view.session.mode() {
        Mode::Play => play::layout(view),
        Mode::Solve => solve::layout(view),
        Mode::Learn => learn::layout(view),
        Mode::Edit => edit::layout(view),
    }
}

pub fn intent(session: &Session, key: &str) -> Option<Intent> {
    match (session.mode(), key) {
        (Mode::Play, _) => play::for_key(key).map(Intent::Play),
        (Mode::Learn, _) => {
            clicker(key).map(|on| Intent::Learn(if on { Learn::Next } else { Learn::Back }))
        }
        (Mode::Solve, "arrowup" | "arrowdown") => {
            Some(Intent::Browse(Browse::NextRow(key == "arrowup")))
        }
        (Mode::Solve, _) => None,
        (Mode::Edit, _) => digit(key).map(Intent::Brush),
    }
}

pub fn sheet(session: &Shared, sheet: &Sheet, conclude: &Callback<Intent>) -> Html {
    if *sheet == Sheet::Generate {
        let about =
            "A set from one of the classes that can be solved, with a straight or a bent tricube.";
        return simple_generator(about, &conclude.reform(Intent::Generate));
    }
    let mut sheets = vec![printing::Sheet::new("Stickers", true, session.puzzle(), |it, paper| {
        Ok::<_, String>(print::stickers(it, paper))
    })];
    sheets.extend((!session.hides_answers()).then(|| {
        printing::Sheet::new("Solution", false, &session.0, |it, paper| {
            print::solution(it.puzzle(), it.walkthrough.shown.as_ref(), paper)
        })
    }));
    html! { <Printer sheets={Rc::new(sheets)}>{ Html::default() }</Printer> }
}

pub fn preview(puzzle: &Puzzle) -> Html {
    preview_pieces(puzzle.size(), puzzle.set().err(), &scene::pieces(puzzle))
}

#[derive(PartialEq)]
struct Sight(Shared, scene::View);

impl Drawing for Sight {
    fn draw(&self, size: Vec2, dragged: Vec2) -> Picture {
        self.1.draw(&self.0, size, dragged)
    }

    fn describe(&self) -> Option<tantalizer_words::Text> {
        let puzzle = self.0.puzzle();
        match (self.1, self.0.mode()) {
            (scene::View::Graph, _) => {
                let pieces: Vec<String> =
                    (0..tantalizer::nine::PIECES).map(|it| puzzle.piece_name(it)).collect();
                Some(format!("The colour graph of {}.", pieces.join(", ")).into())
            }
            (_, Mode::Solve) => {
                let colours = self.0.walkthrough.shown.as_ref()?.colours(&self.0.set()?);
                let symbols: Vec<&str> = colours
                    .iter()
                    .flatten()
                    .map(|&it| puzzle.colours[it].symbol.as_str())
                    .collect();
                let rows: Vec<String> = symbols.chunks(3).map(|row| row.join(" ")).collect();
                Some(
                    format!("The cube, row by row from the bottom layer: {}.", rows.join(", "))
                        .into(),
                )
            }
            _ => None,
        }
    }

    fn cursor(&self) -> Option<Spot> {
        self.0.game.cursor.map(Spot::Cell)
    }

    fn turns(&self) -> bool {
        self.1 == scene::View::Main && self.0.mode() != Mode::Edit
    }
}

fn canvas(view: &View, which: scene::View, press: Option<Callback<Spot>>) -> Html {
    html! { <Canvas<Sight> drawing={Sight(view.session.clone(), which)} {press} /> }
}

/// The colour graph, under a line on how to read it.
fn graph(view: &View) -> Html {
    let legend = "Each line is a dicube. The dashed ones are the tricube.";
    html! { <>{ note("about", legend) }{ canvas(view, scene::View::Graph, None) }</> }
}
