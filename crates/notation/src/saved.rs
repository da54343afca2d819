//! Games, lessons and edits as the browser stores them. All are JSON, and each state in them is a
//! link's fragment. `docs/storage.md` gives the formats.

use serde::{Deserialize, Serialize};

/// One state that Undo or Redo can reach.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedStep {
    /// The fragment of a link to it.
    pub link: String,
    /// What the clock showed when it was reached.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub seconds: usize,
    /// How many of the hints that have been given belong to earlier games.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub earlier_hints: usize,
    /// Text in Edit that was not yet a puzzle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub draft: Option<String>,
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
fn is_zero(number: &usize) -> bool {
    *number == 0
}

impl SavedStep {
    /// One that is only a link.
    pub fn of(link: String) -> Self {
        Self { link, seconds: 0, earlier_hints: 0, draft: None }
    }
}

/// States, the earliest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedHistory {
    /// The states.
    pub steps: Vec<SavedStep>,
    /// Which is on show, from 0.
    pub present: usize,
}

impl SavedHistory {
    /// The state on show.
    pub fn now(&self) -> Option<&SavedStep> {
        self.steps.get(self.present)
    }

    /// Whether Undo or Redo reaches the state that another history has on show.
    pub fn passes_through(&self, other: &Self) -> bool {
        other.now().is_some_and(|step| self.steps.contains(step))
    }
}

/// One attempt at a puzzle. Its format's version is in its key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedWork {
    /// When it last changed, in milliseconds since 1970.
    pub changed: u64,
    /// The fragment that was in the address bar then.
    pub link: String,
    /// Whether the game was won.
    pub solved: bool,
    /// What the clock shows.
    pub seconds: usize,
    /// How many hints have been given.
    pub hints: usize,
    /// The fragment of the position that it began from, unless it was taken up part of the way through.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
    /// The positions of Play.
    pub game: SavedHistory,
    /// The work in Learn.
    pub lesson: SavedHistory,
}

/// A puzzle's history of edits. Its format's version is in its key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedEdits {
    /// When it last changed, in milliseconds since 1970.
    pub changed: u64,
    /// The puzzle after each edit.
    pub versions: SavedHistory,
}

pub(crate) fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("strings and numbers are always JSON")
}

impl SavedWork {
    /// Reads what [`Self::write`] wrote.
    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_slice(text.as_bytes()).ok()
    }

    /// The text to store.
    pub fn write(&self) -> String {
        write(self)
    }
}

impl SavedEdits {
    /// Reads what [`Self::write`] wrote.
    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_slice(text.as_bytes()).ok()
    }

    /// The text to store.
    pub fn write(&self) -> String {
        write(self)
    }
}

/// When saved work or saved edits last changed.
pub fn changed_at(text: &str) -> Option<u64> {
    SavedWork::read(text).map(|it| it.changed).or_else(|| Some(SavedEdits::read(text)?.changed))
}
