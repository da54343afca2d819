//! Solved cubes before their colours have names.
//!
//! A *split* parts the cells into nine triples, none with two cells in a plane; there are only 40.
//! A *tiling* pairs up the cells that the tricube leaves. One of each makes a *pattern*, and every
//! solution of every set is a pattern with its triples named.

use alloc::vec::Vec;

use super::cells::{STRIDES, coordinates, share_a_plane, third};
use super::graph::Graph;
use super::{CELLS, COLOURS, PIECES};

/// Each cell's triple.
type Split = [usize; CELLS];
type Tiling = [[usize; 2]; PIECES - 1];

pub(super) struct Pattern<'a> {
    /// The cells of each dicube.
    pub tiling: &'a Tiling,
    /// The triples of those cells. The tricube's triples are 0, 1 and 2.
    pub edges: Tiling,
    pub graph: Graph,
}

/// Calls `visit` with every pattern round this tricube in which no two dicubes are alike.
pub(super) fn each_pattern(tricube: [usize; 3], visit: &mut dyn FnMut(&Pattern)) {
    let (mut splits, mut tilings) = (Vec::new(), Vec::new());
    split(0, 0, &mut [0; CELLS], &mut splits);
    tile(tricube.iter().map(|cell| 1 << cell).sum(), 0, &mut [[0; 2]; PIECES - 1], &mut tilings);
    for split in splits {
        let triples = numbered_from(tricube, &split);
        'tilings: for tiling in &tilings {
            let mut graph = Graph::default();
            for &[a, b] in tiling {
                if graph.has(triples[a], triples[b]) {
                    continue 'tilings;
                }
                graph = graph.with(triples[a], triples[b]);
            }
            let pattern =
                Pattern { tiling, edges: tiling.map(|[a, b]| [triples[a], triples[b]]), graph };
            visit(&pattern);
        }
    }
}

fn numbered_from(tricube: [usize; 3], split: &Split) -> Split {
    let first = tricube.map(|cell| split[cell]);
    let order = first.into_iter().chain((0..COLOURS).filter(|triple| !first.contains(triple)));
    let mut numbers = [0; COLOURS];
    order.enumerate().for_each(|(at, triple)| numbers[triple] = at);
    split.map(|triple| numbers[triple])
}

/// Every triple has one cell in each layer, so triple `t` may as well start at cell `t`.
fn split(triple: usize, used: u32, partial: &mut Split, found: &mut Vec<Split>) {
    if triple == COLOURS {
        return found.push(*partial);
    }
    for second in (9..18).filter(|&cell| !share_a_plane(triple, cell)) {
        let cells = [triple, second, third(triple, second)];
        let taken: u32 = cells.iter().map(|cell| 1 << cell).sum();
        if used & taken == 0 {
            for cell in cells {
                partial[cell] = triple;
            }
            split(triple + 1, used | taken, partial, found);
        }
    }
}

/// The lowest free cell must pair with a later neighbour.
fn tile(used: u32, placed: usize, partial: &mut Tiling, found: &mut Vec<Tiling>) {
    if placed == partial.len() {
        return found.push(*partial);
    }
    let cell = used.trailing_ones() as usize;
    for (at, stride) in coordinates(cell).into_iter().zip(STRIDES) {
        if at < 2 && used & 1 << (cell + stride) == 0 {
            partial[placed] = [cell, cell + stride];
            tile(used | 1 << cell | 1 << (cell + stride), placed + 1, partial, found);
        }
    }
}

#[test]
fn there_are_40_splits() {
    let mut splits = Vec::new();
    split(0, 0, &mut [0; CELLS], &mut splits);
    assert_eq!(splits.len(), 40);
}
