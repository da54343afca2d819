//! Text that someone pastes and the store keeps, while another tab may be adding to it.

use std::collections::{BTreeMap, BTreeSet};

use tantalizer_notation::homework::hand_in;
use tantalizer_notation::text;

use super::Store;

/// With a set's id, this is the key of its file.
pub(crate) const SETS: &str = "tantalizer.homework.";
/// With a set's id, this is the key of what has been handed in for it.
pub(crate) const HANDED_IN: &str = "tantalizer.handed-in.1.";
/// The key of the study's table of times.
pub(crate) const TIMES: &str = "tantalizer.times.1";
/// The key of the text in Import.
pub(crate) const IMPORT: &str = "tantalizer.import.1";

/// One tab's copy of the text under a key.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pasted {
    key: String,
    text: String,
    /// What this tab last read or wrote there.
    base: String,
    is_unsaved: bool,
    is_draft: bool,
}

impl Pasted {
    /// It is empty until it is [refreshed](Self::refresh).
    pub fn new(key: impl Into<String>) -> Self {
        Self { key: key.into(), ..Self::default() }
    }

    /// The same for a puzzle's text, which is kept only until it is used.
    pub fn draft(key: &str) -> Self {
        Self { is_draft: true, ..Self::new(key) }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the browser would not keep it.
    pub fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    /// Whether another tab has changed it.
    pub fn is_outdated(&self, store: &Store) -> bool {
        store.read(&self.key).unwrap_or_default() != self.base
    }

    /// Takes in what other tabs have written, and says whether they have.
    pub fn refresh(&mut self, store: &Store) -> bool {
        let stored = store.read(&self.key).unwrap_or_default();
        let is_new = stored != self.base;
        if is_new {
            (self.text, self.base) = (merge(&self.base, &self.text, &stored), stored);
        }
        is_new
    }

    /// Replaces this tab's text, and stores it together with what other tabs have changed.
    pub fn set(&mut self, store: &Store, text: String) {
        self.text = text;
        self.refresh(store);
        // Longer text is refused by whatever reads it, and would only fill the storage.
        let most = if self.is_draft { text::MAX_BYTES } else { hand_in::MAX_BYTES };
        self.is_unsaved = self.text.len() > most;
        if self.text.is_empty() {
            store.remove(&self.key);
            self.base.clear();
        } else if !self.is_unsaved {
            // Some browsers ask before they keep things for good, which is too much for a draft.
            let write = if self.is_draft { Store::put } else { Store::write };
            self.is_unsaved = !write(store, &self.key, &self.text);
            self.base.clone_from(&self.text);
        }
    }

    /// The text with more lines at its end.
    pub fn with_lines(&self, lines: &str) -> String {
        let gap = if self.text.is_empty() || self.text.ends_with('\n') { "" } else { "\n" };
        format!("{}{gap}{lines}\n", self.text)
    }
}

/// A line, and how often it has come before.
type Line<'a> = (&'a str, usize);

fn lines(text: &str) -> Vec<Line<'_>> {
    let mut counts = BTreeMap::new();
    text.lines()
        .map(|line| (line, *counts.entry(line).and_modify(|it| *it += 1).or_insert(0)))
        .collect()
}

/// `ours`, with the lines that `theirs` added to `base`, and without those that it removed.
pub(super) fn merge(base: &str, ours: &str, theirs: &str) -> String {
    if ours == base {
        return theirs.into();
    }
    let (our_lines, their_lines) = (lines(ours), lines(theirs));
    let [in_base, in_ours, in_theirs] = [&lines(base), &our_lines, &their_lines]
        .map(|it| it.iter().copied().collect::<BTreeSet<Line>>());
    // An added line stays in front of the next that both have kept, so a corrected header stays on top.
    let (mut in_front_of, mut added) = (BTreeMap::new(), Vec::new());
    for line in &their_lines {
        match (in_base.contains(line), in_ours.contains(line)) {
            (true, true) => _ = in_front_of.insert(line, std::mem::take(&mut added)),
            (false, false) => added.push(line.0),
            _ => {}
        }
    }
    let mut merged = Vec::new();
    for line in our_lines.iter().filter(|it| in_theirs.contains(it) || !in_base.contains(it)) {
        merged.extend(in_front_of.remove(line).unwrap_or_default());
        merged.push(line.0);
    }
    merged.extend(added);
    match merged.iter().copied().eq(ours.lines()) {
        true => ours.into(),
        false => merged.into_iter().flat_map(|line| [line, "\n"]).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::merge;

    #[test]
    fn both_sides_additions_and_removals_are_kept() {
        for [base, ours, theirs, merged] in [
            ["a", "a b", "a c", "a b c"],
            ["a b c", "a c d", "a b", "a d"],
            ["h a", "h a b", "H a", "H a b"],
            ["", "h a b", "h a c", "h a b c"],
            ["a", "a a", "a b", "a a b"],
            ["a b", "", "a b c", "c"],
            ["a b", "a b c", "", "c"],
        ] {
            let [base, ours, theirs] = [base, ours, theirs].map(|it| it.replace(' ', "\n"));
            assert_eq!(merge(&base, &ours, &theirs).trim().replace('\n', " "), merged);
        }
        assert_eq!(merge("", "a\r\nb", "b\na\n"), "a\r\nb");
    }
}
