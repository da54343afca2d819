//! The screens of bigger shapes, built from a box of Happy Cube pieces.

mod edit;
mod frame;
mod gallery;
pub mod heap;
mod learn;
pub mod more;
mod play;
mod print;
mod sets;
mod solve;

use tantalizer::happy::Piece;
use tantalizer_notation::build::Puzzle;
use tantalizer_notation::link::Mode;
use tantalizer_play::Spot;
use tantalizer_play::build::{Intent, PictureKind, Session};
use tantalizer_scene::{Picture, Vec2, build as scene};
use tantalizer_words::build_names::{name, size};
use tantalizer_words::happy::square;
use tantalizer_words::{Text, text};
use yew::prelude::*;

pub use self::more::add_to_box_button;
pub use self::play::play_keys;
use crate::shell::controls::{switch, words};
use crate::shell::edit::{preview_pieces, simple_generator};
use crate::shell::keys::clicker;
use crate::shell::session_drawing::DrawSession;
use crate::shell::view::{self, DialogKind, Layout};

type Shared = view::Shared<Session>;
type View<'a> = view::View<'a, Session, Intent>;

impl DrawSession for PictureKind {
    fn draw(self, session: &Session, size: Vec2, dragged: Vec2) -> Picture {
        scene::draw(self, session, size, dragged)
    }

    fn carry(self, session: &Session, picture: &mut Picture, from: Spot, at: Vec2) {
        if (self, session.mode()) == (Self::Pieces, Mode::Play) {
            scene::draw_carried(picture, session, from, at);
        }
    }
}

pub fn layout(view: &View) -> Layout {
    match view.session.mode() {
        Mode::Play => play::layout(view),
        Mode::Solve => solve::layout(view),
        Mode::Learn => learn::layout(view),
        Mode::Edit => edit::layout(view),
    }
}

pub fn intent(session: &Session, presenting: bool, key: &str) -> Option<Intent> {
    match session.mode() {
        Mode::Play => play::for_key(key).map(Intent::Play),
        Mode::Solve => solve::for_key(session, key),
        Mode::Learn => clicker(key).filter(|_| presenting || key != " ").map(Intent::TurnPage),
        Mode::Edit => edit::for_key(session, key).map(Intent::Edit),
    }
}

pub fn dialog(session: &Shared, dialog: &DialogKind, conclude: &Callback<Intent>) -> Html {
    if *dialog != DialogKind::Generate {
        return html! { <print::Print session={session.clone()} /> };
    }
    let sides: Vec<_> = Piece::SIDES.map(|it| (it, square(it))).collect();
    html! {
        <>
            { simple_generator(text!(box_cut_about), &conclude.reform(Intent::Cut)) }
            <h3>{ words(text!(box_other_size)) }</h3>
            { switch(text!(box_other_size), &sides, &session.puzzle().side(), &conclude.reform(Intent::OpenBox)) }
        </>
    }
}

pub fn preview(puzzle: &Puzzle) -> Html {
    let broken = tantalizer_words::build::checked(puzzle).err();
    preview_pieces(Text::facts([name(puzzle), size(puzzle)]), broken, &scene::pieces(puzzle))
}
