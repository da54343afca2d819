//! Cubes that cannot be stacked, and that nothing short of the proof tells from those that can.

use std::collections::BTreeSet;

use tantalizer::tower::{Components, Edge, Reason, Recipe, Solver, Tower};
use tantalizer::{Listing, Resumable};

use super::shuffle::{scrambled, shuffled};

/// A student has to list every component, and the key to draw them.
const MOST_COMPONENTS: usize = 12;

/// For each of `count` students, whether they are to get such cubes. Their numbers do not tell.
pub fn chosen_students(count: usize, quarters: usize, seed: u64) -> Vec<bool> {
    let mut chosen = vec![false; count];
    for index in shuffled(count, seed).into_iter().take((count * quarters).div_ceil(4)) {
        chosen[index] = true;
    }
    chosen
}

/// Whether a block has one pair of colours twice. Two components could then look the same, and a
/// proof could not tell them apart.
pub fn has_twin_edges(tower: &Tower) -> bool {
    let labelled = |edge: Edge| {
        let [one, other] = tower.ends(edge);
        (edge.block, one.min(other), one.max(other))
    };
    tower.edges().map(labelled).collect::<BTreeSet<_>>().len() < tower.edges().count()
}

/// A tower of this recipe with two faces of one cube swapped, so that every two components share
/// an edge. It keeps its count of each colour, and its number of components stays in the recipe's band.
pub fn spoilt(tower: &Tower, recipe: Recipe) -> Option<Tower> {
    let faces = tower.solid().faces();
    let pairs = move || (0..faces).flat_map(|one| (0..one).map(move |other| (one, other)));
    let mut swaps: Vec<_> =
        (0..tower.height()).flat_map(|block| pairs().map(move |pair| (block, pair))).collect();
    let first = scrambled(recipe.seed) % swaps.len() as u64;
    swaps.rotate_left(first as usize);
    swaps.into_iter().find_map(|(block, (one, other))| {
        let mut blocks = tower.blocks().to_vec();
        blocks[block].swap(one, other);
        let tower = Tower::new(tower.solid(), blocks).ok()?;
        let components = Components::new(&tower).items().take(MOST_COMPONENTS + 1).count();
        let suits = (2..=MOST_COMPONENTS).contains(&components)
            && !has_twin_edges(&tower)
            && recipe.leads().contains(&components)
            && matches!(Solver::new(&tower).finish(), Err(Reason::ComponentsOverlap { .. }));
        suits.then_some(tower)
    })
}
