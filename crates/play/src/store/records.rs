//! Work and edits, which are saved without being asked for, and so must be bounded.
//!
//! A key ends in the puzzle's identity and a number, which tells apart two attempts at one puzzle.

use std::cmp::Reverse;
use std::rc::Rc;

use tantalizer_notation::link::{Assignment, Link, Mode, Task};
use tantalizer_notation::saved::{SavedEdits, SavedWork, changed_at};
use tantalizer_words::{Text, text};

use super::Store;

pub(super) const WORK: &str = "tantalizer.work.1.";
pub(super) const EDITS: &str = "tantalizer.edits.1.";
/// Past either limit the oldest records go. That leaves most of a browser's 5 MB for homework sets.
const MOST_RECORDS: usize = 300;
const MOST_CHARACTERS: usize = 1_000_000;

/// What a session knows of one key.
#[derive(Clone, Debug, Default)]
pub(crate) struct Record {
    pub key: String,
    /// When its work last changed.
    pub changed: u64,
    /// What was last read or written there.
    text: Option<Rc<str>>,
    has_made_room: bool,
}

impl Record {
    pub fn unsaved(key: String) -> Self {
        Self { key, ..Self::default() }
    }

    pub fn loaded(key: &str, text: String, changed: u64) -> Self {
        Self { key: key.into(), changed, text: Some(text.into()), has_made_room: false }
    }

    pub fn is_saved(&self) -> bool {
        self.text.is_some()
    }
}

/// Something to carry on with.
#[derive(Clone, Debug, PartialEq)]
pub struct Recent {
    /// The link that leads back to it.
    pub link: Link,
    /// How far it has got.
    pub progress: Progress,
    changed: u64,
}

/// How far some [`Recent`] work has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The puzzle has been edited.
    Edited,
    /// Its lesson has been begun.
    Learning,
    /// This many moves have been made.
    Playing(usize),
    /// It has been solved.
    Solved,
}

impl Recent {
    /// Such as "Challenge · 12 moves".
    pub fn summary(&self) -> Text {
        let task = match self.link.task() {
            Task::Free => Text::default(),
            Task::Challenge => text!(recent_challenge),
            Task::Homework(Assignment { student, .. }) => text!(recent_homework, student),
        };
        let progress = match self.progress {
            Progress::Edited => text!(recent_edited),
            Progress::Learning => text!(recent_learning),
            Progress::Playing(moves) => text!(play_moves, moves),
            Progress::Solved => text!(recent_solved),
        };
        Text::facts([task, progress])
    }
}

impl Store {
    /// Every game, lesson and edited puzzle, the latest first.
    pub fn recent(&self) -> Vec<Recent> {
        let work = self.read_all(WORK).filter_map(|(_, text)| {
            let SavedWork { changed, link, solved, .. } = SavedWork::read(&text)?;
            let link = Link::open(&link).ok()?;
            let progress = match link.view().mode {
                Mode::Learn => Progress::Learning,
                _ if solved => Progress::Solved,
                _ => Progress::Playing(link.view().moves),
            };
            Some(Recent { link, progress, changed })
        });
        let edits = self.read_all(EDITS).filter_map(|(_, text)| {
            let SavedEdits { changed, versions } = SavedEdits::read(&text)?;
            let mut link = Link::open(&versions.now()?.link).ok()?;
            link.view_mut().mode = Mode::Edit;
            Some(Recent { link, progress: Progress::Edited, changed })
        });
        let mut recent: Vec<Recent> = work.chain(edits).collect();
        tiny_sort::stable::sort_by_key(&mut recent, |it| Reverse(it.changed));
        recent
    }

    pub(crate) fn has_work(&self) -> bool {
        !self.keys(WORK).is_empty()
    }

    pub(crate) fn is_work_on(key: &str, identity: &str) -> bool {
        key.starts_with(&format!("{WORK}{identity}."))
    }

    pub(crate) fn is_edits(key: &str) -> bool {
        key.starts_with(EDITS)
    }

    /// The keys of the attempts at a puzzle, the latest first.
    pub(crate) fn work_keys(&self, identity: &str) -> Vec<String> {
        let mut keys = self.keys(&format!("{WORK}{identity}."));
        keys.sort_by_cached_key(|key| Reverse(self.read(key).and_then(|text| changed_at(&text))));
        keys
    }

    /// The link that the latest attempt at a puzzle was left at.
    pub(crate) fn latest_work(&self, identity: &str) -> Option<Link> {
        let text = self.read(self.work_keys(identity).first()?)?;
        Link::open(&SavedWork::read(&text)?.link).ok()
    }

    /// The key for an attempt that starts from nothing. A record that cannot be read is left alone.
    pub(crate) fn first_work_key(&self, identity: &str) -> String {
        let key = format!("{WORK}{identity}.0");
        if self.read(&key).is_some() { self.new_work_key(identity) } else { key }
    }

    pub(crate) fn new_work_key(&self, identity: &str) -> String {
        self.unused_key(&format!("{WORK}{identity}."))
    }

    pub(crate) fn new_edits_key(&self, identity: &str) -> String {
        self.unused_key(&format!("{EDITS}{identity}."))
    }

    /// The key of the latest edits that led to this puzzle and, if one is given, to this draft.
    pub(crate) fn edits_ending_in(&self, puzzle: &Link, draft: Option<&str>) -> Option<String> {
        let fragment = puzzle.fragment();
        let candidates = self.read_all(EDITS).filter(|(_, text)| text.contains(&fragment));
        let ending_there = candidates.filter_map(|(key, text)| {
            let SavedEdits { changed, versions } = SavedEdits::read(&text)?;
            let now = versions.now()?;
            let same = now.link == fragment && (draft.is_none() || draft == now.draft.as_deref());
            same.then_some((changed, key))
        });
        ending_there.max().map(|(_, key)| key)
    }

    /// What `take` makes of the most recently edited puzzle that it accepts.
    pub(crate) fn latest_edited<T>(&self, take: impl Fn(Link) -> Option<T>) -> Option<T> {
        let taken = self.read_all(EDITS).filter_map(|(_, text)| {
            let SavedEdits { changed, versions } = SavedEdits::read(&text)?;
            Some((changed, take(Link::open(&versions.now()?.link).ok()?)?))
        });
        taken.max_by_key(|it| it.0).map(|it| it.1)
    }

    /// What another tab has written since the record was last read or written.
    pub(crate) fn news(&self, record: &mut Record) -> Option<Rc<str>> {
        let text = self.read(&record.key).filter(|it| Some(&**it) != record.text.as_deref())?;
        Some(record.text.insert(text.into()).clone())
    }

    pub(crate) fn save(&self, record: &mut Record, text: String) {
        self.put(&record.key, &text);
        record.text = Some(text.into());
        if !std::mem::replace(&mut record.has_made_room, true) {
            self.drop_oldest_records(&record.key);
        }
    }

    /// Homework goes only when nothing else is left to go.
    pub(super) fn drop_oldest_records(&self, in_use: &str) {
        let mut all: Vec<(String, String)> =
            self.read_all(WORK).chain(self.read_all(EDITS)).collect();
        let (mut count, mut size) = (all.len(), all.iter().map(|it| it.1.len()).sum::<usize>());
        let is_over = |count: usize, size: usize| count > MOST_RECORDS || size > MOST_CHARACTERS;
        if !is_over(count, size) {
            return;
        }
        let is_homework = |text: &str| {
            let link = SavedWork::read(text).and_then(|it| Link::open(&it.link).ok());
            link.is_some_and(|link| link.task().assignment().is_some())
        };
        all.sort_by_cached_key(|(_, text)| (is_homework(text), changed_at(text)));
        for (key, text) in all.iter().filter(|(key, _)| key != in_use) {
            if is_over(count, size) {
                self.remove(key);
                (count, size) = (count - 1, size - text.len());
            }
        }
    }

    /// Each key that starts so, with its value.
    pub(super) fn read_all(&self, prefix: &str) -> impl Iterator<Item = (String, String)> {
        self.keys(prefix).into_iter().filter_map(|key| self.read(&key).map(|text| (key, text)))
    }
}
