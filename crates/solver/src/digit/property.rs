//! What a riddle can say about a number.

/// A kind of number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// 0, 1, 4, 9, …
    Square,
    /// 0, 2, 8, 18, …
    TwiceSquare,
    /// 0, 1, 8, 27, …
    Cube,
    /// 2, 3, 5, 7, …
    Prime,
    /// 0, 1, 3, 6, …
    Triangular,
    /// The same from either end.
    Palindrome,
    /// A multiple of this number.
    MultipleOf(u32),
    /// This number.
    Equals(u32),
    /// Any number at all.
    Any,
}

/// That a number is of some kind, or that it is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Property {
    /// The kind.
    pub kind: Kind,
    /// Whether the number must not be of that kind.
    pub negated: bool,
}

impl From<Kind> for Property {
    fn from(kind: Kind) -> Self {
        Self { kind, negated: false }
    }
}

impl Property {
    /// Whether it is true of a number.
    pub fn holds(self, number: u32) -> bool {
        let is_square = |it: u64| it.isqrt().pow(2) == it;
        let wide = u64::from(number);
        let is_of_kind = match self.kind {
            Kind::Square => is_square(wide),
            Kind::TwiceSquare => is_square(2 * wide),
            Kind::Cube => (0..=wide).map(|it| it.pow(3)).find(|&it| it >= wide) == Some(wide),
            Kind::Prime => number > 1 && !(2..=number.isqrt()).any(|it| number.is_multiple_of(it)),
            Kind::Triangular => is_square(8 * wide + 1),
            Kind::Palindrome => reversed(wide) == wide,
            Kind::MultipleOf(factor) => number.is_multiple_of(factor),
            Kind::Equals(other) => number == other,
            Kind::Any => true,
        };
        is_of_kind != self.negated
    }

    /// About how many steps of a budget it takes to test a number.
    pub(super) fn cost(self) -> usize {
        match self.kind {
            Kind::Prime => 20,
            Kind::Cube => 6,
            _ => 2,
        }
    }
}

fn reversed(mut number: u64) -> u64 {
    let mut reversed = 0;
    while number > 0 {
        (reversed, number) = (10 * reversed + number % 10, number / 10);
    }
    reversed
}
