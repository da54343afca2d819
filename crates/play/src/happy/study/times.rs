//! The box that holds a class's times.

use tantalizer_api::times::{Answer, Request};
use tantalizer_notation::happy::times::Choice;
use tantalizer_notation::shelf::Shelf;
use tantalizer_words::Text;

use super::catalogue::Catalogue;
use super::class::{Class, Outcome};
use super::measure::Cube;
use crate::store::{Pasted, Store, TIMES};
use crate::{OpeningFile, TextFile};

/// What a teacher does to the table.
#[derive(Clone, Debug, PartialEq)]
pub enum TimesChange {
    /// Replaces it.
    Text(String),
    /// Answers a question on it.
    Choose(Choice),
    /// Opens a file, or says why it could not be read.
    File(Result<TextFile, Text>),
    /// Says whether that file is to replace it.
    Replace(bool),
}

/// A table of times as it was pasted, faults and all, and what was made of it.
#[derive(Clone, Debug)]
pub struct Times {
    /// What it was last read as.
    pub outcome: Outcome,
    /// A file that is being opened.
    pub file: OpeningFile,
    pasted: Pasted,
    /// Whether `outcome` is of an earlier text, or of other puzzles.
    is_unread: bool,
    /// "My puzzles" as `catalogue` has them, once they have been loaded.
    shelf: Option<Shelf>,
    catalogue: Catalogue,
}

impl Default for Times {
    fn default() -> Self {
        Self {
            outcome: Outcome::Blank,
            file: OpeningFile::None,
            pasted: Pasted::new(TIMES),
            is_unread: false,
            shelf: None,
            catalogue: Catalogue::default(),
        }
    }
}

impl Times {
    /// What the box holds.
    pub fn text(&self) -> &str {
        self.pasted.text()
    }

    /// Whether the browser would not keep it.
    pub fn is_unsaved(&self) -> bool {
        self.pasted.is_unsaved()
    }

    /// Whether it has results, or may have when the worker has read it.
    pub fn may_have_results(&self) -> bool {
        self.is_unread || self.class().is_some()
    }

    pub(super) fn class(&self) -> Option<&Class> {
        if let Outcome::Class(class) = &self.outcome { Some(class) } else { None }
    }

    pub(super) fn is_outdated(&self, store: &Store) -> bool {
        self.pasted.is_outdated(store) || self.shelf != Some(store.shelf().unwrap_or_default())
    }

    pub(super) fn refresh(&mut self, store: &Store) {
        let shelf = store.shelf().unwrap_or_default();
        if self.shelf.as_ref() != Some(&shelf) {
            (self.catalogue, self.shelf) = (Catalogue::new(&shelf), Some(shelf));
        }
        self.pasted.refresh(store);
        self.read_again();
    }

    pub(super) fn apply(&mut self, change: TimesChange, store: &Store) {
        let text = match change {
            TimesChange::Text(text) => Some(text),
            TimesChange::Choose(choice) => Some(self.pasted.with_lines(&choice.line())),
            TimesChange::File(file) => self.file.open(file, self.pasted.text()),
            TimesChange::Replace(replace) => self.file.answer(replace),
        };
        if let Some(text) = text {
            self.file = OpeningFile::None;
            self.pasted.set(store, text);
            self.read_again();
        }
    }

    pub(super) fn wanted(&self, current: &Cube) -> Option<Request> {
        self.is_unread.then(|| {
            let titles =
                self.catalogue.titles().chain([current.name.clone()]).filter(|it| !it.is_empty());
            Request { text: self.text().into(), titles: titles.collect() }
        })
    }

    pub(super) fn receive(&mut self, answer: Answer, current: &Cube) {
        (self.outcome, self.is_unread) =
            (Outcome::new(answer, current, &mut self.catalogue), false);
    }

    fn read_again(&mut self) {
        self.is_unread = !self.text().trim().is_empty();
        if !self.is_unread {
            self.outcome = Outcome::Blank;
        }
    }
}
