//! Everything that is stored, as one file. Restoring one adds to the store, and never takes from it.

use tantalizer_notation::backup::{Backup, BackupError};
use tantalizer_notation::build::KeptSets;
use tantalizer_notation::results::Results;
use tantalizer_notation::saved::{SavedEdits, SavedWork, changed_at};
use tantalizer_notation::shelf::Shelf;
use tantalizer_words::{Text, text};

use super::my_box::BOX;
use super::pasted::{self, HANDED_IN, TIMES};
use super::records::{EDITS, WORK};
use super::shelf::SHELF;
use super::talks::TALKS;
use super::wins::RESULTS;
use super::{PREFIX, Store};

/// What restoring a backup did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// How many keys were added, or added to.
    pub added: usize,
    /// How many of those the browser would not keep.
    pub refused: usize,
}

impl From<Restored> for Text {
    fn from(restored: Restored) -> Self {
        match restored {
            Restored { added: 0, .. } => text!(backup_nothing_new),
            Restored { refused: 0, .. } => text!(backup_restored),
            Restored { .. } => text!(backup_restored_for_now),
        }
    }
}

impl Store {
    /// The text of a backup file.
    pub fn backup(&self) -> String {
        Backup { items: self.read_all(PREFIX).collect() }.write()
    }

    /// Adds what a backup file holds.
    pub fn restore(&self, file: &[u8]) -> Result<Restored, BackupError> {
        let mut restored = Restored::default();
        for (key, theirs) in
            Backup::read(file)?.items.into_iter().filter(|it| it.0.starts_with(PREFIX))
        {
            let (key, merged) = match self.read(&key) {
                // Neither of two versions of a talk holds the other, so both are kept.
                Some(ours) if key.starts_with(TALKS) && ours != theirs => {
                    (self.key_for_talk(&theirs), theirs)
                }
                Some(ours) => merge(key, ours, theirs),
                None => (key, theirs),
            };
            if self.read(&key).as_ref() != Some(&merged) {
                restored.added += 1;
                restored.refused += usize::from(!self.write(&key, &merged));
            }
        }
        self.drop_oldest_records("");
        Ok(restored)
    }
}

/// What to write, and where, when the store and the backup both have a key.
fn merge(key: String, ours: String, theirs: String) -> (String, String) {
    if key.starts_with(WORK) || key.starts_with(EDITS) {
        return merge_records(key, ours, theirs);
    }
    let merged = if key == SHELF {
        Shelf::read(&ours)
            .zip(Shelf::read(&theirs))
            .map_or(ours, |(ours, theirs)| ours.with_all_of(theirs).write())
    } else if key == BOX {
        KeptSets::read(&ours).with_all_of(KeptSets::read(&theirs)).write()
    } else if key == RESULTS {
        Results::read(&ours)
            .zip(Results::read(&theirs))
            .map_or(ours, |(ours, theirs)| ours.with_all_of(theirs).write())
    } else if key.starts_with(HANDED_IN) || key == TIMES {
        pasted::merge("", &ours, &theirs)
    } else {
        ours
    };
    (key, merged)
}

/// The later of two records if it went on from the other, and otherwise both.
fn merge_records(key: String, ours: String, theirs: String) -> (String, String) {
    let went_on_from = |later: &str, earlier: &str| {
        let work = SavedWork::read(later).zip(SavedWork::read(earlier));
        let edits = SavedEdits::read(later).zip(SavedEdits::read(earlier));
        changed_at(later) >= changed_at(earlier)
            && (work.is_some_and(|(later, earlier)| {
                later.game.passes_through(&earlier.game)
                    && later.lesson.passes_through(&earlier.lesson)
            }) || edits
                .is_some_and(|(later, earlier)| later.versions.passes_through(&earlier.versions)))
    };
    match (changed_at(&theirs), key.rsplit_once('.')) {
        _ if went_on_from(&ours, &theirs) => (key, ours),
        _ if went_on_from(&theirs, &ours) => (key, theirs),
        (Some(changed), Some((puzzle, _))) => (format!("{puzzle}.{changed}"), theirs),
        _ => (key, ours),
    }
}
