//! A piece in a pose.

use super::{PIECES, Pose};

/// One of the six pieces in one of its eight poses: one of the paper's 48 matrices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Placement(u8);

impl Placement {
    /// A piece, from 0, in a pose. `None` means that there is no such piece.
    #[doc(hidden)]
    pub fn new(piece: usize, pose: Pose) -> Option<Self> {
        (piece < PIECES).then(|| Self::of(piece, pose))
    }

    pub(super) fn of(piece: usize, pose: Pose) -> Self {
        Self((8 * piece + pose.index()) as u8)
    }

    /// All 48, piece by piece.
    #[doc(hidden)]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..8 * PIECES as u8).map(Self)
    }

    /// Its place in [`Placement::all`].
    #[doc(hidden)]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The piece, from 0.
    pub fn piece(self) -> usize {
        self.index() / 8
    }

    /// How it lies.
    pub fn pose(self) -> Pose {
        Pose::ALL[self.index() % 8]
    }

    /// The same piece, turned or flipped further.
    #[doc(hidden)]
    pub fn then(self, change: Pose) -> Self {
        Self::of(self.piece(), self.pose().then(change))
    }
}
