//! Digits, and how they read from each way up.

use super::Hold;

/// How many faces a cube has.
pub const FACES: usize = 6;

/// The points on which such riddles differ. By default all are off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// Whether 6 and 9 are one pattern, so that a cube has at most one of them.
    pub six_is_nine: bool,
    /// Whether a 0 can be read on its side.
    pub zero_sideways: bool,
    /// Whether two faces may carry the same digit.
    pub repeats_allowed: bool,
}

impl Rules {
    /// The same, with [`Rules::six_is_nine`] set.
    #[doc(hidden)]
    pub fn with_six_as_nine(self, six_is_nine: bool) -> Self {
        Self { six_is_nine, ..self }
    }

    /// The same, with [`Rules::zero_sideways`] set.
    #[doc(hidden)]
    pub fn with_zero_sideways(self, zero_sideways: bool) -> Self {
        Self { zero_sideways, ..self }
    }

    /// The same, with [`Rules::repeats_allowed`] set.
    #[doc(hidden)]
    pub fn with_repeats_allowed(self, repeats_allowed: bool) -> Self {
        Self { repeats_allowed, ..self }
    }
}

/// A digit, written some way up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark {
    /// From 0 to 9.
    pub digit: u8,
    /// Quarter turns clockwise, below 4. With none, a digit is upright on the net that has the
    /// sides in a row, and the top and the bottom joined to the front.
    pub turns: u8,
}

/// The faces of a cube as it is held at the start. A face may be blank.
pub type Cube = [Option<Mark>; FACES];

impl Mark {
    /// Every mark that is its own [`Mark::plain`] form.
    pub(super) fn all(rules: Rules) -> impl Iterator<Item = Self> {
        (0..40)
            .map(|at| Self { digit: at / 4, turns: at % 4 })
            .filter(move |it| it.plain(rules) == *it)
    }

    /// The one form that stands for all that the rules count as this mark.
    #[doc(hidden)]
    pub fn plain(self, rules: Rules) -> Self {
        match self.digit {
            0 | 1 | 2 | 5 | 8 => Self { turns: self.turns % 2, ..self },
            9 if rules.six_is_nine => Self { digit: 6, turns: (self.turns % 4 + 2) % 4 },
            _ => self,
        }
    }

    /// How it looks on the front of a cube that is held so.
    #[doc(hidden)]
    pub fn seen(self, hold: Hold) -> Self {
        Self { turns: (self.turns % 4 + 4 - hold.tilt()) % 4, ..self }
    }

    /// The digit that it reads as, if any.
    #[doc(hidden)]
    pub fn read(self, rules: Rules) -> Option<u8> {
        match (self.digit, self.turns) {
            (digit @ 0..=9, 0) | (digit @ (0 | 1 | 2 | 5 | 8), 2) => Some(digit),
            (digit @ (6 | 9), 2) => Some(6 + 9 - digit),
            (0, _) if rules.zero_sideways => Some(0),
            _ => None,
        }
    }

    /// Whether the rules count the two as the same digit, whichever way up they are.
    #[doc(hidden)]
    pub fn has_digit_of(self, other: Self, rules: Rules) -> bool {
        self.plain(rules).digit == other.plain(rules).digit
    }

    /// Whether no cube may carry both.
    pub(super) fn clashes(self, other: Self, rules: Rules) -> bool {
        !rules.repeats_allowed && self.has_digit_of(other, rules)
    }
}

/// The faces that are not blank, a bit for each.
pub(super) fn marked(cube: &Cube) -> u8 {
    (0..FACES).map(|face| u8::from(cube[face].is_some()) << face).sum()
}
