//! What is wrong with a build, cell by cell.

use alloc::vec::Vec;

use super::{Build, Point, Puzzle};

/// A cell that keeps a build from being finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// More than one piece has it, or a piece and the frame.
    Overlap(Point),
    /// Every plate that could fill it has its piece, and none does.
    Gap(Point),
}

impl Fault {
    /// Where it is.
    pub fn cell(self) -> Point {
        let (Self::Overlap(cell) | Self::Gap(cell)) = self;
        cell
    }
}

impl Puzzle {
    /// A build's overlaps and gaps, in the order of their cells.
    #[doc(hidden)]
    pub fn faults(&self, build: &Build) -> Vec<Fault> {
        let (shape, side) = (self.shape(), self.side());
        // Each claim to a cell: whether it fills the cell, or `None` for a plate that is still empty.
        let mut claims: Vec<(Point, Option<bool>)> = Vec::new();
        for (at, plate) in shape.plates().iter().enumerate() {
            let piece = build.on(at).and_then(|it| self.look_up(it)).map(|it| it.1);
            claims.extend(self.pieces()[0].rim_cells().map(|(row, column)| {
                (plate.cell(side, row, column), piece.map(|it| it.has(row, column)))
            }));
        }
        let frame = |at: usize| shape.frame().map(|marks| marks[at]);
        claims.extend(shape.outline(side).into_iter().enumerate().map(|(at, it)| (it, frame(at))));
        tiny_sort::unstable::sort(&mut claims);
        let fault = |claims: &[(Point, Option<bool>)]| {
            let (cell, is_decided) = (claims[0].0, claims.iter().all(|it| it.1.is_some()));
            match claims.iter().filter(|it| it.1 == Some(true)).count() {
                0 if is_decided => Some(Fault::Gap(cell)),
                0 | 1 => None,
                _ => Some(Fault::Overlap(cell)),
            }
        };
        claims.chunk_by(|one, other| one.0 == other.0).filter_map(fault).collect()
    }

    /// Whether a build makes the whole shape.
    pub fn is_solved(&self, build: &Build) -> bool {
        let placed = build.placements().iter().filter_map(|&it| self.look_up(it));
        placed.count() == self.shape().plates().len() && self.faults(build).is_empty()
    }
}
