//! The parts of the lesson.

use tantalizer_words::{Text, text};

/// A part of the lesson. Links store its index in [`Part::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// Where the tricube can lie.
    #[default]
    Parity,
    /// Why no plane holds a colour twice.
    Planes,
    /// How many different sets there are.
    Counting,
    /// Farhi's table of them.
    Table,
}

impl Part {
    /// Every part, in order.
    pub const ALL: [Self; 4] = [Self::Parity, Self::Planes, Self::Counting, Self::Table];

    /// Whether it may be opened. The table tells how many solutions any set has, and where its tricube lies.
    pub fn is_offered(self, hides_answers: bool) -> bool {
        !(hides_answers && self == Self::Table)
    }

    /// The label of its button.
    pub fn name(self) -> Text {
        match self {
            Self::Parity => text!(nine_parity),
            Self::Planes => text!(nine_planes),
            Self::Counting => text!(nine_counting),
            Self::Table => text!(nine_table),
        }
    }

    /// What heads its pages.
    pub fn title(self) -> Text {
        match self {
            Self::Parity => text!(nine_parity_title),
            Self::Planes => text!(nine_planes_title),
            Self::Counting => text!(nine_counting_title),
            Self::Table => text!(nine_table_title),
        }
    }
}
