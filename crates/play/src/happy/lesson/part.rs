//! The parts of the lesson.

use tantalizer_words::{Text, text};

/// A part of the lesson. Links store its index in [`Part::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// A piece as a matrix.
    #[default]
    Matrices,
    /// Which edges fit.
    Edges,
    /// The matrix F, of every pair that fits.
    Table,
    /// The edge that fewest others fit.
    BestStart,
    /// The greedy tree.
    Tree,
    /// Which cubes people find hard. It needs no set.
    Study,
}

impl Part {
    /// Every part, in order.
    pub const ALL: [Self; 6] =
        [Self::Matrices, Self::Edges, Self::Table, Self::BestStart, Self::Tree, Self::Study];

    /// Whether it may be opened. The tree ends in the answer.
    pub fn is_offered(self, hides_answers: bool) -> bool {
        !(hides_answers && self == Self::Tree)
    }

    /// The label of its button.
    pub fn name(self) -> Text {
        match self {
            Self::Matrices => text!(happy_matrices),
            Self::Edges => text!(happy_edges),
            Self::Table => text!(happy_table),
            Self::BestStart => text!(happy_start),
            Self::Tree => text!(happy_tree),
            Self::Study => text!(happy_last_part),
        }
    }

    /// What heads its pages.
    pub fn title(self) -> Text {
        match self {
            Self::Matrices => text!(happy_matrices_title),
            Self::Edges => text!(happy_edges_title),
            Self::Table => text!(happy_table_title),
            Self::BestStart => text!(happy_start_title),
            Self::Tree => text!(happy_tree_title),
            Self::Study => self.name(),
        }
    }
}
