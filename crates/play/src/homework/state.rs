//! All that a teacher has typed or made. It outlasts the dialog that shows it.

use std::rc::Rc;

use tantalizer_api::Status;
use tantalizer_api::homework::{Answer, Request};
use tantalizer_notation::homework::Set;
use tantalizer_notation::link::Assignment;
use tantalizer_words::{Text, text};

use super::draft::{Change, Draft};
use super::open_set::{Mail, OpenSet, Page};
use crate::store::{HANDED_IN, SETS, Store};
use crate::{OpeningFile, TextFile};

/// Something that a teacher does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Opens the dialog. Until then no set is loaded.
    Begin,
    /// Changes the new set.
    Draft(Change),
    /// Starts to make it. Its id is the first free one from this random number on.
    Make(u32),
    /// Opens a class list or a set, or says why a file could not be read or saved.
    File(Result<TextFile, Text>),
    /// Says whether a file is to replace the class list.
    Replace(bool),
    /// Opens the set with this id, or else the form for a new one.
    Open(Option<u32>),
    /// Turns to a page of the open set.
    Page(Page),
    /// Replaces what has been handed in for it.
    Paste(String),
    /// Adds saved mails to that, or says why they gave nothing.
    Mails(Vec<Result<Mail, Text>>),
    /// Takes its times to the Happy Cubes' study.
    FillStudy,
    /// Asks to remove it, or thinks better of that.
    AskToRemove(bool),
    /// Removes it from this browser.
    Remove,
}

/// The new set, the stored ones, and the one that is open.
#[derive(Clone, Debug, Default)]
pub struct Homework {
    /// The new set.
    pub draft: Draft,
    /// A class list or a set that is being opened.
    pub file: OpeningFile,
    /// The set that is open, if one is.
    pub open: Option<OpenSet>,
    /// Each stored set, with the text that it was read from.
    sets: Vec<(Rc<str>, Rc<Set>)>,
    has_begun: bool,
}

impl Homework {
    /// The id and the label of each stored set. No two labels are alike.
    pub fn sets(&self) -> Vec<(u32, Text)> {
        self.sets.iter().map(|(_, set)| (set.id, self.label(set))).collect()
    }

    /// A set's title, with its size and its id if another has that title too.
    pub fn label(&self, set: &Set) -> Text {
        let title = Text::verbatim(&set.title);
        match self.sets.iter().any(|(_, other)| other.title == set.title && other.id != set.id) {
            true => Text::facts([
                title,
                text!(homework_students, count = set.tasks.len()),
                text!(homework_untitled_set, id = set.id),
            ]),
            false => title,
        }
    }

    /// Responds to an intent.
    pub fn apply(&mut self, intent: Intent, store: &Store) {
        self.has_begun = true;
        if !matches!(intent, Intent::Begin | Intent::Replace(_)) {
            self.file = OpeningFile::None;
        }
        // A paste is of the text that this tab showed, so it goes in before what others have written.
        if let (Intent::Paste(text), Some(open)) = (&intent, &mut self.open)
            && store.read(&format!("{SETS}{}", open.set.id)).is_some()
        {
            open.paste(text.clone(), store);
        }
        self.refresh(store);
        match (intent, &mut self.open) {
            (Intent::Draft(change), _) => self.draft.apply(change),
            (Intent::Make(random), _) => {
                let mut ids =
                    (0..Assignment::SETS).map(|step| random.wrapping_add(step) % Assignment::SETS);
                if let Some(id) = ids.find(|id| store.read(&format!("{SETS}{id}")).is_none()) {
                    self.draft.make(id);
                }
            }
            (Intent::Mails(mails), Some(open)) => open.add_mails(mails, store),
            (Intent::File(file), _) => self.open_file(file, store),
            (Intent::Replace(replace), _) => {
                if let Some(text) = self.file.answer(replace) {
                    self.draft.apply(Change::Text(text));
                }
            }
            (Intent::Open(id), open) => {
                let set = self.sets.iter().find(|(_, set)| Some(set.id) == id);
                *open = set.map(|(_, set)| OpenSet::new(set.clone(), store));
            }
            (Intent::Page(page), Some(open)) => open.page = page,
            (Intent::AskToRemove(asking), Some(open)) => open.is_removing = asking,
            (Intent::Remove, Some(open)) => {
                for prefix in [SETS, HANDED_IN] {
                    store.remove(&format!("{prefix}{}", open.set.id));
                }
                self.refresh(store);
            }
            _ => {}
        }
    }

    /// Takes in what other tabs have stored. A set that this release cannot read is left where it is.
    pub fn refresh(&mut self, store: &Store) {
        if !self.has_begun {
            return;
        }
        let read = |key: &String| {
            let text = store.read(key)?;
            let known = self.sets.iter().find(|it| *it.0 == text).cloned();
            known.or_else(|| Some((text.as_str().into(), Rc::new(Set::read(&text).ok()?))))
        };
        self.sets = store.keys(SETS).iter().filter_map(read).collect();
        tiny_sort::stable::sort_by(&mut self.sets, |a, b| a.1.title.cmp(&b.1.title));
        self.open.take_if(|open| self.sets.iter().all(|(_, set)| set.id != open.set.id));
        if let Some(open) = &mut self.open {
            open.refresh(store);
        }
    }

    /// The work that the worker should be doing now.
    pub fn wanted(&self) -> Vec<Request> {
        self.draft
            .wanted()
            .into_iter()
            .chain(self.open.as_ref().and_then(OpenSet::wanted))
            .collect()
    }

    /// Takes in an answer to that.
    pub fn receive(&mut self, answer: Answer, status: Status, store: &Store) {
        match (answer, &mut self.open) {
            (Answer::ReadList { readings }, _) => self.draft.receive_readings(readings),
            (Answer::Make { puzzles }, _) => {
                if let Some(set) = self.draft.receive_puzzles(puzzles, status) {
                    self.add(Set { title: self.free_title(&set.title), ..set }, store);
                }
            }
            (Answer::FindLinks { hand_ins }, Some(open)) => open.receive_links(hand_ins),
            (_, None) => {}
        }
    }

    fn open_file(&mut self, file: Result<TextFile, Text>, store: &Store) {
        match file.as_ref().ok().filter(|it| Set::is_file(&it.text)).map(|it| Set::read(&it.text)) {
            Some(Ok(set)) => self.add(set, store),
            Some(Err(error)) => self.file = OpeningFile::Failed((&error).into()),
            None => {
                if let Some(text) = self.file.open(file, &self.draft.text) {
                    self.draft.apply(Change::Text(text));
                }
            }
        }
    }

    fn add(&mut self, set: Set, store: &Store) {
        (self.open, self.file) = (Some(OpenSet::new(Rc::new(set), store)), OpeningFile::None);
        self.refresh(store);
    }

    /// A second "Class 9B" becomes "Class 9B (2)", so that its sheets and its files differ too.
    fn free_title(&self, title: &str) -> String {
        let numbered = (2..=self.sets.len() + 1).map(|number| format!("{title} ({number})"));
        let is_free = |title: &String| self.sets.iter().all(|(_, set)| set.title != *title);
        [title.into()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
    }
}
