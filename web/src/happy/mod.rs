//! The screens of Happy Cubes.

mod edit;
mod generate;
mod learn;
mod play;
mod print;
mod sight;
mod solve;
mod study;

use tantalizer_notation::happy::Puzzle;
use tantalizer_notation::link::Mode;
use tantalizer_play::Cue;
use tantalizer_play::happy::study::Change;
use tantalizer_play::happy::{Figure, Intent, Session, measures};
use tantalizer_scene::happy::pieces;
use yew::prelude::*;

pub use self::play::play_keys;
use crate::shell::edit::preview_pieces;
use crate::shell::keys::clicker;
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

pub fn intent(session: &Session, presenting: bool, key: &str) -> Option<tantalizer_play::Intent> {
    let in_study = session.mode() == Mode::Learn && session.figure() == Some(Figure::Study);
    let page = clicker(key).filter(|_| in_study).and_then(|on| session.study.next_page(on));
    let own = match session.mode() {
        _ if page.is_some() => page.map(|page| Intent::Study(Change::Page(page))),
        Mode::Play => play::for_key(key).map(Intent::Play),
        Mode::Solve => solve::for_key(session, key).map(Intent::Browse),
        Mode::Learn if key == " " && !presenting && session.figure() == Some(Figure::Tree) => {
            return Some(tantalizer_play::Intent::Cue(Cue::Toggle));
        }
        Mode::Learn => learn::for_key(session, presenting, key).map(Intent::Learn),
        Mode::Edit => edit::for_key(key).map(Intent::Edit),
    };
    own.map(tantalizer_play::Intent::Happy)
}

pub fn sheet(session: &Shared, sheet: &Sheet, conclude: Callback<Intent>) -> Html {
    match sheet {
        Sheet::Generate => {
            html! { <generate::Generate side={session.puzzle().side()} {conclude} /> }
        }
        _ => html! { <print::Print session={session.clone()} /> },
    }
}

pub fn preview(puzzle: &Puzzle) -> Html {
    preview_pieces(puzzle.size(), puzzle.set().err(), &pieces(puzzle))
}

/// How hard the cube is, once that is known.
fn indicators(session: &Session) -> Html {
    let row = |(name, value): (&'static str, String)| html! { <div><dt>{ name }</dt><dd>{ value }</dd></div> };
    let rows = session.analysis.iter().flat_map(|analysis| measures(&analysis.indicators));
    let title = session
        .analysis
        .as_ref()
        .map(|_| html! { <h3 class="measures-title">{ "How hard is it?" }</h3> });
    html! { <>{ title }<dl class="measures">{ for rows.map(row) }</dl></> }
}
