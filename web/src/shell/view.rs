//! What the shell hands to a family, and what it gets back.

use std::rc::Rc;

use tantalizer_play::store::Kept;
use tantalizer_play::{Cue, Intent};
use tantalizer_words::Text;
use yew::prelude::*;

use super::share::Offer;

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
pub enum DialogKind {
    Picker,
    Menu,
    Teach,
    Talks,
    Share(Offer),
    Help,
    Language,
    HandIn,
    Print,
    PrintSteps,
    Figures,
    Homework,
    StudyResults,
    Save,
    Generate,
    MoreForSets,
    Heap,
    /// With any files that were dropped on the page.
    Import(Vec<web_sys::File>),
}

/// The shell's own state and controls.
pub struct ShellControls {
    /// For the intents that every family has.
    pub send: Callback<Intent>,
    pub cue: Callback<Cue>,
    pub show: Callback<Option<DialogKind>>,
    /// Whether to offer a teacher's controls: not in a frame on another page, nor to a student.
    pub for_teacher: bool,
    pub keep: Callback<()>,
    /// What came of that, until the puzzle changes.
    pub kept: Option<Kept>,
    /// Which panel a phone shows.
    pub tab: usize,
    pub choose_tab: Callback<usize>,
    /// Whether a phone shows the buttons that Play keeps a tap away.
    pub tools_open: bool,
    pub toggle_tools: Callback<()>,
}

/// What the panels of a mode are drawn from: a family's session and intents, in the shell's shell.
pub struct View<'a, S, I> {
    pub session: &'a Shared<S>,
    pub dispatch: &'a Callback<I>,
    pub shell: &'a ShellControls,
}

impl<S, I> std::ops::Deref for View<'_, S, I> {
    type Target = ShellControls;

    fn deref(&self) -> &ShellControls {
        self.shell
    }
}

/// The panels of a mode with their names, and what goes over and under them.
pub struct Layout {
    pub class: &'static str,
    /// What a phone calls the panels that it shows one at a time, each with its number.
    pub tabs: Vec<(usize, Text)>,
    pub toolbar: Html,
    pub panels: Html,
    pub footer: Html,
}
