//! Hints that grow stronger: first a nudge, then the move itself, and then the move is made.

use tantalizer_words::{Text, text};

/// What a family's hint has found out about a position.
pub trait Advice: Clone {
    /// How many presses it takes for the move itself to be told.
    const LEVELS: u8 = 2;

    /// Whether it names a move, as against saying that there is none to make.
    fn is_move(&self) -> bool;
}

/// The hints on one position.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hints<A> {
    /// How many have been asked for.
    level: u8,
    advice: Option<A>,
}

impl<A> Default for Hints<A> {
    fn default() -> Self {
        Self { level: 0, advice: None }
    }
}

impl<A: Advice> Hints<A> {
    /// Asks for the next hint, and says whether that will tell the player more.
    pub fn ask(&mut self) -> bool {
        let level = if self.names_move() { A::LEVELS.min(self.level + 1) } else { 1 };
        std::mem::replace(&mut self.level, level) != level
    }

    pub fn level(&self) -> u8 {
        self.level
    }

    /// Whether one has been asked for, and the advice is not yet known.
    pub fn is_waiting(&self) -> bool {
        self.level > 0 && self.advice.is_none()
    }

    /// Takes back a request that is still waiting.
    pub fn call_off(&mut self) {
        if self.is_waiting() {
            self.level = 0;
        }
    }

    /// Works out the advice, if a hint is waiting for it.
    pub fn consult(&mut self, advise: impl FnOnce() -> A) {
        if self.is_waiting() {
            self.advice = Some(advise());
        }
    }

    /// The advice, however little of it is to be told.
    pub fn advice(&self) -> Option<&A> {
        self.advice.as_ref()
    }

    /// The advice, once the move itself is to be told.
    pub fn strongest(&self) -> Option<&A> {
        self.advice.as_ref().filter(|_| self.level == A::LEVELS)
    }

    /// The label for the hint button, which says what it will do.
    pub fn label(&self) -> Text {
        match self.names_move() {
            false => text!(hint_first),
            true if self.level < A::LEVELS => text!(hint_more),
            true => text!(hint_follow),
        }
    }

    fn names_move(&self) -> bool {
        self.advice.as_ref().is_some_and(A::is_move)
    }
}
