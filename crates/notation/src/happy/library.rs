//! The ready cubes. Twelve have the c1, cs1 and number of solutions of one of the paper's cubes,
//! but other pieces: the commercial shapes are not ours to ship.

use tantalizer::happy::Pose;

use super::Puzzle;
use crate::library::links;

/// Every ready cube. The family opens on the first.
pub fn all() -> Vec<Puzzle> {
    links("happy/").filter_map(|(_, link)| link.try_into().ok()).collect()
}

/// The ready cube that has these pieces, in any order and however they are turned or flipped.
pub fn same_pieces(puzzle: &Puzzle) -> Option<Puzzle> {
    let outlines = |puzzle: &Puzzle| {
        let mut least =
            puzzle.pieces.map(|it| Pose::ALL.map(|pose| it.posed(pose)).into_iter().min());
        tiny_sort::unstable::sort(&mut least);
        least
    };
    let own = outlines(puzzle);
    all().into_iter().find(|it| outlines(it) == own)
}
