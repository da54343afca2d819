/// The most states that can be undone. It bounds the memory of a long sitting.
const DEPTH: usize = 1000;

/// A list of states and a cursor.
#[derive(Clone, Debug, PartialEq)]
pub struct History<T> {
    states: Vec<T>,
    cursor: usize,
}

impl<T: PartialEq> History<T> {
    /// A history with nothing to undo.
    pub(crate) fn new(first: T) -> Self {
        Self { states: vec![first], cursor: 0 }
    }

    /// The state at the cursor.
    pub fn now(&self) -> &T {
        &self.states[self.cursor]
    }

    /// Moves on to a new state, and forgets what had been undone. The same state again is ignored.
    pub(crate) fn push(&mut self, state: T) {
        if state != *self.now() {
            self.states.truncate(self.cursor + 1);
            self.states.drain(..self.states.len().saturating_sub(DEPTH));
            self.cursor = self.states.len();
            self.states.push(state);
        }
    }

    /// Whether there is an earlier state, and whether there is a later one.
    pub fn can_undo_and_redo(&self) -> (bool, bool) {
        (self.cursor > 0, self.cursor + 1 < self.states.len())
    }

    /// Goes back one state, if there is one.
    pub(crate) fn undo(&mut self) {
        self.cursor = self.cursor.saturating_sub(1);
    }

    /// Goes forward one state, if there is one.
    pub(crate) fn redo(&mut self) {
        self.cursor = (self.cursor + 1).min(self.states.len() - 1);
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
}
