//! Farhi's two ways from one solution to another.

use alloc::vec::Vec;

use super::cells::{cell_at, coordinates, touch};
use super::{Board, PIECES, Set};

/// A change that turns a solution into another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Transformation {
    /// An outer plane that no piece sticks out of goes round to the far side.
    Slide {
        /// The pieces in that plane.
        pieces: Vec<usize>,
    },
    /// Two dicubes change places with two others that have the same four colours between them.
    Swap([usize; 2], [usize; 2]),
}

impl Board {
    /// Each transformation that a solution allows, with the solution that it gives.
    #[doc(hidden)]
    pub fn transformations(&self, set: &Set) -> Vec<(Transformation, Self)> {
        let mut found: Vec<_> =
            (0..6).filter_map(|plane| self.slide(plane / 2, plane % 2 * 2)).collect();
        let mask = |pair: [usize; 2]| {
            pair.iter().flat_map(|&it| set.pieces().piece(it)).fold(0_u32, |all, it| all | 1 << it)
        };
        let pairs: Vec<([usize; 2], u32)> = (1..PIECES)
            .flat_map(|a| (a + 1..PIECES).map(move |b| [a, b]))
            .map(|pair| (pair, mask(pair)))
            .collect();
        for (at, &(these, colours)) in
            pairs.iter().enumerate().filter(|(_, it)| it.1.count_ones() == 4)
        {
            for &(those, _) in pairs[at + 1..].iter().filter(|it| it.1 == colours) {
                found.extend(
                    self.swap(set, these, those)
                        .map(|board| (Transformation::Swap(these, those), board)),
                );
            }
        }
        found
    }

    fn slide(&self, axis: usize, end: usize) -> Option<(Transformation, Self)> {
        let inside = |cell: &usize| coordinates(*cell)[axis] == end;
        let pieces: Vec<usize> =
            (0..PIECES).filter(|&piece| self.cells[piece].iter().any(inside)).collect();
        let shifted = |cell: usize| {
            let mut at = coordinates(cell);
            at[axis] = (at[axis] + if end == 0 { 2 } else { 1 }) % 3;
            cell_at(at)
        };
        let loose = pieces.iter().all(|&piece| self.cells[piece].iter().all(inside));
        loose
            .then(|| (Transformation::Slide { pieces }, self.moved(&core::array::from_fn(shifted))))
    }

    /// Every cell keeps its colour, so each dicube must find its two colours side by side.
    fn swap(&self, set: &Set, these: [usize; 2], those: [usize; 2]) -> Option<Self> {
        let (colours, mut next) = (self.colours(set), self.clone());
        for (moving, hosts) in [(these, those), (those, these)] {
            let cells = hosts.iter().flat_map(|&host| &self.cells[host]);
            for piece in moving {
                let home = |colour: &usize| {
                    cells.clone().copied().find(|&cell| colours[cell] == Some(*colour))
                };
                let homes: Vec<usize> =
                    set.pieces().piece(piece).iter().map(home).collect::<Option<_>>()?;
                next.cells[piece] = Some(homes).filter(|it| touch(it[0], it[1]))?;
            }
        }
        Some(next)
    }
}
