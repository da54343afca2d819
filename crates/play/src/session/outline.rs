//! A session as the parts of the page that every family shares see it.

use tantalizer_notation::link::Mode;
use tantalizer_words::Text;

use super::{Family, Session};
use crate::{Spot, Timeline};

/// What the parts of the page that every family shares need to know of a session.
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts")]
pub struct Outline {
    /// What the puzzle is called.
    pub name: Text,
    /// The mode.
    pub mode: Mode,
    /// Whether answers are hidden.
    pub hides_answers: bool,
    /// Whether it is homework.
    pub is_homework: bool,
    /// Whether the homework's task is on show, over the puzzle.
    pub shows_task: bool,
    /// The animation that a [`Cue`](crate::Cue) works.
    pub timeline: Timeline,
    /// Whether it needs to be told of every frame.
    pub moving: bool,
    /// Whether the clock is running.
    pub timed: bool,
    /// Whether Play shows the result card.
    pub is_won: bool,
    /// What the clock shows, in a game that has been timed.
    pub seconds: Option<usize>,
    /// What the pointer is on.
    pub pointed: Option<Spot>,
    /// Whether the work on show came with a link, and the visitor has other work on this puzzle.
    pub has_own_work: bool,
}

impl<F: Family> Session<F> {
    pub(crate) fn outline(&self) -> Outline {
        let (playing, is_homework) = (self.mode == Mode::Play, self.task.assignment().is_some());
        // Looking at the pieces is part of solving them.
        let is_timed = self.game.is_timed() || self.is_timed_homework() && !self.game.is_solved();
        // So is reading the lesson, which is about the same pieces.
        let has_clock = playing || self.is_timed_homework();
        Outline {
            name: F::name(self.puzzle()),
            mode: self.mode,
            hides_answers: self.hides_answers(),
            is_homework,
            shows_task: is_homework && self.shows_task,
            timeline: F::timeline(self),
            moving: if playing { self.game.is_moving() } else { F::is_moving(self) },
            timed: has_clock && is_timed && !self.shows_task,
            seconds: Some(self.game.seconds).filter(|&it| has_clock && (it > 0 || is_timed)),
            is_won: self.shows_result(),
            pointed: self.pointed,
            has_own_work: self.own_work.is_some() && self.mode.keeps_secrets(),
        }
    }
}
