//! A set that is open: its links, its sheets and its marks.

use std::rc::Rc;

use tantalizer_api::homework::Request;
use tantalizer_notation::homework::Set;
use tantalizer_notation::homework::hand_in::{HandInError, HandIns};
use tantalizer_notation::one_line;
use tantalizer_words::{Text, text};

use super::marking::Marking;
use crate::store::{HANDED_IN, Pasted, SETS, Store};

/// A part of an open set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// Each student's link.
    Links,
    /// Pages to print.
    Sheets,
    /// What has been handed in.
    Marks,
}

/// A saved mail.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mail {
    /// The name of its file.
    pub name: String,
    /// The fragments of its links.
    pub fragments: Vec<String>,
}

/// A set, and what has been handed in for it.
#[derive(Clone, Debug)]
pub struct OpenSet {
    /// The set.
    pub set: Rc<Set>,
    /// The page that shows.
    pub page: Page,
    /// What the paste last came to.
    pub marking: Result<Marking, HandInError>,
    /// Why some of the last files gave nothing.
    pub file_errors: Vec<Text>,
    /// Whether the teacher is being asked if the set should really go.
    pub is_removing: bool,
    pasted: Pasted,
    /// Whether `marking` is of an earlier paste.
    is_unread: bool,
    is_saved: bool,
}

impl OpenSet {
    /// Opens a set, and stores it.
    pub(super) fn new(set: Rc<Set>, store: &Store) -> Self {
        let mut pasted = Pasted::new(format!("{HANDED_IN}{}", set.id));
        let is_unread = pasted.refresh(store);
        Self {
            page: if is_unread { Page::Marks } else { Page::Links },
            marking: Ok(Marking::new(&set, &HandIns::default())),
            file_errors: Vec::new(),
            is_removing: false,
            pasted,
            is_unread,
            is_saved: store.write(&format!("{SETS}{}", set.id), &set.write()),
            set,
        }
    }

    /// What has been pasted to be marked.
    pub fn pasted(&self) -> &str {
        self.pasted.text()
    }

    /// The marks, once they are those of everything that has been pasted or dropped.
    pub fn final_marking(&self) -> Option<&Marking> {
        self.marking.as_ref().ok().filter(|_| !self.is_unread)
    }

    /// What would be lost with the tab, if anything would.
    pub fn warning(&self) -> Option<Text> {
        if self.is_saved {
            self.pasted.is_unsaved().then(|| text!(homework_paste_unsaved))
        } else {
            Some(text!(homework_set_unsaved))
        }
    }

    pub(super) fn paste(&mut self, text: String, store: &Store) {
        self.pasted.set(store, text);
        (self.is_unread, self.file_errors) = (true, Vec::new());
    }

    pub(super) fn refresh(&mut self, store: &Store) {
        self.is_unread |= self.pasted.refresh(store);
    }

    pub(super) fn wanted(&self) -> Option<Request> {
        self.is_unread.then(|| Request::FindLinks { text: self.pasted().into() })
    }

    pub(super) fn receive_links(&mut self, hand_ins: Result<HandIns, HandInError>) {
        (self.marking, self.is_unread) = (hand_ins.map(|it| Marking::new(&self.set, &it)), false);
    }

    /// Only a mail's links are kept, each on a line with the file's name: whole mails would fill the storage.
    pub(super) fn add_mails(&mut self, mails: Vec<Result<Mail, Text>>, store: &Store) {
        let mut lines = Vec::new();
        (self.page, self.file_errors) = (Page::Marks, Vec::new());
        for mail in mails {
            match mail {
                Ok(Mail { name, fragments }) => {
                    lines
                        .extend(fragments.iter().map(|it| format!("{}: …/#{it}", one_line(&name))));
                }
                Err(cause) => self.file_errors.push(cause),
            }
        }
        if !lines.is_empty() {
            self.pasted.set(store, self.pasted.with_lines(&lines.join("\n")));
            self.is_unread = true;
        }
    }
}
