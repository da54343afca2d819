//! Builds as people know them: a shape, and sets of Happy Cube pieces with names and colours.

mod kept_sets;
pub mod library;
pub mod link;
mod set;
pub mod text;

pub use kept_sets::KeptSets;
pub use set::{FoamSet, foam_hue};
use tantalizer::happy::build::{self, PuzzleError, Shape};
use tantalizer::happy::{PIECES, Piece};

use crate::colour::Rgb;

/// A shape, and the pieces to make it of. While they are being edited they may break a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// One line of at most [`MAX_TITLE`](crate::MAX_TITLE) characters. It may be empty.
    pub title: String,
    /// What is to be built.
    pub shape: Shape,
    /// At least one set, and no empty one. Their pieces have one side, and are at most
    /// [`build::Puzzle::MOST_PIECES`]. Pieces are numbered on from set to set.
    pub sets: Vec<FoamSet>,
}

/// The shape that sets open on.
fn first_shape(sets: &[FoamSet]) -> Shape {
    match sets {
        [set] if set.pieces.len() <= PIECES => Shape::cube(),
        _ => library::shapes().swap_remove(0),
    }
}

impl Puzzle {
    /// Loose pieces, taken as unnamed sets of six.
    pub fn of_pieces(title: String, shape: Shape, pieces: &[Piece]) -> Self {
        let set = |(at, pieces): (usize, &[Piece])| FoamSet {
            name: String::new(),
            hue: foam_hue(at),
            pieces: pieces.into(),
        };
        Self { title, shape, sets: pieces.chunks(PIECES).enumerate().map(set).collect() }
    }

    /// Sets with no title. One is for a cube, and several for the smallest shape that takes more than one.
    pub fn of_sets(sets: Vec<FoamSet>) -> Self {
        Self { title: String::new(), shape: first_shape(&sets), sets }
    }

    /// The same puzzle with other sets. A shape that nobody chose changes to suit them.
    pub fn with_sets(&self, sets: Vec<FoamSet>) -> Self {
        match self.title.is_empty() && self.shape == first_shape(&self.sets) {
            true => Self::of_sets(sets),
            false => Self { title: self.title.clone(), shape: self.shape.clone(), sets },
        }
    }

    /// The same pieces for another shape. The title was the old shape's, so it goes.
    pub fn with_shape(&self, shape: Shape) -> Self {
        Self { title: String::new(), shape, sets: self.sets.clone() }
    }

    /// Its set and its shape, if it is one set in a frame.
    pub fn set_in_frame(&self) -> Option<(&FoamSet, &Shape)> {
        let [set] = self.sets.as_slice() else { return None };
        self.shape.frame().map(|_| (set, &self.shape))
    }

    /// The index of a set's first piece.
    pub fn first_piece_of(&self, set: usize) -> usize {
        self.sets.iter().take(set).map(|it| it.pieces.len()).sum()
    }

    /// Every piece, in the order of their numbers.
    pub fn pieces(&self) -> Vec<Piece> {
        self.sets.iter().flat_map(|set| set.pieces.iter().copied()).collect()
    }

    /// How many pieces there are.
    pub fn piece_count(&self) -> usize {
        self.sets.iter().map(|set| set.pieces.len()).sum()
    }

    /// For each piece, the index of its set.
    pub fn set_of_each_piece(&self) -> Vec<usize> {
        let sets = self.sets.iter().enumerate();
        sets.flat_map(|(at, set)| std::iter::repeat_n(at, set.pieces.len())).collect()
    }

    /// Every piece, with the colour of its foam.
    pub fn coloured_pieces(&self) -> Vec<(Piece, Rgb)> {
        self.sets.iter().flat_map(|set| set.pieces.iter().map(|&it| (it, set.hue))).collect()
    }

    /// The pieces with these numbers alone, each still in its set.
    pub fn sets_with(&self, numbers: &[usize]) -> Vec<FoamSet> {
        let (mut sets, mut all) = (self.sets.clone(), 0..);
        for set in &mut sets {
            set.pieces.retain(|_| all.next().is_some_and(|number| numbers.contains(&number)));
        }
        sets.retain(|set| !set.pieces.is_empty());
        sets
    }

    /// How many cells wide its pieces are.
    pub fn side(&self) -> usize {
        self.sets[0].side()
    }

    /// The solver's puzzle, or the rule that the pieces break.
    pub fn checked(&self) -> Result<build::Puzzle, PuzzleError> {
        build::Puzzle::new(self.shape.clone(), self.pieces())
    }
}
