//! The maps of Solve's grid, counted by what becomes of them.

use tantalizer_api::tower::{MapList, Summary};
use tantalizer_words::{Text, text};

/// What becomes of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapResult {
    /// It asks a block to show faces that are not neighbours.
    NotNeighbours,
    /// Its blocks fit, but their twists cannot alternate.
    UnevenTwists,
    /// It gives a solution.
    Stacks,
}

impl MapResult {
    /// Nothing for a row that is not a map.
    pub fn of(summary: &Summary) -> Option<Self> {
        match summary {
            Summary::NotNeighbours { .. } => Some(Self::NotNeighbours),
            Summary::UnevenTwists { .. } => Some(Self::UnevenTwists),
            Summary::Stacks { .. } => Some(Self::Stacks),
            Summary::Cycles { .. } | Summary::HasPath | Summary::Bases { .. } => None,
        }
    }

    /// The key to a list's grid, in the order in which maps are crossed out. It is empty if none is.
    pub fn tally(list: &MapList) -> Vec<(Self, Text)> {
        if list.rows.iter().all(|row| row.stacks) {
            return Vec::new();
        }
        let entry = |result: Self| {
            let count =
                list.rows.iter().filter(|row| Self::of(&row.summary) == Some(result)).count();
            let words = match result {
                Self::NotNeighbours => text!(tower_tally_not_neighbours, count),
                Self::UnevenTwists => text!(tower_tally_twists, count),
                Self::Stacks => text!(tower_tally_stacks, count),
            };
            (count > 0).then_some((result, words))
        };
        [Self::NotNeighbours, Self::UnevenTwists, Self::Stacks]
            .into_iter()
            .filter_map(entry)
            .collect()
    }
}
