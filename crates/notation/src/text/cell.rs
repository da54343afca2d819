//! One word or number of a puzzle's text, and where it stands.

#[derive(Clone, Debug)]
pub struct Cell {
    pub text: String,
    pub line: usize,
    /// How many commas, semicolons, tabs or bars come before it on its line.
    pub column: usize,
    /// What parts it from the cell before.
    pub gap: Gap,
}

impl Cell {
    pub fn new(text: &str, line: usize) -> Self {
        Self { text: text.into(), line, column: 0, gap: Gap::None }
    }
}

/// What stands between two cells, the weakest first. The strongest in a row shows how it is grouped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    /// They are characters of one word.
    #[default]
    None,
    Dash,
    Space,
    /// Several spaces, or a dash with spaces.
    Wide,
    Comma,
    /// A bar, a semicolon or a tab.
    Bar,
    Bracket,
}

impl Gap {
    /// This gap and then another, as one.
    pub fn and(self, next: Self) -> Self {
        let least = if self > Self::None { Self::Wide } else { next };
        self.max(next).max(least)
    }
}
