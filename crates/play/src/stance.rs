//! The part of a session that is the same in every family.

use tantalizer_notation::link::{Mode, View};

use crate::{Outline, Sentence, Spot, Timeline};

/// Where someone stands towards their puzzle.
#[derive(Clone, Debug, Default)]
pub struct Stance {
    /// The mode.
    pub mode: Mode,
    /// Whether answers are hidden, as they are in a challenge and in homework.
    pub challenge: bool,
    /// What the pointer is on.
    pub pointed: Option<Spot>,
    /// Why the last edit was not made.
    pub(crate) refusal: Option<String>,
    visits: u32,
}

impl Stance {
    /// Takes up a link's mode, unless that would spoil its challenge.
    pub(crate) fn open(&mut self, mode: Mode, challenge: bool) {
        self.challenge = challenge;
        self.mode = if self.offers(mode) { mode } else { Mode::Play };
    }

    /// Its part of a link's view.
    pub(crate) fn view(&self) -> View {
        View { mode: self.mode, challenge: self.challenge, ..View::default() }
    }

    /// Changes mode, if the new one is on offer.
    pub(crate) fn enter(&mut self, mode: Mode) {
        if self.offers(mode) {
            self.visit_if(mode != self.mode);
            (self.mode, self.pointed) = (mode, None);
        }
    }

    fn offers(&self, mode: Mode) -> bool {
        mode.keeps_secrets() || !self.challenge
    }

    /// Notes a change that deserves its own entry in the browser's history.
    pub(crate) fn visit_if(&mut self, changed: bool) {
        self.visits += u32::from(changed);
    }

    /// Drops what was true only of the puzzle that has just been replaced.
    pub(crate) fn leave_puzzle(&mut self) {
        (self.challenge, self.pointed) = (false, None);
    }

    /// The caption for an edit that was refused.
    pub(crate) fn complaint(&self) -> Option<Sentence> {
        self.refusal
            .as_ref()
            .map(|cause| Sentence::headed("Not changed:").say(format!(" {cause}.")))
    }

    pub(crate) fn outline<'a>(
        &self,
        name: &'a str,
        timeline: &'a Timeline,
        moving: bool,
    ) -> Outline<'a> {
        let Self { mode, challenge: restricted, pointed, visits, .. } = *self;
        Outline { name, mode, restricted, timeline, moving, pointed, visits }
    }
}

/// The last game that a change of puzzle interrupted, in case that change is undone.
#[derive(Clone, Debug)]
pub(crate) struct Parked<Puzzle, Game>(Option<(Puzzle, Game)>);

impl<Puzzle: PartialEq, Game> Parked<Puzzle, Game> {
    pub fn new() -> Self {
        Self(None)
    }

    /// Parks the game that is being left, if it has been begun, and hands back any that was parked
    /// for the `next` puzzle.
    pub fn exchange(&mut self, begun: Option<(Puzzle, Game)>, next: &Puzzle) -> Option<Game> {
        let resumed = self.0.take_if(|(puzzle, _)| puzzle == next);
        self.0 = begun.or(self.0.take());
        resumed.map(|(_, game)| game)
    }
}
