//! The screens of the digit cube.

mod builder;
mod edit;
mod learn;
mod picture;
mod play;
mod riddle;
mod solve;

use std::rc::Rc;

use tantalizer::digit::{Cube, Twist};
use tantalizer_notation::digit::Puzzle;
use tantalizer_notation::link::Mode;
use tantalizer_play::digit::{Intent, Learn, Session};
use tantalizer_scene::digit::print;
use tantalizer_words::{Text, digit as wording, text};
use yew::prelude::*;

pub use self::play::play_keys;
use crate::shell::controls::{Button, note, words};
use crate::shell::edit::simple_generator;
use crate::shell::icon::Icon;
use crate::shell::keys::clicker;
use crate::shell::print::{self as printing, Printer};
use crate::shell::view::{self, DialogKind, Layout};

type Shared = view::Shared<Session>;
type View<'a> = view::View<'a, Session, Intent>;

fn twist_icon(twist: Twist) -> Icon {
    Icon(match twist {
        Twist::Left => "M19 12H5m6-6-6 6 6 6",
        Twist::Right => "M5 12h14m-6-6 6 6-6 6",
        Twist::Top => "M12 19V5m-6 6 6-6 6 6",
        Twist::Bottom => "M12 5v14m-6-6 6 6 6-6",
    })
}

fn twist_button(twist: Twist, action: Callback<()>) -> Button {
    Button::new(wording::twist(twist), action).icon(twist_icon(twist)).class("iconic")
}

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
            Some(Intent::Choose(session.walkthrough.row().map_or(0, |row| row.saturating_sub(1))))
        }
        (Mode::Solve, "arrowdown") => {
            Some(Intent::Choose(session.walkthrough.row().map_or(0, |row| row + 1)))
        }
        (Mode::Solve | Mode::Edit, _) => None,
    }
}

pub fn dialog(session: &Shared, dialog: &DialogKind, conclude: &Callback<Intent>) -> Html {
    if *dialog == DialogKind::Generate {
        return simple_generator(text!(digit_generate_about), &conclude.reform(Intent::Generate));
    }
    let mut sheets = vec![printing::Sheet::new(
        text!(digit_print_blank),
        true,
        session.puzzle(),
        |it, paper| Ok::<_, Text>(print::riddle(it, Cube::default(), paper)),
    )];
    sheets.extend((*session.game.position() != Cube::default()).then(|| {
        printing::Sheet::new(text!(digit_print_mine), false, &session.0, |it, paper| {
            Ok::<_, Text>(print::riddle(it.puzzle(), *it.game.position(), paper))
        })
    }));
    sheets.extend((!session.hides_answers()).then(|| {
        printing::Sheet::new(text!(digit_print_solution), false, &session.0, |it, paper| {
            print::solution(it.puzzle(), it.walkthrough.run.as_ref().map(|run| run.cube), paper)
        })
    }));
    html! { <Printer sheets={Rc::new(sheets)}>{ Html::default() }</Printer> }
}

pub fn preview(puzzle: &Puzzle) -> Html {
    let lines = puzzle.riddle.lines().iter().map(|line| note("", wording::line(line)));
    html! { <><h3>{ words(text!(digit_preview, size = wording::size(puzzle))) }</h3>{ for lines }</> }
}
