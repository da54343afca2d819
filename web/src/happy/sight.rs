//! The family's pictures, and what a screen reader is told of them.

use std::rc::Rc;

use tantalizer::happy::{Analysis, Assembly, Placement};
use tantalizer_notation::happy::face_name;
use tantalizer_notation::link::Mode;
use tantalizer_play::Spot;
use tantalizer_play::happy::{Figure, Walk};
use tantalizer_scene::happy::{self as scene, View, rim_words};
use tantalizer_scene::{Picture, Vec2};
use yew::prelude::*;

use super::Shared;
use crate::shell::canvas::{Canvas, Drawing};

#[derive(PartialEq)]
pub enum Sight {
    Of(Shared, View),
    /// The tree after a step. It stands apart, so that it is not redrawn as the pieces move.
    Tree(Rc<Analysis>, usize),
}

pub fn canvas(session: &Shared, view: View, press: Option<Callback<Spot>>) -> Html {
    html! { <Canvas<Sight> drawing={Sight::Of(session.clone(), view)} {press} /> }
}

impl Drawing for Sight {
    fn draw(&self, size: Vec2, dragged: Vec2) -> Picture {
        match self {
            Self::Of(session, view) => view.draw(session, size, dragged),
            Self::Tree(analysis, step) => scene::tree(analysis, *step, size),
        }
    }

    fn describe(&self) -> Option<tantalizer_words::Text> {
        let Self::Of(session, view) = self else { return None };
        let set = session.set.as_ref().ok()?;
        let piece =
            |it: Placement| format!("piece {}. {}.", it.piece() + 1, rim_words(set.silhouette(it)));
        let cube = |assembly: Assembly| {
            let faces = assembly
                .placed()
                .map(|(face, on)| format!(" On the {}: {}", face_name(face), piece(on)));
            format!("The cube.{}", faces.collect::<String>())
        };
        let described = match (session.mode(), view) {
            (Mode::Play | Mode::Edit, View::Flat) => None,
            (Mode::Play, View::Cube) => Some(cube(session.game.position().assembly())),
            (Mode::Solve | Mode::Edit, _) => session.walkthrough.shown.map(cube),
            (Mode::Learn, _) => match session.figure()? {
                Figure::Pair([one, other], _) | Figure::Table([one, other]) => Some(format!(
                    "The top edges of two pieces: {} And {}",
                    piece(one),
                    piece(other)
                )),
                Figure::Sums(_) => Some("A bar for the sum of each of the 48 columns.".into()),
                Figure::Start(start) => {
                    Some(format!("The best start is the top edge of {}", piece(start)))
                }
                Figure::Tree => Some(cube(
                    Walk::new(session.analysis.as_ref()?).assembly(session.lesson.timeline.step()),
                )),
                Figure::Matrix(_) | Figure::Poses(_) | Figure::Study => None,
            },
        };
        described.map(Into::into)
    }

    fn cursor(&self) -> Option<Spot> {
        let Self::Of(session, View::Flat) = self else { return None };
        match session.mode() {
            Mode::Play => session.game.cursor.map(|face| Spot::Cell(face as usize)),
            Mode::Edit => session.editor.cursor.map(|cell| Spot::Face(session.editor.piece, cell)),
            _ => None,
        }
    }

    fn turns(&self) -> bool {
        matches!(self, Self::Of(_, View::Cube))
    }

    fn is_scanned(&self) -> bool {
        matches!(self, Self::Of(it, _) if it.mode() == Mode::Learn && matches!(it.figure(), Some(Figure::Table(_))))
    }

    fn spot_at(&self, size: Vec2, at: Vec2) -> Option<Spot> {
        scene::entry_at(size, at).filter(|_| self.is_scanned())
    }

    fn carry(&self, picture: &mut Picture, from: Spot, at: Vec2) {
        match self {
            Self::Of(session, View::Flat) if session.mode() == Mode::Play => {
                scene::draw_carried(picture, session, from, at);
            }
            _ => {}
        }
    }
}
