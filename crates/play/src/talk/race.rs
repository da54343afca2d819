//! The scene in which a room races to solve a puzzle.

use tantalizer_notation::talk::Place;
use tantalizer_words::count::clock;
use tantalizer_words::{Text, text};

const COUNTDOWN_SECONDS: usize = 3;

/// How a race stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Race {
    /// The room is scanning the code.
    Waiting,
    /// It starts in so many seconds.
    Countdown(usize),
    /// It has lasted so many.
    Running(usize),
    /// The clock was stopped after so many.
    Stopped(usize),
}

impl Race {
    /// One press starts the countdown, and another stops the clock.
    pub(super) const STEPS: usize = 2;

    pub(super) fn at(Place { step, seconds, .. }: Place) -> Self {
        match (step, seconds.checked_sub(COUNTDOWN_SECONDS)) {
            (0, _) => Self::Waiting,
            (1, None) => Self::Countdown(COUNTDOWN_SECONDS - seconds),
            (1, Some(seconds)) => Self::Running(seconds),
            (_, seconds) => Self::Stopped(seconds.unwrap_or(0)),
        }
    }

    /// Whether it needs to be told of each second.
    pub fn is_timed(self) -> bool {
        matches!(self, Self::Countdown(_) | Self::Running(_))
    }

    /// What the clock shows.
    pub fn clock(self) -> Text {
        match self {
            Self::Waiting => clock(0),
            Self::Countdown(seconds) => seconds.into(),
            Self::Running(seconds) | Self::Stopped(seconds) => clock(seconds),
        }
    }

    /// What the room is to do.
    pub fn caption(self) -> Text {
        match self {
            Self::Waiting => text!(race_scan),
            Self::Countdown(_) => text!(race_get_ready),
            Self::Running(_) => text!(race_running),
            Self::Stopped(_) => text!(race_stopped),
        }
    }
}
