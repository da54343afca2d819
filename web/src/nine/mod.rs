//! The screens of the nine-colour family.

mod drawing;
mod edit;
mod learn;
mod play;
mod solve;
mod table;

use std::rc::Rc;

use tantalizer_notation::link::Mode;
use tantalizer_notation::nine::Puzzle;
use tantalizer_play::nine::{Browse, Intent, Learn, Session};
use tantalizer_scene::nine::{pieces, print};
use tantalizer_words::nine::{checked_set, size};
use tantalizer_words::{Text, text};
use yew::prelude::*;

pub use self::play::play_keys;
use crate::shell::edit::{preview_pieces, simple_generator};
use crate::shell::keys::{clicker, digit};
use crate::shell::print::{self as printing, Printer};
use crate::shell::view::{self, DialogKind, Layout};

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
        (Mode::Solve, "arrowup") => Some(Intent::Browse(Browse::RowAbove)),
        (Mode::Solve, "arrowdown") => Some(Intent::Browse(Browse::RowBelow)),
        (Mode::Solve, _) => None,
        (Mode::Edit, _) => digit(key).map(Intent::Brush),
    }
}

pub fn dialog(session: &Shared, dialog: &DialogKind, conclude: &Callback<Intent>) -> Html {
    if *dialog == DialogKind::Generate {
        return simple_generator(text!(nine_generate_about), &conclude.reform(Intent::Generate));
    }
    let stickers =
        printing::Sheet::new(text!(nine_sheet_stickers), true, session.puzzle(), |it, paper| {
            Ok::<_, Text>(print::stickers(it, paper))
        });
    let solution =
        printing::Sheet::new(text!(pieces_sheet_solution), false, &session.0, |it, paper| {
            it.solution_to_print().map(|board| print::solution(it.puzzle(), board, paper))
        });
    let sheets = if session.hides_answers() { vec![stickers] } else { vec![stickers, solution] };
    html! { <Printer sheets={Rc::new(sheets)}>{ Html::default() }</Printer> }
}

pub fn preview(puzzle: &Puzzle) -> Html {
    preview_pieces(size(puzzle), checked_set(puzzle).err(), &pieces(puzzle))
}
