//! Where the tricube can lie in a solution.

use alloc::vec::Vec;

use super::cells::symmetries;
use super::{CELLS, Shape};

/// Where the tricube lies, up to symmetry. Parity rules out everywhere else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    /// Straight, along an edge of the cube.
    StraightEdge,
    /// Straight, through its centre.
    StraightCentre,
    /// Bent, with its first colour in a corner.
    BentCorner,
    /// Bent round an edge of the cube.
    BentEdge,
    /// Bent, with its middle at the centre.
    BentCentre,
    /// Bent, with its last colour in a corner. Farhi's table leaves this out.
    BentCornerTurned,
}

impl Position {
    /// Every position. The first five are the columns of Farhi's table.
    #[doc(hidden)]
    pub const ALL: [Self; 6] = [
        Self::StraightEdge,
        Self::StraightCentre,
        Self::BentCorner,
        Self::BentEdge,
        Self::BentCentre,
        Self::BentCornerTurned,
    ];

    /// The cells of the tricube, from end to end.
    #[doc(hidden)]
    pub fn cells(self) -> [usize; 3] {
        match self {
            Self::StraightEdge => [0, 9, 18],
            Self::StraightCentre => [4, 13, 22],
            Self::BentCorner => [0, 1, 10],
            Self::BentEdge => [4, 1, 10],
            Self::BentCentre => [4, 13, 10],
            Self::BentCornerTurned => [10, 1, 0],
        }
    }

    /// The shape of tricube that it is for.
    #[doc(hidden)]
    pub fn shape(self) -> Shape {
        match self {
            Self::StraightEdge | Self::StraightCentre => Shape::Straight,
            _ => Shape::Bent,
        }
    }

    /// The symmetries that leave the tricube as it lies. Only the identity leaves a solution so.
    pub(super) fn symmetries(self) -> Vec<[usize; CELLS]> {
        let mut all = symmetries();
        all.retain(|symmetry| self.cells().iter().all(|&cell| symmetry[cell] == cell));
        all
    }
}
