//! Undo and redo.

use std::cell::OnceCell;
use std::rc::Rc;

use tantalizer_notation::saved::{SavedHistory, SavedStep};

/// The most states that can be undone. It bounds the memory of a long visit.
const DEPTH: usize = 1000;
/// Storage gets the states nearest to the present, until they fill this many characters.
const CHARACTERS_SAVED: usize = 24_000;
/// It gets this many states even if they are longer than that.
const FEWEST_SAVED: usize = 10;

#[derive(Debug)]
struct Entry<T> {
    state: T,
    /// The whole history is saved after every move, so each state is encoded only once.
    saved: OnceCell<SavedStep>,
}

/// A list of states, and which of them is the present one.
#[derive(Clone, Debug)]
pub(crate) struct History<T> {
    entries: Vec<Rc<Entry<T>>>,
    present: usize,
    has_changed: bool,
}

impl<T: PartialEq> History<T> {
    /// A history with nothing to undo.
    pub fn new(state: T) -> Self {
        let entries = vec![Rc::new(Entry { state, saved: OnceCell::new() })];
        Self { entries, present: 0, has_changed: false }
    }

    pub fn now(&self) -> &T {
        &self.entries[self.present].state
    }

    /// The present state, and then each that Undo would reach.
    pub fn looking_back(&self) -> impl Iterator<Item = &T> {
        self.entries[..=self.present].iter().rev().map(|it| &it.state)
    }

    /// Moves on to a new state, and forgets what had been undone. The same state again is ignored.
    pub fn push(&mut self, state: T) {
        if state != *self.now() {
            self.entries.truncate(self.present + 1);
            self.entries.drain(..self.entries.len().saturating_sub(DEPTH));
            (self.present, self.has_changed) = (self.entries.len(), true);
            self.entries.push(Rc::new(Entry { state, saved: OnceCell::new() }));
        }
    }

    /// Forgets the present state and any after it, unless it is the first.
    pub fn pop(&mut self) {
        self.undo();
        self.entries.truncate(self.present + 1);
    }

    /// Whether there is an earlier state, and whether there is a later one.
    pub fn can_undo_and_redo(&self) -> (bool, bool) {
        (self.present > 0, self.present + 1 < self.entries.len())
    }

    pub fn undo(&mut self) {
        self.go_to(self.present.saturating_sub(1));
    }

    pub fn redo(&mut self) {
        self.go_to((self.present + 1).min(self.entries.len() - 1));
    }

    fn go_to(&mut self, at: usize) {
        self.has_changed |= std::mem::replace(&mut self.present, at) != at;
    }

    /// Whether it has changed since this was last asked.
    pub fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    /// As much of it as storage keeps.
    pub fn save(&self, encode: impl Fn(&T) -> SavedStep) -> SavedHistory {
        let step =
            |at: usize| self.entries[at].saved.get_or_init(|| encode(&self.entries[at].state));
        let (mut kept, mut size) = (self.present..self.present + 1, 0);
        while kept.len() < self.entries.len()
            && (kept.len() < FEWEST_SAVED || size < CHARACTERS_SAVED)
        {
            let back = kept.end == self.entries.len() || kept.start > 0 && kept.len() % 2 == 1;
            let added = if back { kept.start - 1 } else { kept.end };
            kept = kept.start.min(added)..kept.end.max(added + 1);
            size += step(added).link.len();
        }
        SavedHistory {
            present: self.present - kept.start,
            steps: kept.map(step).cloned().collect(),
        }
    }

    /// What [`Self::save`] gave, if every state of it can be read.
    pub fn load(saved: SavedHistory, decode: impl Fn(&SavedStep) -> Option<T>) -> Option<Self> {
        let SavedHistory { steps, present } = saved;
        if present >= steps.len() || steps.len() > DEPTH + 1 {
            return None;
        }
        let entry =
            |step: SavedStep| Some(Rc::new(Entry { state: decode(&step)?, saved: step.into() }));
        let entries = steps.into_iter().map(entry).collect::<Option<_>>()?;
        Some(Self { entries, present, has_changed: false })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_state_replaces_what_was_undone() {
        let mut history = History::new(0);
        history.push(1);
        history.push(2);
        history.undo();
        history.push(3);
        assert_eq!(history.can_undo_and_redo(), (true, false));
        history.undo();
        assert_eq!(*history.now(), 1);
    }

    #[test]
    fn only_the_oldest_states_are_forgotten() {
        let mut history = History::new(0);
        (1..=DEPTH + 5).for_each(|state| history.push(state));
        (0..2 * DEPTH).for_each(|_| history.undo());
        assert_eq!(*history.now(), 5);
    }

    #[test]
    fn the_states_nearest_to_the_present_are_saved() {
        let mut history = History::new(0);
        (1..=100).for_each(|state| history.push(state));
        (0..50).for_each(|_| history.undo());
        let long = |state: &usize| SavedStep::of(format!("{state:>CHARACTERS_SAVED$}"));
        let loaded =
            History::load(history.save(long), |it| it.link.trim().parse::<usize>().ok()).unwrap();
        assert_eq!(*loaded.now(), 50);
        assert!(loaded.entries.iter().map(|it| it.state).eq(45..45 + FEWEST_SAVED));
    }
}
