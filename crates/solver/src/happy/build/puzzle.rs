//! A shape, and the pieces to make it from.

use alloc::vec::Vec;

use super::{Placement, Plate, Point, Shape};
use crate::happy::Piece;

/// Why pieces and a shape are no puzzle. Pieces, rows and columns count from 0, but from 1 in the messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the names of the fields say it all")]
#[non_exhaustive]
pub enum PuzzleError {
    /// There are no pieces.
    #[error("There are no pieces.")]
    NoPieces,
    /// There are more than [`Puzzle::MOST_PIECES`].
    #[error("There are {found} pieces, and the most is {}.", Puzzle::MOST_PIECES)]
    TooManyPieces { found: usize },
    /// A piece is not as wide as the first.
    #[error("Piece {} is {side} cells wide, but piece 1 is {expected}.", piece + 1)]
    Side { piece: usize, side: usize, expected: usize },
    /// A corner cell has no cell beside it.
    #[error("Piece {} has a detached corner, in row {} and column {}.", piece + 1, row + 1, column + 1)]
    DetachedCorner { piece: usize, row: usize, column: usize },
    /// The frame is for pieces of another side.
    #[error("The frame has {found} marks, and these pieces need {needed}.")]
    FrameLength { found: usize, needed: usize },
}

/// A shape, and pieces of one size. There may be more pieces than it needs, or too few.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    shape: Shape,
    pieces: Vec<Piece>,
}

impl Puzzle {
    /// The most pieces that a puzzle may have.
    pub const MOST_PIECES: usize = 300;

    /// Checks the pieces. They may still not make the shape.
    pub fn new(shape: Shape, pieces: Vec<Piece>) -> Result<Self, PuzzleError> {
        let expected = pieces.first().ok_or(PuzzleError::NoPieces)?.side();
        if pieces.len() > Self::MOST_PIECES {
            return Err(PuzzleError::TooManyPieces { found: pieces.len() });
        }
        for (piece, it) in pieces.iter().enumerate() {
            if it.side() != expected {
                return Err(PuzzleError::Side { piece, side: it.side(), expected });
            }
            if let Some((row, column)) = it.detached_corner() {
                return Err(PuzzleError::DetachedCorner { piece, row, column });
            }
        }
        let needed = shape.outline(expected).len();
        match shape.frame().map(<[bool]>::len) {
            Some(found) if found != needed => Err(PuzzleError::FrameLength { found, needed }),
            _ => Ok(Self { shape, pieces }),
        }
    }

    /// What is to be built.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The pieces, as they were given.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// How many cells wide a piece is.
    pub fn side(&self) -> usize {
        self.pieces[0].side()
    }

    /// The cells that a placement fills, row by row. There are none if this puzzle lacks its piece
    /// or its plate.
    pub fn cells(&self, placement: Placement) -> Vec<Point> {
        let Some((plate, piece)) = self.look_up(placement) else { return Vec::new() };
        piece.full_cells().map(|(row, column)| plate.cell(self.side(), row, column)).collect()
    }

    /// A placement's plate, and its piece as it lies there.
    pub(super) fn look_up(&self, placement: Placement) -> Option<(Plate, Piece)> {
        let plate = *self.shape.plates().get(placement.plate)?;
        Some((plate, self.pieces.get(placement.piece)?.posed(placement.pose)))
    }
}
