//! The keys that mean the same in every family, and how keys are listed.

use tantalizer_notation::link::Mode;
use tantalizer_play::{Cue, Intent};
use yew::prelude::*;

/// Keys, with spaces between them, and what they do.
pub type Keys = [(&'static str, &'static str)];

/// What a key means in Solve or Edit, whatever the family.
pub fn intent(mode: Mode, presenting: bool, key: &str) -> Option<Intent> {
    match (mode, key) {
        (Mode::Solve, _) if presenting => {
            clicker(key).map(|on| Intent::Cue(if on { Cue::Next } else { Cue::Back }))
        }
        (Mode::Solve, _) => cue_for(key).map(Intent::Cue),
        (Mode::Edit, "ctrl+z") => Some(Intent::UndoEdit),
        (Mode::Edit, "ctrl+y" | "ctrl+shift+z") => Some(Intent::RedoEdit),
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
pub fn key_row(&(keys, effect): &(&'static str, &'static str)) -> Html {
    let keys = keys.split(' ').map(|key| html! { <kbd>{ key }</kbd> });
    html! { <div><dt>{ for keys }</dt><dd>{ effect }</dd></div> }
}

/// What goes at the foot of the panel that these keys work. The help sheet has the others.
/// The class `line` sets them side by side.
pub fn key_list(class: &'static str, keys: &Keys) -> Html {
    html! { <dl {class}>{ for keys.iter().chain(&[("?", "more keys")]).map(key_row) }</dl> }
}
