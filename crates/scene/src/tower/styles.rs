//! What is marked on the blocks.

use tantalizer::tower::{Edge, Fault, Stack};
use tantalizer_notation::tower::Puzzle;
use tantalizer_play::Spot;

use crate::solid::{BlockStyle, Face};

/// The things that light up, in every view alike.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Highlights(pub Vec<Spot>);

impl Highlights {
    pub fn of(spots: impl IntoIterator<Item = Option<Spot>>) -> Self {
        Self(spots.into_iter().flatten().collect())
    }

    /// Pointing at any part of a block picks out the whole of it.
    pub fn block(&self, block: usize) -> bool {
        self.0.iter().any(|spot| spot.block() == Some(block))
    }

    /// The side of the tower that is pointed at.
    pub fn side(&self) -> Option<usize> {
        self.0.iter().find_map(|spot| if let Spot::Side(side) = spot { Some(*side) } else { None })
    }

    pub fn face(&self, puzzle: &Puzzle, block: usize, face: usize) -> bool {
        let solid = puzzle.tower.solid();
        self.0.iter().any(|&spot| match spot {
            Spot::Face(of, lit) if !solid.has_opposite_faces() => (of, lit) == (block, face),
            Spot::Face(of, lit) => of == block && solid.axis_of(lit) == solid.axis_of(face),
            Spot::Edge(of, axis) => of == block && axis == solid.axis_of(face),
            Spot::Colour(colour) => colour == puzzle.tower.blocks()[block][face],
            _ => false,
        })
    }

    pub fn edge(&self, puzzle: &Puzzle, Edge { block, axis }: Edge) -> bool {
        let faces = puzzle.tower.solid().axes()[axis];
        self.0.contains(&Spot::Block(block)) || faces.iter().any(|&it| self.face(puzzle, block, it))
    }
}

/// A puzzle's blocks with their highlights and their repeats.
pub(super) struct BlockStyles<'a> {
    pub puzzle: &'a Puzzle,
    pub highlights: Highlights,
    /// For each block, the faces whose colour is repeated on their side.
    repeated: Vec<Vec<usize>>,
}

impl<'a> BlockStyles<'a> {
    pub fn new(puzzle: &'a Puzzle, highlights: Highlights) -> Self {
        Self { puzzle, highlights, repeated: vec![Vec::new(); puzzle.tower.height()] }
    }

    pub fn with_repeats(mut self, stack: &Stack) -> Self {
        let tower = &self.puzzle.tower;
        for fault in tower.faults(stack) {
            if let Fault::Repeat { side, blocks, .. } = fault {
                for block in blocks {
                    self.repeated[block].push(tower.solid().face_on(stack.placements[block], side));
                }
            }
        }
        self
    }

    pub fn mark_repeated(&mut self, block: usize, face: usize) {
        self.repeated[block].push(face);
    }

    pub fn is_repeated(&self, block: usize, face: usize) -> bool {
        self.repeated[block].contains(&face)
    }

    pub fn face(&self, block: usize, face: usize) -> Face<'a> {
        Face {
            colour: self.puzzle.colour_of(block, face),
            spot: Spot::Face(block, face),
            lit: self.highlights.face(self.puzzle, block, face),
            repeated: self.is_repeated(block, face),
        }
    }

    pub fn block(&self, block: usize) -> BlockStyle<'a> {
        let faces = (0..self.puzzle.tower.solid().faces()).map(|face| self.face(block, face));
        BlockStyle { faces: faces.collect(), lit: self.highlights.block(block) }
    }
}
