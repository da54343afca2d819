//! The screens of the digit cube.

mod edit;
mod learn;
mod play;
mod riddle;
mod solve;
mod stage;

use std::rc::Rc;

use tantalizer::digit::{Cube, Twist};
use tantalizer_notation::digit::Puzzle;
use tantalizer_notation::link::Mode;
use tantalizer_play::digit::{Intent, Learn, Session, tell};
use tantalizer_scene::digit::print;
use yew::prelude::*;

pub use self::play::play_keys;
use crate::shell::controls::note;
use crate::shell::edit::simple_generator;
use crate::shell::icon::Icon;
use crate::shell::keys::clicker;
use crate::shell::print::{self as printing, Printer};
use crate::shell::view::{self, Layout, Sheet};

type Shared = view::Shared<Session>;
type View<'a> = view::View<'a, Session, Intent>;

/// Each twist's label and icon, in the order of [`Twist::ALL`].
const TWISTS: [(&str, Icon); Twist::ALL.len()] = [
    ("Left twist", Icon("M19 12H5m6-6-6 6 6 6")),
    ("Right twist", Icon("M5 12h14m-6-6 6 6-6 6")),
    ("Top twist", Icon("M12 19V5m-6 6 6-6 6 6")),
    ("Bottom twist", Icon("M12 5v14m-6-6 6 6 6-6")),
];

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
        (Mode::Play, _) => play::for_key(key, session.game.check.is_some()).map(Intent::Play),
        (Mode::Learn, _) => {
            clicker(key).map(|on| Intent::Learn(if on { Learn::Next } else { Learn::Back }))
        }
        (Mode::Solve, "arrowup") => {
            Some(Intent::Choose(session.row().map_or(0, |row| row.saturating_sub(1))))
        }
        (Mode::Solve, "arrowdown") => Some(Intent::Choose(session.row().map_or(0, |row| row + 1))),
        (Mode::Solve | Mode::Edit, _) => None,
    }
}

pub fn sheet(session: &Shared, sheet: &Sheet, conclude: &Callback<Intent>) -> Html {
    if *sheet == Sheet::Generate {
        let about = "Three clues and a question, each of three digits. Exactly one cube fits.";
        return simple_generator(about, &conclude.reform(Intent::Generate));
    }
    let mut sheets =
        vec![printing::Sheet::new("Blank net", true, session.puzzle(), |it, paper| {
            Ok::<_, String>(print::riddle(it, Cube::default(), paper))
        })];
    sheets.extend((*session.game.position() != Cube::default()).then(|| {
        printing::Sheet::new("My cube", false, &session.0, |it, paper| {
            Ok::<_, String>(print::riddle(it.puzzle(), *it.game.position(), paper))
        })
    }));
    sheets.extend((!session.hides_answers()).then(|| {
        printing::Sheet::new("Solution", false, &session.0, |it, paper| {
            print::solution(it.puzzle(), it.shown.as_ref().map(|shown| shown.cube), paper)
        })
    }));
    html! { <Printer sheets={Rc::new(sheets)}>{ Html::default() }</Printer> }
}

pub fn preview(puzzle: &Puzzle) -> Html {
    let lines = puzzle.riddle.lines().iter().map(|line| note("", tell(line).to_string()));
    html! { <><h3>{ format!("A digit riddle: {}", puzzle.size()) }</h3>{ for lines }</> }
}
