//! Six pieces that could make a cube.

use super::{PIECES, Piece, Placement};

/// Why six pieces are no set. Pieces, rows and columns count from 0, but from 1 in the messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the names of the fields say it all")]
#[non_exhaustive]
pub enum SetError {
    /// A piece is not as wide as the first.
    #[error("Piece {} is {side} cells wide, but piece 1 is {expected}.", piece + 1)]
    Side { piece: usize, side: usize, expected: usize },
    /// A corner cell has no cell beside it.
    #[error("Piece {} has a detached corner, in row {} and column {}.", piece + 1, row + 1, column + 1)]
    DetachedCorner { piece: usize, row: usize, column: usize },
    /// The pieces have more or fewer cells than the cube.
    #[error("The pieces have {found} cells, and the cube needs {needed}.")]
    Total { found: usize, needed: usize },
}

/// Six pieces of one size, each in one part, with as many cells between them as a cube has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Set {
    pieces: [Piece; PIECES],
}

impl Set {
    /// Checks the pieces. They may still have no solution.
    pub fn new(pieces: [Piece; PIECES]) -> Result<Self, SetError> {
        let expected = pieces[0].side();
        for (piece, shape) in pieces.iter().enumerate() {
            if shape.side() != expected {
                return Err(SetError::Side { piece, side: shape.side(), expected });
            }
            if let Some((row, column)) = shape.detached_corner() {
                return Err(SetError::DetachedCorner { piece, row, column });
            }
        }
        let found = pieces.iter().map(|piece| piece.cells()).sum();
        let needed = expected.pow(3) - (expected - 2).pow(3);
        if found == needed { Ok(Self { pieces }) } else { Err(SetError::Total { found, needed }) }
    }

    /// The pieces, as they were given.
    pub fn pieces(&self) -> &[Piece; PIECES] {
        &self.pieces
    }

    /// How many cells wide the cube is.
    pub fn side(&self) -> usize {
        self.pieces[0].side()
    }

    /// One of the pieces, as it lies.
    pub fn silhouette(&self, placement: Placement) -> Piece {
        self.pieces[placement.piece()].posed(placement.pose())
    }

    /// The entry of the paper's matrix F: whether these are different pieces whose first rows fit.
    #[doc(hidden)]
    pub fn fits(&self, one: Placement, other: Placement) -> bool {
        one.piece() != other.piece()
            && self.silhouette(one).misfit(self.silhouette(other)).is_none()
    }

    /// The sum of a column of F: how many of the 48 matrices fit this one. The least is c1.
    #[doc(hidden)]
    pub fn column_sum(&self, column: Placement) -> usize {
        Placement::all().filter(|&row| self.fits(row, column)).count()
    }

    /// The matrices that fit this one, with those of a piece that look alike taken once. The least
    /// number of them is cs1.
    #[doc(hidden)]
    pub fn partners(&self, column: Placement) -> impl Iterator<Item = Placement> {
        self.silhouettes().map(|it| it.0).filter(move |&row| self.fits(row, column))
    }

    /// Each piece's different silhouettes.
    pub(super) fn silhouettes(&self) -> impl Iterator<Item = (Placement, Piece)> {
        self.pieces.iter().enumerate().flat_map(|(piece, shape)| {
            shape.silhouettes().map(move |(pose, it)| (Placement::of(piece, pose), it))
        })
    }
}
