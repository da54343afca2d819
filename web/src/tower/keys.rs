//! The keyboard.

use tantalizer_notation::link::Mode;
use tantalizer_play::tower::{Browse, Intent, Play, Turn};

use crate::shell::transport::cue_for;

/// The keys of Play, as the page lists them.
pub const PLAY_KEYS: [(&str, &str); 6] = [
    ("Arrows", "turn the block"),
    ("W S", "pick a block, or 1 to 9"),
    ("X", "swap, then X again"),
    ("A D", "turn the whole tower"),
    ("H", "hint"),
    ("Z Y", "undo, redo"),
];

/// What a key means, in the names of [`on_shortcut`](crate::browser::on_shortcut).
pub fn intent(mode: Mode, key: &str) -> Option<Intent> {
    match (mode, key) {
        (Mode::Play | Mode::Learn, _) => play(key).map(Intent::Play),
        (Mode::Solve, "arrowup" | "arrowdown") => {
            Some(Intent::Browse(Browse::NextRow { up: key == "arrowup" }))
        }
        (Mode::Solve, _) => cue_for(key).map(|cue| Intent::Browse(Browse::Cue(cue))),
        (Mode::Edit, "ctrl+z") => Some(Intent::UndoEdit),
        (Mode::Edit, "ctrl+y" | "ctrl+shift+z") => Some(Intent::RedoEdit),
        (Mode::Edit, _) => digit(key).map(Intent::Brush),
    }
}

/// How far a key turns the whole tower.
pub fn orbit(key: &str) -> Option<f32> {
    match key {
        "a" => Some(-1.0),
        "d" => Some(1.0),
        _ => None,
    }
}

fn play(key: &str) -> Option<Play> {
    Some(match key {
        "arrowleft" => Play::Turn(Turn::Left),
        "arrowright" => Play::Turn(Turn::Right),
        "arrowup" => Play::Turn(Turn::Up),
        "arrowdown" => Play::Turn(Turn::Down),
        "w" | "pageup" => Play::SelectNext { up: true },
        "s" | "pagedown" => Play::SelectNext { up: false },
        "x" => Play::Swap,
        "h" => Play::Hint,
        "z" | "ctrl+z" => Play::Undo,
        "y" | "ctrl+y" | "ctrl+shift+z" => Play::Redo,
        _ => Play::Select(digit(key)?),
    })
}

/// The keys 1 to 9, counted from 0. Some keyboards need Shift for them.
fn digit(key: &str) -> Option<usize> {
    key.trim_start_matches("shift+").parse::<usize>().ok()?.checked_sub(1)
}
