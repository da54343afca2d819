//! The keys that mean the same in every family, and how keys are listed.

use tantalizer_notation::link::Mode;
use tantalizer_play::{Command, Cue, Intent};
use tantalizer_words::{Text, text};
use yew::prelude::*;

use super::controls::words;

/// Keys, with spaces between them, and what they do.
pub type Keys = Vec<(Text, Text)>;

/// What a key means, whatever the family.
pub fn intent(mode: Mode, presenting: bool, key: &str) -> Option<Intent> {
    match (mode, key) {
        (Mode::Solve, _) if presenting => {
            clicker(key).map(|on| Intent::Cue(if on { Cue::Next } else { Cue::Back }))
        }
        (Mode::Solve, _) => cue_for(key).map(Intent::Cue),
        (_, "ctrl+z") | (Mode::Play | Mode::Learn, "z") => Some(Intent::Command(Command::Undo)),
        (_, "ctrl+y" | "ctrl+shift+z") | (Mode::Play | Mode::Learn, "y") => {
            Some(Intent::Command(Command::Redo))
        }
        (Mode::Play, "h") => Some(Intent::Command(Command::Hint)),
        _ => None,
    }
}

/// Whether a key is one of a clicker's, and if so whether it goes on or back.
pub fn clicker(key: &str) -> Option<bool> {
    match key {
        "pagedown" | "arrowright" | "arrowdown" | " " => Some(true),
        "pageup" | "arrowleft" | "arrowup" | "shift+ " => Some(false),
        _ => None,
    }
}

/// What a key does to an animation.
pub fn cue_for(key: &str) -> Option<Cue> {
    match key {
        " " => Some(Cue::Toggle),
        "arrowright" | "pagedown" => Some(Cue::Next),
        "arrowleft" | "pageup" => Some(Cue::Back),
        _ => None,
    }
}

/// The keys 1 to 9, counted from 0. Some keyboards need Shift for them.
pub fn digit(key: &str) -> Option<usize> {
    key.trim_start_matches("shift+").parse::<usize>().ok()?.checked_sub(1)
}

/// An arrow key, as a step across and a step down.
pub fn arrow(key: &str) -> Option<(i8, i8)> {
    match key {
        "arrowleft" => Some((-1, 0)),
        "arrowright" => Some((1, 0)),
        "arrowup" => Some((0, -1)),
        "arrowdown" => Some((0, 1)),
        _ => None,
    }
}

/// An entry of a `dl`.
pub fn key_row((keys, effect): (Text, Text)) -> Html {
    let keys = keys.to_string();
    let keys = keys.split(' ').map(|key| html! { <kbd>{ key }</kbd> });
    html! { <div><dt>{ for keys }</dt><dd>{ words(effect) }</dd></div> }
}

/// What goes at the foot of the panel that these keys work. The help sheet has the others.
pub fn key_list(keys: Keys) -> Html {
    html! { <dl class="keys line">{ for keys.into_iter().chain([(Text::verbatim("?"), text!(keys_more))]).map(key_row) }</dl> }
}
