//! What Edit has in every family.

use tantalizer_notation::MAX_TITLE;
use tantalizer_play::{Intent, Sentence};
use tantalizer_scene::Picture;
use yew::prelude::*;

use super::controls::{self, Button, buttons, field, note, sending};
use super::icon::Icon;
use super::picture::svg;
use super::view::{Frame, Kept, Sheet};
use crate::browser;

/// What goes under Edit.
pub fn footer(frame: &Frame, (can_undo, can_redo): (bool, bool), caption: Sentence) -> Html {
    let step = |label, icon, intent| {
        Button::new(label, sending(&frame.send, intent)).icon(icon).class("iconic")
    };
    let sheet = |label, icon, sheet| {
        Button::new(label, sending(&frame.show, Some(sheet))).icon(icon).class("terse")
    };
    let tools = vec![
        step("Undo", Icon::UNDO, Intent::UndoEdit).enabled(can_undo),
        step("Redo", Icon::REDO, Intent::RedoEdit).enabled(can_redo),
        sheet("New puzzle", Icon::DICE, Sheet::Generate),
        sheet("Import", Icon::IMPORT, Sheet::Import(None)),
        sheet("Save", Icon::SAVE, Sheet::Save),
        Button::new("Keep", frame.keep.clone()).icon(Icon::KEEP).class("terse"),
    ];
    let sentence = match frame.kept {
        Kept::NotYet => caption,
        Kept::Done => {
            Sentence::headed("Kept in My puzzles.").say(" Find it under the puzzle’s title.")
        }
        Kept::Refused => Sentence::headed("This browser will not keep puzzles.")
            .say(" Share the link, or save a file."),
    };
    html! { <>{ buttons("row", "The puzzle", tools) }{ controls::caption(&sentence) }</> }
}

/// The field for a puzzle's title.
pub fn title_field(title: &str, rename: Callback<String>) -> Html {
    field("Title", "text", title, MAX_TITLE, rename)
}

/// The button that makes a puzzle.
pub fn make_button(make: Callback<()>) -> Button {
    Button::new("Make it", make).icon(Icon::DICE).class("primary")
}

/// The form for a new puzzle that needs nothing but a seed.
pub fn simple_generator(about: &'static str, generate: &Callback<u64>) -> Html {
    let make = make_button(generate.reform(|()| browser::random_seed()));
    html! { <>{ note("", about) }<div class="row">{ make.view() }</div></> }
}

/// Pieces as they were read from text, with any rule that they break.
pub fn preview_pieces(size: String, broken: Option<String>, pieces: &Picture) -> Html {
    let broken = broken.map(|rule| note("error", format!("{rule} You can mend it in Edit.")));
    html! { <><h3>{ size }</h3>{ broken }{ svg(pieces) }</> }
}
