//! The help sheet: what the modes are for, and the keys.

use yew::prelude::*;

use super::keys::{Keys, key_row};

const MODES: [(&str, &str); 4] = [
    ("Play", "Solve it by hand. Hint helps a little, and then more."),
    ("Solve", "See every solution, and watch one being built."),
    ("Learn", "Work through the mathematics, a step at a time."),
    ("Edit", "Enter a puzzle that you own, or make a new one."),
];

const ANY_PLAY: &Keys = &[("H", "hint"), ("Z Y", "undo, redo")];

const ELSEWHERE: &Keys = &[
    ("← →", "step back or on, in Solve and Learn"),
    ("PgDn PgUp", "a clicker’s step on and back"),
    ("Space", "play or pause an animation"),
    ("↑ ↓", "choose from Solve’s list"),
    ("Ctrl+Z", "undo an edit"),
    ("Q", "show the link as a QR code"),
    ("B", "blank the screen, in Present"),
    ("?", "this sheet"),
];

/// `play` has the keys of the family on show.
pub fn help(play: &Keys) -> Html {
    let mode = |(name, use_): (&'static str, &'static str)| html! { <><dt>{ name }</dt><dd>{ use_ }</dd></> };
    let keys = |title: &'static str, keys: &Keys| {
        html! { <div><h3>{ title }</h3><dl>{ for keys.iter().map(key_row) }</dl></div> }
    };
    html! {
        <div class="help">
            <dl>{ for MODES.map(mode) }</dl>
            <p>{ "Press the puzzle’s title to choose another, or another family of puzzles. The address always holds what you see, so you can bookmark it or send it on." }</p>
            <div class="shortcuts">{ keys("Keys in Play", &[play, ANY_PLAY].concat()) }{ keys("Other keys", ELSEWHERE) }</div>
            <p><a href="about.html">{ "About Tantalizer, with its sources and credits" }</a></p>
        </div>
    }
}
