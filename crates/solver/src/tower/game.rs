//! Tells when two towers are the same game.

use alloc::vec::Vec;

use super::{Edge, Tower};

/// The bits that count a block's edges between one pair of colours, or that name a face's colour.
const BITS: usize = 3;

/// A tower's multigraph, up to the order of its blocks and the names of its colours.
/// Harary counts towers with equal games as one. Beyond cubes and octahedra a graph says too
/// little, so there each block is taken whole, however it is turned.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Game {
    faces: usize,
    /// In rising order. Each holds how many of the block's edges join each pair of colours, or
    /// else the colours of its faces.
    blocks: Vec<u128>,
}

impl Game {
    /// The work can grow with the factorial of the number of colours, so there is a limit.
    pub const MAX_COLOURS: usize = 8;

    /// The game of a tower, unless it has more than [`Game::MAX_COLOURS`].
    pub fn of(tower: &Tower) -> Option<Self> {
        let mut colours: Vec<usize> = tower.colours().collect();
        (colours.len() <= Self::MAX_COLOURS).then(|| Self::least(tower, &mut colours, 0))
    }

    /// The least form over the orders of `colours` that keep the first `settled` in place.
    /// Renaming keeps a colour's degree, so only orders of rising degree need be tried.
    fn least(tower: &Tower, colours: &mut [usize], settled: usize) -> Self {
        let degree = |colour: usize| tower.faces_of()[colour];
        let lowest = colours[settled..].iter().map(|&colour| degree(colour)).min();
        let candidates: Vec<usize> =
            (settled..colours.len()).filter(|&at| Some(degree(colours[at])) == lowest).collect();
        let forms = candidates.into_iter().map(|next| {
            colours.swap(settled, next);
            let form = Self::least(tower, colours, settled + 1);
            colours.swap(settled, next);
            form
        });
        forms.min().unwrap_or_else(|| Self::named(tower, colours))
    }

    /// The form in which each colour is named by its place in `colours`.
    fn named(tower: &Tower, colours: &[usize]) -> Self {
        let name = |colour: usize| colours.iter().take_while(|&&it| it != colour).count();
        let (solid, mut blocks) = (tower.solid(), Vec::with_capacity(tower.height()));
        for block in 0..tower.height() {
            let tally = |axis: usize| {
                let [one, other] = tower.ends(Edge { block, axis }).map(name);
                let (low, high) = (one.min(other), one.max(other));
                1_u128 << (BITS * (high * (high + 1) / 2 + low))
            };
            let faces = |rotation: &Vec<usize>| {
                let names = rotation.iter().map(|&face| name(tower.blocks()[block][face]));
                names.fold(0, |form, name| form << BITS | name as u128)
            };
            let form = match solid.has_few_maps() {
                true => (0..solid.axes().len()).map(tally).sum(),
                false => solid.group().iter().map(faces).min().unwrap_or(0),
            };
            blocks.insert(blocks.partition_point(|&lower| lower < form), form);
        }
        Self { faces: solid.faces(), blocks }
    }
}

#[test]
fn renaming_colours_makes_no_new_game() {
    let game = |faces: [usize; 6]| {
        Game::of(&Tower::new(crate::Solid::Cube, [faces.into()].into()).unwrap())
    };
    assert_eq!(game([0, 0, 0, 1, 1, 2]), game([0, 1, 2, 2, 1, 2]));
    assert_ne!(game([0, 0, 0, 1, 1, 2]), game([0, 0, 1, 1, 2, 2]));
}
