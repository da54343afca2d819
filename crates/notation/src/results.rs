//! What has been solved, as the browser stores it. `docs/storage.md` gives the format.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

/// What a game took. The better score is the lesser: fewer hints, then less time, then fewer moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the fields' names say what they are")]
pub struct Score {
    pub hints: usize,
    pub seconds: usize,
    pub moves: usize,
}

/// That a puzzle has been solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    /// When it was last solved, in milliseconds since 1970.
    pub changed: u64,
    /// A game that was begun elsewhere has no score.
    pub best: Option<Score>,
}

/// Every win. Its format's version is in its key.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    /// By the identity of the puzzle, with no task.
    pub puzzles: BTreeMap<String, Win>,
    /// The titles of the daily puzzles that were solved on their day.
    pub dailies: BTreeSet<String>,
}

impl Results {
    /// Reads what [`Self::write`] wrote.
    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_slice(text.as_bytes()).ok()
    }

    /// The text to store.
    pub fn write(&self) -> String {
        crate::saved::write(self)
    }

    /// Adds a win, and keeps the better score.
    pub fn add(&mut self, identity: String, win: Win) {
        let kept = self.puzzles.entry(identity).or_insert(win);
        kept.changed = kept.changed.max(win.changed);
        kept.best = kept.best.into_iter().chain(win.best).min();
    }

    /// With the wins of another machine.
    pub fn with_all_of(mut self, other: Self) -> Self {
        other.puzzles.into_iter().for_each(|(identity, win)| self.add(identity, win));
        self.dailies.extend(other.dailies);
        self
    }
}
