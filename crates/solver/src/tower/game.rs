//! Tells when two towers are the same game.

use alloc::vec::Vec;

use super::{Edge, Tower};

/// The bits that count a block's edges between one pair of colours.
const BITS_A_PAIR: usize = 3;

/// A tower's multigraph, up to the order of its blocks and the names of its colours.
/// Harary counts towers with equal games as one.
///
/// ```
/// use tantalizer::Solid;
/// use tantalizer::tower::{Game, Tower};
///
/// let one = Tower::new(Solid::Cube, vec![vec![0, 0, 0, 1, 1, 2]])?;
/// let renamed = Tower::new(Solid::Cube, vec![vec![0, 1, 2, 2, 1, 2]])?;
/// assert_eq!(Game::of(&one), Game::of(&renamed));
/// # Ok::<(), tantalizer::tower::TowerError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Game {
    /// In rising order. Each holds how many of the block's edges join each pair of colours.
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
        let mut blocks = Vec::with_capacity(tower.height());
        for block in 0..tower.height() {
            let tally = |axis: usize| {
                let [one, other] = tower.ends(Edge { block, axis }).map(name);
                let (low, high) = (one.min(other), one.max(other));
                1_u128 << (BITS_A_PAIR * (high * (high + 1) / 2 + low))
            };
            let edges: u128 = (0..tower.solid().axes().len()).map(tally).sum();
            blocks.insert(blocks.partition_point(|&lower| lower < edges), edges);
        }
        Self { blocks }
    }
}
