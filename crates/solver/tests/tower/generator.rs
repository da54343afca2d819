//! Generated towers are what their recipes ask for.

use tantalizer::Solid;
use tantalizer::tower::{Difficulty, Recipe, Stack, generate};

use crate::{brute_force, counts};

#[test]
fn every_recipe_is_met() {
    use Difficulty::{Easy, Hard, Impossible, Medium};
    for &solid in Solid::ALL {
        for blocks in Recipe::BLOCKS {
            for difficulty in [Easy, Medium, Hard, Impossible] {
                let recipe = Recipe { solid, blocks, difficulty, seed: 5 };
                let tower = generate(recipe).unwrap();
                assert_eq!((tower.height(), tower.colours().count()), (blocks, blocks));
                assert_eq!(counts(&tower)[0], u64::from(difficulty != Impossible), "{recipe:?}");
                assert!(recipe.components().contains(&brute_force::components(&tower).len()));
                assert!(!tower.faults(&Stack::as_written(&tower)).is_empty());
            }
        }
    }
}

#[test]
fn the_seed_decides_the_tower() {
    let difficulty = Difficulty::Medium;
    let cubes = |seed| generate(Recipe { solid: Solid::Cube, blocks: 5, difficulty, seed });
    assert_eq!(cubes(1), cubes(1));
    assert_ne!(cubes(1), cubes(2));
}

#[test]
fn other_sizes_are_refused() {
    let recipe = Recipe { solid: Solid::Cube, blocks: 9, difficulty: Difficulty::Easy, seed: 0 };
    assert_eq!(generate(recipe).unwrap_err().to_string(), "new puzzles have 4 to 8 blocks, not 9");
}
