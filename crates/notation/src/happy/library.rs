//! The ready cubes. Twelve have the c1, cs1 and number of solutions of one of the paper's cubes,
//! but other pieces: the commercial shapes are not ours to ship.

use super::Puzzle;
use crate::library::links;

/// Every ready cube. The family opens on the first.
pub fn all() -> Vec<Puzzle> {
    links("happy/").filter_map(|(_, link)| link.try_into().ok()).collect()
}
