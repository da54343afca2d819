//! The Play mode: the shape, beside the tray.

use tantalizer::happy::Pose;
use tantalizer_play::build::{Intent, PictureKind, Play, TRAY};
use tantalizer_words::{Text, text};
use yew::prelude::*;

use super::View;
use crate::happy::{FLIP, TAKE_OFF, TURN};
use crate::shell::canvas::Canvas;
use crate::shell::controls::{Button, buttons, panel, sending, switch};
use crate::shell::icon::Icon;
use crate::shell::keys::{Keys, arrow};
use crate::shell::play::{PlayScreen, hint_button};
use crate::shell::session_drawing::{SessionDrawing, canvas};
use crate::shell::view::Layout;

/// So many pieces fit a small tray, which leaves a phone more room for the shape.
const FEW: usize = 12;

pub fn play_keys() -> Keys {
    vec![
        (Text::verbatim("← →"), text!(box_key_face)),
        (Text::verbatim("N"), text!(box_key_next)),
        (text!(box_key_up_down_enter), text!(box_key_piece)),
        (Text::verbatim("T F"), text!(happy_key_turn)),
        (text!(happy_key_delete), text!(happy_key_take_off)),
    ]
}

pub fn layout(view: &View) -> Layout {
    let (session, play) = (view.session, view.dispatch.reform(Intent::Play));
    let (game, puzzle) = (&session.game, session.puzzle());
    let has_piece = game.chosen().is_some();
    let button = |label, icon, action| Button::new(label, sending(&play, action)).icon(icon);
    let empty = puzzle.shape.plates().len() - game.position().placements().len();
    let tools = vec![
        button(text!(pieces_turn), TURN, Play::Change(Pose::TURN)).enabled(has_piece),
        button(text!(happy_play_flip), FLIP, Play::Change(Pose::FLIP)).enabled(has_piece),
        button(text!(happy_play_take_off), TAKE_OFF, Play::Remove).enabled(has_piece),
        button(text!(box_play_next_face), Icon::CHEVRON_RIGHT, Play::NextPlate)
            .enabled(empty > usize::from(!has_piece)),
    ];
    let (press, drop) = (play.reform(Play::Take), play.reform(|(from, to)| Play::Drag(from, to)));
    let drawing = SessionDrawing { session: session.clone(), kind: PictureKind::Pieces };
    let tray = html! {
        <>
            <Canvas<SessionDrawing<PictureKind>> {drawing} {press} {drop} />
            { tray_pages(puzzle.piece_count(), game.tray_page, &play.reform(Play::TrayPage)) }
        </>
    };
    let shape = canvas(session, PictureKind::Shape, Some(play.reform(Play::Press)));
    let screen = PlayScreen {
        class: if puzzle.piece_count() <= FEW { "play build few" } else { "play build" },
        panels: html! {
            <>
                { panel("cube", true, text!(box_shape), Html::default(), shape) }
                { panel("flat", true, text!(pieces_loose), Html::default(), tray) }
            </>
        },
        tools: buttons("row", text!(pieces_tools), tools),
        tools_opener: None,
        offers: hint_button(view).into_iter().collect(),
        wrong: false,
        explain: (text!(box_play_explain), sending(view.dispatch, Intent::Explain)),
    };
    screen.layout(view)
}

fn tray_pages(pieces: usize, page: usize, show: &Callback<usize>) -> Option<Html> {
    let name = |page: usize| {
        (page, text!(box_tray_page, first = page * TRAY + 1, last = pieces.min((page + 1) * TRAY)))
    };
    let pages: Vec<_> = (0..pieces.div_ceil(TRAY)).map(name).collect();
    (pages.len() > 1).then(|| switch(text!(box_tray_pages), &pages, &page, show))
}

pub fn for_key(key: &str) -> Option<Play> {
    Some(match key {
        "n" => Play::NextPlate,
        "t" => Play::Change(Pose::TURN),
        "f" => Play::Change(Pose::FLIP),
        "delete" | "backspace" => Play::Remove,
        _ => arrow(key).map(|(plates, pieces)| Play::Cursor(plates, pieces))?,
    })
}
