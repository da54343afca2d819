//! A cube as far as it has been built, and what is wrong with it.

use alloc::vec::Vec;

use super::{Face, PIECES, Placement, Pose, Set};

/// A cell that keeps an [`Assembly`] from being a cube. [`Face::cell`] gives the coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// More than one piece has it.
    Overlap([usize; 3]),
    /// Every face that could fill it has its piece, and none does.
    Gap([usize; 3]),
}

impl Fault {
    /// Where it is.
    pub fn cell(self) -> [usize; 3] {
        let (Self::Overlap(cell) | Self::Gap(cell)) = self;
        cell
    }
}

/// Pieces on some of the faces, each seen from outside. No piece is on two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Assembly {
    pub(super) faces: [Option<Placement>; 6],
}

impl Assembly {
    /// What is on a face.
    #[doc(hidden)]
    pub fn on(&self, face: Face) -> Option<Placement> {
        self.faces[face as usize]
    }

    /// The faces that have a piece.
    pub fn placed(&self) -> impl Iterator<Item = (Face, Placement)> + Clone + use<> {
        Face::ALL.into_iter().zip(self.faces).filter_map(|(face, on)| Some((face, on?)))
    }

    /// The face that a piece is on.
    #[doc(hidden)]
    pub fn face_of(&self, piece: usize) -> Option<Face> {
        self.placed().find(|(_, on)| on.piece() == piece).map(|(face, _)| face)
    }

    /// With a piece moved to a face, in place of whatever was there.
    #[doc(hidden)]
    pub fn with(self, face: Face, placement: Placement) -> Self {
        let mut assembly = self.without(placement.piece());
        assembly.faces[face as usize] = Some(placement);
        assembly
    }

    /// With a piece taken off.
    #[doc(hidden)]
    pub fn without(self, piece: usize) -> Self {
        Self { faces: self.faces.map(|on| on.filter(|it| it.piece() != piece)) }
    }

    /// Its overlaps and its gaps.
    #[doc(hidden)]
    pub fn faults(&self, set: &Set) -> Vec<Fault> {
        // Each cell that is in reach, with how many pieces could fill it and how many do.
        let mut cells: Vec<([usize; 3], usize, usize)> = Vec::new();
        for (face, placement) in self.placed() {
            let piece = set.silhouette(placement);
            for (row, column) in piece.rim_cells() {
                let (cell, full) = (face.cell(set.side(), row, column), piece.has(row, column));
                match cells.iter_mut().find(|it| it.0 == cell) {
                    Some((_, could, did)) => {
                        (*could, *did) = (*could + 1, *did + usize::from(full));
                    }
                    None => cells.push((cell, 1, full.into())),
                }
            }
        }
        let faces_at =
            |cell: [usize; 3]| cell.iter().filter(|&at| at % (set.side() - 1) == 0).count();
        let fault = |(cell, could, did): ([usize; 3], usize, usize)| match did {
            0 if could == faces_at(cell) => Some(Fault::Gap(cell)),
            0 | 1 => None,
            _ => Some(Fault::Overlap(cell)),
        };
        cells.into_iter().filter_map(fault).collect()
    }

    /// Whether it is a whole cube.
    pub fn is_solved(&self, set: &Set) -> bool {
        self.placed().count() == PIECES && self.faults(set).is_empty()
    }

    /// The same assembly under each of the cube's 48 turns and mirrorings, itself first.
    #[doc(hidden)]
    pub fn images(self) -> impl Iterator<Item = Self> {
        Face::symmetries().map(move |symmetry| self.under(&symmetry))
    }

    pub(super) fn under(self, symmetry: &[(Face, Pose); 6]) -> Self {
        let mut image = Self::default();
        for (on, &(face, change)) in self.faces.into_iter().zip(symmetry) {
            image.faces[face as usize] = on.map(|it| it.then(change));
        }
        image
    }
}
