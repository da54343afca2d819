//! Solves and counts digit riddles.

mod json;

use tantalizer::digit::{Cube, Readings, Riddle, Solutions};
use tantalizer::{Budget, Listing, Progress, Resumable};
use tantalizer_api::digit::Counts;
use tantalizer_notation::digit::text::Reading;
use tantalizer_words::{count, text};

pub use json::{CountReport, SolveReport};

use crate::Clock;

/// The search for one solution.
struct First(Solutions);

impl Resumable for First {
    type Answer = Option<Cube>;

    fn resume(&mut self, budget: &mut Budget) -> Option<Option<Cube>> {
        match self.0.advance(budget) {
            Progress::Found(cube) => Some(Some(cube)),
            Progress::Paused => None,
            Progress::Done => Some(None),
        }
    }
}

/// The first cube that fits, and whether the search finished in time.
pub fn first(riddle: &Riddle, clock: &mut impl Clock) -> (Option<Cube>, bool) {
    let answer = clock
        .run(&mut First(Solutions::new(riddle)), |_| text!(digit_command_searching).to_string());
    (answer.flatten(), answer.is_some())
}

/// The search for every cube that fits, as far as it gets.
pub fn all(riddle: &Riddle, clock: &mut impl Clock) -> Readings {
    let mut readings = CountReport::search(riddle);
    clock.run(&mut readings, |it| {
        let counts = Counts::from(it.so_far());
        let (percent, solutions) = (counts.thousandths / 10, count::solutions(&counts.solutions));
        text!(digit_command_progress, percent, solutions).to_string()
    });
    readings
}

pub(super) fn solve(reading: &Reading, clock: &mut impl Clock) -> SolveReport {
    let (cube, finished) = first(&reading.puzzle.riddle, clock);
    SolveReport::new(reading, cube.as_ref(), finished, clock.elapsed())
}

pub(super) fn count(reading: &Reading, clock: &mut impl Clock) -> CountReport {
    CountReport::new(reading, &all(&reading.puzzle.riddle, clock))
}
