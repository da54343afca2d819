//! Hints that grow stronger: first a nudge, then the move itself, and then the move is made.
//!
//! A hint stays until it is followed. A move that may have made it wrong has it worked out again.

use tantalizer_words::{Text, text};

/// What a family's hint has found out about a position.
pub trait Advice: Clone {
    /// How many presses it takes for the move itself to be told.
    const LEVELS: u8 = 2;

    /// Whether it names a move, as against saying that there is none to make.
    fn is_move(&self) -> bool;
}

/// What a move has done to a hint.
#[derive(Clone, Debug, PartialEq)]
pub enum Review<A> {
    /// It has been followed, or has no more to say.
    Ended,
    /// The move was a step on the way, and the hint goes on in this form.
    Stands(A),
    /// It stays on show in this form while it is worked out again.
    Doubtful(A),
}

/// The hint on show, and how strong it has grown.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hints<A> {
    /// How many have been asked for.
    level: u8,
    advice: Option<A>,
    is_doubtful: bool,
}

impl<A> Default for Hints<A> {
    fn default() -> Self {
        Self { level: 0, advice: None, is_doubtful: false }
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

    /// Whether one has been asked for, and the advice for this position is not yet known.
    pub fn is_waiting(&self) -> bool {
        self.level > 0 && (self.advice.is_none() || self.is_doubtful)
    }

    /// Takes back a request that is still waiting.
    pub fn call_off(&mut self) {
        if self.is_waiting() {
            *self = Self::default();
        }
    }

    /// Works out the advice, if a hint is waiting for it. `advise` is given any advice that is in
    /// doubt, and ends the hint by giving none back.
    pub fn consult(&mut self, advise: impl FnOnce(Option<A>) -> Option<A>) {
        if self.is_waiting() {
            let advice = advise(self.advice.take());
            let level = if advice.is_some() { self.level } else { 0 };
            *self = Self { level, advice, is_doubtful: false };
        }
    }

    /// Carries the hint over a move. `review` is given the advice and its level.
    pub fn carry_over(&mut self, review: impl FnOnce(A, u8) -> Review<A>) {
        match self.advice.take().map(|advice| review(advice, self.level)) {
            None => {}
            Some(Review::Ended) => *self = Self::default(),
            Some(Review::Stands(advice)) => self.advice = Some(advice),
            Some(Review::Doubtful(advice)) => {
                (self.advice, self.is_doubtful) = (Some(advice), true);
            }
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
