//! Changes to a set. They may break its rules for a while; the work is kept all the same.

use tantalizer::nine::{PIECES, Set, Shape};
use tantalizer_notation::nine::{Puzzle, library};
use tantalizer_notation::{MAX_TITLE, changed_title, clipped};
use tantalizer_words::{Text, text};

/// One change to a set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Paints one cube of a piece with the brush.
    Paint(usize, usize),
    /// Bends or straightens the tricube.
    Shape(Shape),
    /// Replaces the colouring with that of a six-character name.
    Name(String),
    /// Sets the title.
    Title(String),
}

impl Edit {
    /// The changed set, or a clause on why the change cannot be made.
    pub(super) fn apply(&self, puzzle: &Puzzle, brush: usize) -> Result<Puzzle, Text> {
        let mut next = puzzle.clone();
        match *self {
            Self::Paint(piece, cube)
                if piece >= PIECES || cube >= next.pieces.piece(piece).len() =>
            {
                return Err(text!(nine_refused_no_cube));
            }
            Self::Paint(0, cube) => next.pieces.tricube[cube] = brush,
            Self::Paint(piece, cube) => next.pieces.dicubes[piece - 1][cube] = brush,
            Self::Shape(shape) => next.pieces.shape = shape,
            Self::Name(ref name) => {
                next.pieces = *Set::from_name(name.trim(), next.pieces.shape)?.pieces();
            }
            Self::Title(ref title) => next.title = clipped(title, MAX_TITLE),
        }
        if next.pieces != puzzle.pieces {
            next.title = changed_title(next.title, library::all().contains(puzzle));
        }
        Ok(next)
    }
}
