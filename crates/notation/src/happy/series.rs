//! Homework of several cubes, one after another. A link shows one, and carries the others along.

use tantalizer::happy::{PIECES, Piece, Set};

use super::link::HappyLink;
use super::{Position, Puzzle};
use crate::link::View;

/// One cube, and the work on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    /// The cube.
    pub pieces: [Piece; PIECES],
    /// The student's position.
    pub position: Position,
    /// How many moves led to it.
    pub moves: usize,
    /// What the clock showed at the last of them.
    pub seconds: usize,
}

impl Round {
    /// A cube that has not been begun.
    pub fn new(pieces: [Piece; PIECES]) -> Self {
        Self { pieces, position: Position::default(), moves: 0, seconds: 0 }
    }

    /// Whether its pieces make a cube.
    pub fn is_solved(&self) -> bool {
        Set::new(self.pieces).is_ok_and(|set| self.position.assembly().is_solved(&set))
    }
}

/// The cubes that are not on show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Series {
    /// Those that come before it.
    pub before: Vec<Round>,
    /// Those that come after it.
    pub after: Vec<Round>,
    /// How many of the first cubes are for practice, and earn nothing. At least one cube is not.
    pub practice: usize,
}

impl Series {
    /// The most cubes in all. A table of times has room for as many.
    pub const MAX_CUBES: usize = 24;

    /// Whether the cube on show is the only one.
    pub fn is_empty(&self) -> bool {
        self.before.is_empty() && self.after.is_empty()
    }
}

impl HappyLink {
    /// An untitled link that shows one of some cubes, of which the first few are for `practice`.
    pub fn in_series(rounds: &[Round], practice: usize, index: usize) -> Self {
        let Round { pieces, position, moves, seconds } = rounds[index];
        let (before, after) = (&rounds[..index], &rounds[index + 1..]);
        Self {
            view: View { moves, ..View::default() },
            position,
            seconds,
            series: Series { before: before.into(), after: after.into(), practice },
            ..Self::new(Puzzle { title: String::new(), pieces })
        }
    }

    /// The cube on show, and the work on it.
    pub fn round(&self) -> Round {
        let (position, moves, seconds) = (self.position, self.view.moves, self.seconds);
        Round { pieces: self.puzzle.pieces, position, moves, seconds }
    }

    /// All its cubes, in order.
    pub fn rounds(&self) -> impl Iterator<Item = Round> {
        let Series { before, after, .. } = &self.series;
        before.iter().copied().chain([self.round()]).chain(after.iter().copied())
    }
}
