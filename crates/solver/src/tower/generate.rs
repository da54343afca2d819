//! Makes new towers. A recipe gives the same tower on every platform.

use alloc::{vec, vec::Vec};
use core::ops::RangeInclusive;

use num_bigint::BigUint;

use super::{Components, Fit, Maps, Reason, Solver, Stack, Tower};
use crate::random::Random;
use crate::{Listing, Placement, Resumable, Solid};

/// How hard a new tower is. The measure is its number of components: all but two or three of
/// them are false leads, which someone using the graph method has to find and rule out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    /// One solution, and few components.
    Easy,
    /// One solution, and a fair number of components.
    Medium,
    /// One solution, and many components.
    Hard,
    /// No solution, though the graph method fails only at its last step.
    Impossible,
}

/// What to [`generate`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// The shape of the blocks.
    pub solid: Solid,
    /// How many blocks and colours, within [`Recipe::BLOCKS`].
    pub blocks: usize,
    /// How hard it is.
    pub difficulty: Difficulty,
    /// Which of all such towers to make.
    pub seed: u64,
}

/// A [`Recipe`] asked for a number of blocks outside [`Recipe::BLOCKS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("new puzzles have {} to {} blocks, not {blocks}", Recipe::BLOCKS.start(), Recipe::BLOCKS.end())]
pub struct RecipeError {
    blocks: usize,
}

impl Recipe {
    /// The sizes that can be generated.
    pub const BLOCKS: RangeInclusive<usize> = 4..=8;

    /// How many components the tower will have.
    pub fn components(&self) -> RangeInclusive<usize> {
        let blocks = self.blocks.clamp(*Self::BLOCKS.start(), *Self::BLOCKS.end());
        // Roughly a fifth of the sets with one solution fall below medium, and a tenth reach hard.
        let (medium, hard) = match self.solid.sides() {
            4 => (4, blocks + 1),
            _ => (8 * blocks - 16, 14 * blocks - 28),
        };
        match self.difficulty {
            Difficulty::Easy => 1..=medium - 1,
            Difficulty::Medium => medium..=hard - 1,
            Difficulty::Hard => hard..=4 * hard,
            Difficulty::Impossible => medium..=4 * hard,
        }
    }
}

/// Makes a tower with as many colours as blocks, which is not solved as it is written.
pub fn generate(recipe: Recipe) -> Result<Tower, RecipeError> {
    if !Recipe::BLOCKS.contains(&recipe.blocks) {
        return Err(RecipeError { blocks: recipe.blocks });
    }
    let mut random = Random::new(recipe.seed);
    loop {
        let mut blocks = planted(recipe, &mut random);
        if recipe.difficulty == Difficulty::Impossible {
            let spoilt = &mut blocks[random.below(recipe.blocks)];
            spoilt.swap(random.below(recipe.solid.faces()), random.below(recipe.solid.faces()));
        }
        let tower = Tower::from_checked(recipe.solid, blocks);
        if suits(&tower, recipe) {
            return Ok(tower);
        }
    }
}

/// Blocks with a solution built in, then turned at random to hide it.
fn planted(recipe: Recipe, random: &mut Random) -> Vec<Vec<usize>> {
    let (solid, height) = (recipe.solid, recipe.blocks);
    let mut blocks = vec![vec![0; solid.faces()]; height];
    let top = solid.top(Placement::default());
    for block in &mut blocks {
        block[top] = random.below(height);
        block[solid.opposite(top)] = random.below(height);
    }
    let (mut colours, mut levels): (Vec<usize>, Vec<usize>) =
        (0..height).map(|at| (at, at)).unzip();
    for side in 0..solid.sides() / 2 {
        // Each component is one long cycle: a second cycle could be reversed for a second solution.
        random.shuffle(&mut colours);
        random.shuffle(&mut levels);
        for (at, &level) in levels.iter().enumerate() {
            let face =
                solid.face_on(Placement { rotation: 0, twist: level % solid.twists() }, side);
            blocks[level][face] = colours[at];
            blocks[level][solid.opposite(face)] = colours[(at + 1) % height];
        }
    }
    random.shuffle(&mut blocks);
    let turned = |block: Vec<usize>| {
        solid.rotated(random.below(solid.rotations())).iter().map(|&face| block[face]).collect()
    };
    blocks.into_iter().map(turned).collect()
}

fn suits(tower: &Tower, recipe: Recipe) -> bool {
    let wanted = recipe.components();
    if !wanted.contains(&Components::new(tower).items().take(wanted.end() + 1).count()) {
        return false;
    }
    if recipe.difficulty == Difficulty::Impossible {
        let last_step = match tower.solid().twists() {
            1 => Reason::ComponentsOverlap { most: 1 },
            _ => Reason::NoMapFits,
        };
        return Solver::new(tower).finish() == Err(last_step);
    }
    let mut solutions = BigUint::ZERO;
    let one = BigUint::from(1_u8);
    let unique = Maps::new(tower).items().all(|map| {
        solutions += Fit::new(tower, &map).solutions();
        solutions <= one
    });
    unique && solutions == one && !tower.faults(&Stack::as_written(tower)).is_empty()
}
