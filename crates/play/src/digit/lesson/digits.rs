//! How each digit reads upside down, and on its side.

use tantalizer::digit::{Mark, Rules};
use tantalizer_words::{Text, digit as words, text};

/// In quarter turns a second.
const TURNING_SPEED: f32 = 2.5;
/// For each page but the last, the digits that are upside down. The last has them all on their sides.
const INVERTED: [&[usize]; 4] =
    [&[], &[0, 1, 2, 5, 8], &[0, 1, 2, 5, 8, 6, 9], &[0, 1, 2, 5, 8, 6, 9, 3, 4, 7]];

pub(super) const PAGES: usize = INVERTED.len() + 1;

/// The ten digits, as they turn.
#[derive(Clone, Debug, Default)]
pub struct Digits {
    /// How many quarter turns each digit has made.
    pub turned: [f32; 10],
    /// How many it is to make.
    pub turns: [u8; 10],
    /// The one that the student last turned on this page.
    flipped: Option<usize>,
}

impl Digits {
    /// Turns the digits as a page has them: at once, unless they are on show.
    pub(super) fn open_page(&mut self, page: usize, is_shown: bool) {
        let turns = |digit| INVERTED.get(page).map_or(1, |it| 2 * u8::from(it.contains(&digit)));
        (self.turns, self.flipped) = (std::array::from_fn(turns), None);
        if !is_shown {
            self.turned = self.turns.map(f32::from);
        }
    }

    pub(super) fn flip(&mut self, digit: usize) {
        if let Some(turns) = self.turns.get_mut(digit) {
            (*turns, self.flipped) = (if *turns == 2 { 0 } else { 2 }, Some(digit));
        }
    }

    pub(in crate::digit) fn is_moving(&self) -> bool {
        self.turned.iter().zip(self.turns).any(|(now, goal)| (now - f32::from(goal)).abs() > 0.0)
    }

    pub(in crate::digit) fn tick(&mut self, seconds: f32, reduced_motion: bool) {
        let travel = if reduced_motion { 4.0 } else { seconds * TURNING_SPEED };
        for (now, goal) in self.turned.iter_mut().zip(self.turns) {
            *now = f32::from(goal).clamp(*now - travel, *now + travel);
        }
    }

    pub(super) fn caption(&self, page: usize, rules: Rules) -> Text {
        if let Some(digit) = self.flipped {
            let turned = Mark { digit: digit as u8, turns: self.turns[digit] };
            let mark = words::mark(turned);
            return if let Some(digit) = turned.read(rules) {
                text!(digit_learn_flipped, mark, digit)
            } else {
                text!(digit_learn_flipped_unreadable, mark)
            };
        }
        match page {
            0 => text!(digit_learn_guess),
            1 => text!(digit_learn_same),
            2 => text!(digit_learn_swap),
            3 => text!(digit_learn_unreadable),
            _ if rules.zero_sideways => text!(digit_learn_zero_sideways),
            _ => text!(digit_learn_sideways),
        }
    }
}
