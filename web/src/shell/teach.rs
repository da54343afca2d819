//! The dialog that leads to everything a teacher prepares.

use tantalizer_words::{Text, text};
use yew::prelude::*;

use super::controls::{Button, note, sending};
use super::icon::Icon;
use super::view::DialogKind;

pub fn teach(show: &Callback<Option<DialogKind>>) -> Html {
    let entries = [
        (DialogKind::Talks, Icon::PRESENT, text!(talks), text!(teach_talks_about)),
        (DialogKind::Homework, Icon::HOMEWORK, text!(teach_homework), text!(teach_homework_about)),
        (DialogKind::Figures, Icon::GRAPH, text!(figures), text!(teach_figures_about)),
    ];
    let entry = |(dialog, icon, name, about): (DialogKind, Icon, Text, Text)| {
        let open = Button::new(name, sending(show, Some(dialog))).class("quiet");
        html! { <li>{ icon.view() }{ open.view() }{ note("about", about) }</li> }
    };
    html! { <ul class="teaching">{ for entries.map(entry) }</ul> }
}
