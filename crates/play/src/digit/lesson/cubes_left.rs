//! How many cubes fit the script as far as each of its numbers.

use std::cmp::Ordering;

use tantalizer::digit::{Line, Riddle};
use tantalizer_api::{Count, Status};
use tantalizer_words::{Text, digit as words, text};

/// Those counts, as they come in.
#[derive(Clone, Debug, Default)]
pub struct CubesLeft {
    /// A count for each number that has been reached.
    pub counts: Vec<Count>,
    /// Whether the counting goes on. If it was cancelled, it has given up.
    pub status: Status,
    cancelled: bool,
}

impl CubesLeft {
    /// Stops the count, or starts it again.
    pub(in crate::digit) fn set_counting(&mut self, on: bool) {
        if self.status != Status::Done {
            (self.status, self.cancelled) =
                (if on { Status::Working } else { Status::GaveUp }, !on);
        }
    }

    /// How many cubes have been found to fit as far as a number.
    pub fn cubes(&self, number: usize) -> u64 {
        self.counts.get(number).and_then(|it| it.digits.parse().ok()).unwrap_or(0)
    }

    pub(super) fn caption(&self, riddle: &Riddle, number: usize) -> Text {
        if !self.counts.get(number).is_some_and(|it| it.exact) {
            return match self.status {
                Status::Working => text!(digit_counting),
                _ if self.cancelled => text!(digit_learn_count_stopped),
                _ => text!(digit_learn_too_many_cubes),
            };
        }
        let (cubes, line) = (self.cubes(number), riddle.numbers()[number]);
        let since_last = &riddle.lines()[riddle.numbers()[number.saturating_sub(1)]..line];
        let why = match number.checked_sub(1).map(|before| cubes.cmp(&self.cubes(before))) {
            _ if cubes == 0 => text!(digit_learn_none_left),
            None => text!(digit_learn_first_count),
            Some(Ordering::Greater) => text!(digit_learn_more_left),
            _ if since_last.contains(&Line::Fresh) && riddle.follows_fresh_start(line) => {
                text!(digit_learn_left_after_fresh)
            }
            Some(Ordering::Equal) => text!(digit_learn_as_many_left),
            Some(Ordering::Less) => text!(digit_learn_fewer_left),
        };
        let left =
            text!(digit_learn_left, number = words::ordinal(number), count = Text::count(cubes));
        Text::sentences([left, why])
    }
}
