//! What a new puzzle is to be like.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tantalizer::tower;

/// A [`tower::Recipe`] as plain data.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    solid: Solid,
    blocks: usize,
    difficulty: Difficulty,
    seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Solid {
    Cube,
    Octahedron,
    Tetrahedron,
    Dodecahedron,
    Icosahedron,
    Slice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Difficulty {
    Easy,
    Medium,
    Hard,
    Impossible,
}

impl From<tower::Recipe> for Recipe {
    fn from(recipe: tower::Recipe) -> Self {
        let solid = match recipe.solid {
            tantalizer::Solid::Octahedron => Solid::Octahedron,
            tantalizer::Solid::Tetrahedron => Solid::Tetrahedron,
            tantalizer::Solid::Dodecahedron => Solid::Dodecahedron,
            tantalizer::Solid::Icosahedron => Solid::Icosahedron,
            tantalizer::Solid::Slice => Solid::Slice,
            _ => Solid::Cube,
        };
        let difficulty = match recipe.difficulty {
            tower::Difficulty::Easy => Difficulty::Easy,
            tower::Difficulty::Hard => Difficulty::Hard,
            tower::Difficulty::Impossible => Difficulty::Impossible,
            _ => Difficulty::Medium,
        };
        Self { solid, blocks: recipe.blocks, difficulty, seed: recipe.seed }
    }
}

impl From<&Recipe> for tower::Recipe {
    fn from(recipe: &Recipe) -> Self {
        let solid = match recipe.solid {
            Solid::Cube => tantalizer::Solid::Cube,
            Solid::Octahedron => tantalizer::Solid::Octahedron,
            Solid::Tetrahedron => tantalizer::Solid::Tetrahedron,
            Solid::Dodecahedron => tantalizer::Solid::Dodecahedron,
            Solid::Icosahedron => tantalizer::Solid::Icosahedron,
            Solid::Slice => tantalizer::Solid::Slice,
        };
        let difficulty = match recipe.difficulty {
            Difficulty::Easy => tower::Difficulty::Easy,
            Difficulty::Medium => tower::Difficulty::Medium,
            Difficulty::Hard => tower::Difficulty::Hard,
            Difficulty::Impossible => tower::Difficulty::Impossible,
        };
        Self::new(solid, recipe.blocks, difficulty, recipe.seed)
    }
}

/// With [`deserialize`], this lets a field be the solver's own recipe.
pub(crate) fn serialize<S: Serializer>(recipe: &tower::Recipe, to: S) -> Result<S::Ok, S::Error> {
    Recipe::from(*recipe).serialize(to)
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<tower::Recipe, D::Error> {
    Ok((&Recipe::deserialize(from)?).into())
}

#[test]
fn every_recipe_comes_back_as_it_went() {
    use tower::Difficulty::{Easy, Hard, Impossible, Medium};
    for &solid in tantalizer::Solid::ALL {
        for difficulty in [Easy, Medium, Hard, Impossible] {
            let recipe = tower::Recipe::new(solid, 6, difficulty, u64::MAX);
            assert_eq!(tower::Recipe::from(&Recipe::from(recipe)), recipe);
        }
    }
}
