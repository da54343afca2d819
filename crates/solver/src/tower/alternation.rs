//! A quick test of whether a component of octahedra can be on a tower's first side.
//!
//! An octahedron's faces are of two classes, like the squares of a chessboard, and they alternate
//! round the tower. So directing the component decides which class of each block goes to the even
//! sides. With as many colours as blocks, every colour needs three faces there, and three on the odd
//! sides. Nearly every component fails this, whichever way its cycles run.

use alloc::{vec, vec::Vec};

use super::{Component, Tower};

/// With more cycles than this there are too many directions to try, and the component passes.
const MOST_CYCLES: usize = 9;

/// `twinned` says that a block has another edge with the same ends, which may be the one meant.
pub(super) fn may_alternate(
    tower: &Tower,
    component: &Component,
    twinned: impl Fn(usize) -> bool,
) -> bool {
    let (solid, cycles) = (tower.solid(), component.cycles(tower));
    if cycles.len() > MOST_CYCLES {
        return true;
    }
    // For each colour and cycle: its faces on the even and the odd sides, if the cycle runs forwards.
    let mut faces = vec![[0_usize; 2]; tower.faces_of().len() * cycles.len()];
    for (at, cycle) in cycles.iter().enumerate() {
        for arrow in &cycle.arrows {
            let (colours, twinned) = (&tower.blocks()[arrow.block], twinned(arrow.block));
            // A face's neighbours and its opposite are the other class.
            for &face in solid.neighbours(arrow.face).iter().chain([&solid.opposite(arrow.face)]) {
                for (face, parity) in [(face, 1), (solid.opposite(face), 0)] {
                    let counts = &mut faces[colours[face] * cycles.len() + at];
                    counts[parity] += 1;
                    counts[1 - parity] += usize::from(twinned);
                }
            }
        }
    }
    let rows: Vec<_> =
        tower.colours().map(|it| &faces[it * cycles.len()..][..cycles.len()]).collect();
    // Reversing every cycle only swaps even and odd.
    (0..1_usize << (cycles.len() - 1)).any(|reversed| {
        let on = |row: &[[usize; 2]], parity: usize| -> usize {
            row.iter().enumerate().map(|(at, counts)| counts[(reversed >> at & 1) ^ parity]).sum()
        };
        rows.iter().all(|row| on(row, 0).min(on(row, 1)) >= solid.sides() / 2)
    })
}
