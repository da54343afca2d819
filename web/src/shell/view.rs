//! What the shell hands to a family, and what it gets back.

use std::rc::Rc;

use yew::prelude::*;

use super::controls::{Button, group, sending};
use super::icon::Icon;
use super::share::Offer;
use tantalizer_play::Sentence;

/// A session as a property. It is copied when it changes, so its address tells whether it has.
pub struct Shared<S>(pub Rc<S>);

impl<S> Clone for Shared<S> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<S> PartialEq for Shared<S> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<S> std::ops::Deref for Shared<S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.0
    }
}

/// A dialog.
#[derive(Clone, PartialEq)]
pub enum Sheet {
    Picker,
    Share(Offer),
    Help,
    HandIn,
    Print,
    Homework,
    Save,
    Generate,
    /// With a file that was dropped on the page.
    Import(Option<web_sys::File>),
}

/// Whether the puzzle has just been put in "My puzzles".
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kept {
    NotYet,
    Done,
    Refused,
}

/// The shell's own state and controls.
pub struct Frame {
    pub show: Callback<Option<Sheet>>,
    pub keep: Callback<()>,
    pub kept: Kept,
    /// Which panel a phone shows.
    pub tab: usize,
}

/// What the panels of a mode are drawn from: a family's session and intents, in the shell's frame.
pub struct View<'a, S, I> {
    pub session: &'a Shared<S>,
    pub dispatch: &'a Callback<I>,
    pub frame: &'a Frame,
}

impl<S, I> std::ops::Deref for View<'_, S, I> {
    type Target = Frame;

    fn deref(&self) -> &Frame {
        self.frame
    }
}

/// The panels of a mode with their names, and what goes over and under them.
pub struct Layout {
    pub class: &'static str,
    pub tabs: &'static [(usize, &'static str)],
    pub toolbar: Html,
    pub panels: Html,
    pub footer: Html,
}

impl Frame {
    /// What goes under Edit. Undo and redo each come with whether they can be done.
    pub fn edit_footer(
        &self,
        undo: (Callback<()>, bool),
        redo: (Callback<()>, bool),
        caption: Sentence,
    ) -> Html {
        let sheet = |label, icon, sheet| {
            Button::new(label, sending(&self.show, Some(sheet))).icon(icon).class("terse")
        };
        let buttons = [
            Button::new("Undo", undo.0).icon(Icon::UNDO).class("iconic").enabled(undo.1),
            Button::new("Redo", redo.0).icon(Icon::REDO).class("iconic").enabled(redo.1),
            sheet("New puzzle", Icon::DICE, Sheet::Generate),
            sheet("Import", Icon::IMPORT, Sheet::Import(None)),
            sheet("Save", Icon::SAVE, Sheet::Save),
            Button::new("Keep", self.keep.clone()).icon(Icon::KEEP).class("terse"),
        ];
        let sentence = match self.kept {
            Kept::NotYet => caption,
            Kept::Done => {
                Sentence::headed("Kept in My puzzles.").say(" Find it under the puzzle’s title.")
            }
            Kept::Refused => Sentence::headed("This browser will not keep puzzles.")
                .say(" Share the link, or save a file."),
        };
        let buttons = group("row", "The puzzle", buttons.into_iter().map(Button::view).collect());
        html! { <>{ buttons }{ super::controls::caption(&sentence) }</> }
    }
}
