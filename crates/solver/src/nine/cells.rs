//! The cells of the cube, and its symmetries.

use alloc::vec::Vec;

use crate::Solid;

/// How many cells the cube has.
pub const CELLS: usize = 27;

/// What a step along each axis adds to a cell's number.
pub(super) const STRIDES: [usize; 3] = [1, 3, 9];

/// A cell's column, row and layer.
pub fn coordinates(cell: usize) -> [usize; 3] {
    STRIDES.map(|stride| cell / stride % 3)
}

pub(super) fn cell_at(coordinates: [usize; 3]) -> usize {
    coordinates.iter().zip(STRIDES).map(|(at, stride)| at * stride).sum()
}

pub(super) fn share_a_plane(a: usize, b: usize) -> bool {
    coordinates(a).iter().zip(coordinates(b)).any(|(&a, b)| a == b)
}

pub(super) fn touch(a: usize, b: usize) -> bool {
    coordinates(a).iter().zip(coordinates(b)).map(|(a, b)| a.abs_diff(b)).sum::<usize>() == 1
}

/// The one cell that shares no plane with either of two cells that share none themselves.
pub(super) fn third(a: usize, b: usize) -> usize {
    let (a, b) = (coordinates(a), coordinates(b));
    cell_at([0, 1, 2].map(|axis| 3 - a[axis] - b[axis]))
}

/// Where each cell goes under each of the 48 symmetries: the cube's rotations, and each of them
/// followed by a reflection through the centre.
pub(super) fn symmetries() -> Vec<[usize; CELLS]> {
    let cube = Solid::Cube;
    let mut all = Vec::new();
    for rotation in 0..cube.rotations() {
        let turn = |cell: usize| {
            let along = |ends: &[usize; 2]| {
                let face = cube.rotated(rotation)[ends[0]];
                let (axis, at) = (cube.axis_of(face), coordinates(cell));
                if cube.axes()[axis][0] == face { at[axis] } else { 2 - at[axis] }
            };
            cell_at([0, 1, 2].map(|axis| along(&cube.axes()[axis])))
        };
        let turned: [usize; CELLS] = core::array::from_fn(turn);
        all.extend([turned, turned.map(|cell| CELLS - 1 - cell)]);
    }
    all
}
