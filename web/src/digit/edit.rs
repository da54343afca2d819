//! The Edit mode: the script as lines of steps and as text, with its solutions.

use tantalizer_play::digit::{Edit, Intent};
use tantalizer_words::{Text, text};
use yew::prelude::*;

use super::View;
use super::builder::Builder;
use super::solve::solutions_panel;
use crate::shell::controls::{note, panel, text_area};
use crate::shell::edit::footer;
use crate::shell::view::Layout;

const EXAMPLE: &str = "ask square: look left look";

pub fn layout(view: &View) -> Layout {
    let (session, puzzle) = (view.session, view.session.puzzle());
    let (editor, dispatch) = (&session.editor, view.dispatch.clone());
    let builder = html! { <Builder puzzle={puzzle.clone()} chosen={editor.chosen(&puzzle.riddle)} {dispatch} /> };
    let typed = view.dispatch.reform(|it| Intent::Edit(Edit::Type(it)));
    let text = text_area(
        text!(digit_edit_text_box),
        Text::verbatim(EXAMPLE),
        &editor.text(puzzle),
        &typed,
    );
    let error = editor.error().map(|it| note("error", it.clone()));
    let text = html! { <>{ text }<div role="status">{ error }</div></> };
    let class = if editor.error().is_some() { "typing wrong" } else { "typing" };
    Layout {
        class: "edit digit paned",
        tabs: vec![
            (0, text!(digit_tab_steps)),
            (1, text!(digit_tab_text)),
            (2, text!(digit_tab_solutions)),
        ],
        toolbar: Html::default(),
        panels: html! {
            <>
                { panel("builder", view.tab == 0, text!(digit_tab_steps), Html::default(), builder) }
                { panel(class, view.tab == 1, text!(digit_tab_text), Html::default(), text) }
                { solutions_panel(view, None, view.dispatch.reform(Intent::Watch)) }
            </>
        },
        footer: footer(view, session.can_undo_and_redo(), session.caption()),
    }
}
