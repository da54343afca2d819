//! The list of solutions, and what narrows it.

use tantalizer::nine::{Board, Position, Set, Shape};
use tantalizer_notation::nine::Puzzle;
use tantalizer_words::nine::colour_name;
use tantalizer_words::{Text, text};

/// Where a solution has its tricube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TricubePlace {
    /// With an end in a corner. Only a bent one is said to lie there.
    Corner,
    /// Along an edge, or round one.
    Edge,
    /// Through the centre.
    Centre,
}

impl TricubePlace {
    /// Those that a tricube of this shape can have.
    pub fn all(shape: Shape) -> &'static [Self] {
        match shape {
            Shape::Straight => &[Self::Edge, Self::Centre],
            Shape::Bent => &[Self::Corner, Self::Edge, Self::Centre],
        }
    }

    /// What it is called.
    pub fn name(self) -> Text {
        match self {
            Self::Corner => text!(nine_filter_corner),
            Self::Edge => text!(nine_filter_edge),
            Self::Centre => text!(nine_filter_centre),
        }
    }

    /// What a solution with its tricube here, and this colour in the middle, is like.
    fn describe(self, number: usize, buried: Text) -> Text {
        let place = Text::verbatim(match self {
            Self::Corner => "corner",
            Self::Edge => "edge",
            Self::Centre => "centre",
        });
        text!(nine_solution_about, number, place, buried)
    }

    /// That of a solution in its standard position.
    fn of(board: &Board) -> Option<Self> {
        Some(match Position::ALL.into_iter().find(|it| it.cells() == board.cells(0))? {
            Position::BentCorner | Position::BentCornerTurned => Self::Corner,
            Position::StraightEdge | Position::BentEdge => Self::Edge,
            Position::StraightCentre | Position::BentCentre => Self::Centre,
        })
    }
}

/// Which solutions are listed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Only those with the tricube here.
    pub place: Option<TricubePlace>,
    /// Only those whose identifier starts so.
    pub identifier: String,
    /// Only those that transformations join to the chosen one.
    pub joined: bool,
}

/// A row of the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The solution's index among all of them.
    pub solution: usize,
    /// Its tricube's place and its buried colour.
    pub summary: Text,
    /// The symbols of that colour, and of the two that lie only on edges.
    pub identifier: String,
    /// Whether it is one of several that transformations join to the chosen one.
    pub joined: bool,
}

impl Filter {
    /// The rows for `all` the solutions, of which these are `joined` to the chosen one.
    pub(super) fn entries(
        &self,
        puzzle: &Puzzle,
        set: &Set,
        all: &[Board],
        joined: &[usize],
    ) -> Vec<Entry> {
        let start = self.identifier.trim().to_uppercase();
        let entry = |(solution, board): (usize, &Board)| {
            let (place, is_joined) = (TricubePlace::of(board)?, joined.contains(&solution));
            let colours = board.identifier(set)?.map(|it| &puzzle.colours[it]);
            let identifier = colours.map(|it| &*it.symbol).concat();
            let is_listed = self.place.is_none_or(|it| it == place)
                && identifier.starts_with(&start)
                && (is_joined || !self.joined);
            is_listed.then(|| Entry {
                solution,
                summary: place.describe(solution + 1, colour_name(colours[0])),
                identifier,
                joined: is_joined && joined.len() > 1,
            })
        };
        all.iter().enumerate().filter_map(entry).collect()
    }
}
