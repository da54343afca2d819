//! How a game ended, and the challenge that it can be sent on as.

use std::cmp::Ordering;
use std::rc::Rc;

use tantalizer_notation::link::{Link, Mode, Task};
use tantalizer_notation::results::Score;
use tantalizer_words::count::clock;
use tantalizer_words::{Text, text};

use super::{Family, Session, Snapshot};

/// What the result card shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// A game that was begun elsewhere has none.
    pub score: Option<Score>,
    /// The player's best on this puzzle, this game included.
    pub best: Option<Score>,
    /// The score of the friend who set the challenge.
    pub to_beat: Option<Score>,
    /// Whether it was a race in a room.
    pub is_race: bool,
    /// For a daily puzzle: on how many days in a row one has been solved.
    pub days_running: Option<usize>,
}

impl Outcome {
    /// Who won, if this was a friend's challenge, and otherwise that it is solved.
    pub fn headline(&self) -> Text {
        match self.score.zip(self.to_beat).map(|(own, theirs)| own.cmp(&theirs)) {
            Some(Ordering::Less) => text!(result_won),
            Some(Ordering::Equal) => text!(result_drawn),
            Some(Ordering::Greater) => text!(result_lost),
            None => text!(result_solved),
        }
    }

    /// How it compares with the player's other games of this puzzle.
    pub fn personal_best(&self) -> Text {
        match self.best {
            Some(best) if self.score == self.best => {
                text!(result_is_best, time = clock(best.seconds))
            }
            Some(Score { hints, seconds, .. }) => text!(result_best, time = clock(seconds), hints),
            None => Text::default(),
        }
    }
}

impl<F: Family> Session<F> {
    /// Homework is handed in instead.
    pub(super) fn shows_result(&self) -> bool {
        self.mode == Mode::Play && self.task.assignment().is_none() && self.game.is_solved()
    }

    /// How the game ended, while Play shows it won.
    pub fn outcome(&self) -> Option<Outcome> {
        self.shows_result().then(|| {
            let (here, wins) = (self.here(), self.store.wins());
            Outcome {
                score: self.game.score(),
                best: wins.best(&here),
                to_beat: self.to_beat,
                is_race: self.is_race,
                days_running: Some(wins.days_running()).filter(|_| wins.counted_as_daily(&here)),
            }
        })
    }

    /// The score of the friend who set the challenge.
    pub fn to_beat(&self) -> Option<Score> {
        self.to_beat
    }

    /// A challenge to start where this game started and, once it is won, to beat its score.
    pub fn challenge(&self) -> Link {
        let mut link = match self.game.start() {
            Some(start) => self.link_starting_at(start),
            None => self.here().into_challenge(),
        };
        link.set_task(Task::Challenge);
        link.view_mut().to_beat = self.game.score().filter(|_| self.game.is_solved());
        link
    }

    /// The ladder's first puzzle, if this is the one that its family opens on and no rung is solved.
    pub fn warm_up(&self) -> Option<&Link> {
        self.warm_up.as_deref()
    }

    pub(super) fn offer_warm_up(&mut self) {
        let mut link = F::write_work(Snapshot::of(F::Puzzle::clone(self.puzzle())));
        link.set_task(self.task);
        self.warm_up = self.store.warm_up(&link).map(Rc::new);
    }

    pub(super) fn record_win(&mut self) {
        if std::mem::take(&mut self.game.is_newly_won) {
            self.store.record_win(&self.here(), self.game.score());
            self.offer_warm_up();
        }
    }
}
