//! Tests of the tower solver through its public interface.

mod brute_force;
mod games;
mod generator;
mod known_sets;
mod obstacles;
mod other_solids;
mod properties;
mod tall;

use tantalizer::tower::{Counter, Tower};
use tantalizer::{Resumable, Solid};

/// A tower from words such as `GWRBRR`, with colours numbered by their place in `palette`.
#[cfg(test)]
fn tower(palette: &str, blocks: &str) -> Tower {
    let block = |word: &str| word.chars().map(|it| palette.find(it).unwrap()).collect::<Vec<_>>();
    let blocks: Vec<_> = blocks.split(' ').map(block).collect();
    let solid = if blocks[0].len() == 6 { Solid::Cube } else { Solid::Octahedron };
    Tower::new(solid, blocks).unwrap()
}

/// Solutions, distinct solutions and maps.
#[cfg(test)]
fn counts(tower: &Tower) -> [u64; 3] {
    let counts = Counter::new(tower).finish();
    [counts.solutions, counts.distinct, counts.maps].map(|tally| {
        assert!(tally.exact);
        tally.value.to_u64().unwrap()
    })
}
