//! What Solve has in the families that are built from loose pieces.

use std::rc::Rc;

use tantalizer_words::{Text, text};
use yew::prelude::*;

use super::controls::{Button, note};
use super::icon::Icon;
use super::list::{List, Row, Rows};

/// A solution in [`numbered`]. Its `summary` is for screen readers.
pub fn numbered_row(index: usize, summary: Text, tag: Option<Html>) -> Row {
    Row { name: Text::from(index + 1), tag, summary }
}

/// What the chosen solution is like, over a square for each solution.
pub fn numbered(
    about: Option<Text>,
    list: Option<(Rc<dyn Rows>, Option<usize>)>,
    choose: Callback<usize>,
) -> Html {
    let list = list.map(
        |(rows, chosen)| html! { <div class="squares"><List {rows} {chosen} {choose} /></div> },
    );
    html! { <>{ about.map(|it| note("chosen", it)) }{ list }</> }
}

/// The button that holds the pieces apart.
pub fn explode_button(is_on: bool, toggle: Callback<()>) -> Html {
    Button::new(text!(pieces_explode), toggle)
        .icon(Icon::SPREAD)
        .class("quiet terse")
        .pressed(is_on)
        .view()
}
