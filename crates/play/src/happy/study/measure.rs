//! What might tell how hard a cube is.

use tantalizer::happy::Indicators;
use tantalizer_words::{Text, text};

/// A cube in a study.
#[derive(Clone, Debug, PartialEq)]
pub struct Cube {
    /// What it is called. It is empty for a column that has no heading.
    pub name: String,
    /// Its place in the maker's order, if it is one of the paper's.
    pub number: Option<usize>,
    /// Unless nothing is known of it but its times.
    pub indicators: Option<Indicators>,
}

/// An indicator, or the maker's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The least column sum of F.
    C1,
    /// The nodes on a level of the greedy tree, from 1 to 5.
    Level(usize),
    /// cs6.
    DeadEnds,
    /// cs1 + cs2.
    FirstTwo,
    /// The nodes of the tree, with its root.
    TreeSize,
    /// P.
    Probability,
    /// The expected number of steps.
    Steps,
    /// The share of the leaves that are solutions.
    LeafRatio,
    /// The place of one of the paper's cubes in its maker's order.
    Maker,
}

impl Measure {
    /// Every one, in the order of the tables. Links store a place here, so add only to the end.
    pub const ALL: [Self; 13] = [
        Self::C1,
        Self::Level(1),
        Self::Level(2),
        Self::Level(3),
        Self::Level(4),
        Self::Level(5),
        Self::DeadEnds,
        Self::FirstTwo,
        Self::TreeSize,
        Self::Probability,
        Self::Steps,
        Self::LeafRatio,
        Self::Maker,
    ];

    /// Whether it is one of the nine that the paper's principal components were made of.
    pub(crate) fn is_of_the_nine(self) -> bool {
        !matches!(self, Self::C1 | Self::FirstTwo | Self::TreeSize | Self::Maker)
    }

    /// Its name, in plain words.
    pub fn name(self) -> Text {
        match self {
            Self::C1 => text!(study_first_fits),
            Self::Level(5) => text!(study_ways_to_finish),
            Self::Level(level) => text!(study_ways_to_join, pieces = level + 1),
            Self::DeadEnds => text!(study_dead_ends),
            Self::FirstTwo => text!(study_early_choices),
            Self::TreeSize => text!(study_tree_size),
            Self::Probability => text!(study_probability),
            Self::Steps => text!(study_steps),
            Self::LeafRatio => text!(study_good_ends),
            Self::Maker => text!(study_makers_order),
        }
    }

    /// What goes after the name: the paper's notation or, where it has none, what is counted.
    pub fn detail(self) -> Text {
        match self {
            Self::C1 => Text::verbatim("c1"),
            Self::Level(level) => Text::verbatim(format!("cs{level}")),
            Self::DeadEnds => Text::verbatim("cs6"),
            Self::FirstTwo => Text::verbatim("cs1 + cs2"),
            Self::TreeSize => text!(study_tree_size_detail),
            Self::Probability => Text::verbatim("P"),
            Self::Steps => text!(study_steps_detail),
            Self::LeafRatio => text!(happy_leaf_ratio),
            Self::Maker => text!(study_makers_order_detail),
        }
    }

    /// Whether a higher value should mean an easier cube.
    pub fn eases(self) -> bool {
        matches!(self, Self::Level(5) | Self::Probability | Self::LeafRatio)
    }

    /// Its value for a cube, if that is known, and the same written exactly.
    pub fn of(self, cube: &Cube) -> Option<(f64, String)> {
        let whole = |count: usize| (count as f64, count.to_string());
        let indicators = cube.indicators?;
        let Indicators { c1, levels, dead_ends, probability, steps, .. } = indicators;
        let fraction = match self {
            Self::C1 => return Some(whole(c1)),
            Self::Level(level) => return Some(whole(levels[level - 1])),
            Self::DeadEnds => return Some(whole(dead_ends)),
            Self::FirstTwo => return Some(whole(levels[0] + levels[1])),
            Self::TreeSize => return Some(whole(1 + levels.iter().sum::<usize>())),
            Self::Maker => return cube.number.map(whole),
            Self::Probability => probability,
            Self::Steps => steps,
            Self::LeafRatio => indicators.leaf_ratio(),
        };
        Some((fraction.to_f64(), fraction.to_string()))
    }

    /// Its value, negated if need be so that higher means harder.
    pub(crate) fn hardness(self, cube: &Cube) -> Option<f64> {
        self.of(cube).map(|(value, _)| if self.eases() { -value } else { value })
    }
}
