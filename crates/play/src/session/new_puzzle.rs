//! Puzzles that the worker makes: to order, for the day, and after the ladder has been climbed.

use tantalizer_api::Request;
use tantalizer_notation::link::Mode;
use tantalizer_notation::title::GivenTitle;

use super::{Arrival, Family, Session, Snapshot};

impl<F: Family> Session<F> {
    /// Asks for a new puzzle, or with `None` calls that off.
    pub(crate) fn generate(&mut self, request: Option<Request>) {
        (self.generation, self.daily) = (request, None);
    }

    /// Asks for today's puzzle.
    pub(crate) fn generate_daily(&mut self) {
        let today = self.store.today();
        (self.generation, self.daily) = (Some(F::daily_request(today.seed())), Some(today));
    }

    /// Whether a new puzzle is on its way.
    pub fn is_generating(&self) -> bool {
        self.generation.is_some()
    }

    /// Opens the new puzzle, unsolved.
    pub(crate) fn open_generated(&mut self, puzzle: Option<F::Puzzle>) {
        let (Some(_), Some(puzzle)) = (self.generation.take(), puzzle) else { return };
        if let Some(day) = self.daily.take() {
            let mut link = F::write_work(Snapshot::of(puzzle));
            link.set_title(GivenTitle::Daily { family: link.family(), day }.to_string());
            self.mode = Mode::Play;
            self.follow(link, &Arrival::Pick);
        } else {
            self.pick(puzzle, if self.mode.keeps_secrets() { self.mode } else { Mode::Play });
        }
    }

    /// Goes to the next rung that is unsolved, or else to today's puzzle, or else to a new one like it.
    pub(crate) fn open_next(&mut self, seed: u64) {
        let (here, wins) = (self.here(), self.store.wins());
        match wins.next_rung(&here) {
            Some(rung) => self.follow(rung, &Arrival::Resume),
            None if !wins.has_solved_daily(here.family()) => self.generate_daily(),
            None => self.generate(Some(F::daily_request(seed))),
        }
    }
}
