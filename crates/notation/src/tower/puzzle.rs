use tantalizer::tower::{Difficulty, Recipe, RecipeError, Tower};

use crate::colour::{self, Colour};

/// A tower with its title and colours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// One line of at most [`MAX_TITLE`](crate::MAX_TITLE) characters. It may be empty.
    pub title: String,
    /// One for each colour number of the tower, and perhaps more that no face uses yet.
    pub colours: Vec<Colour>,
    /// The blocks.
    pub tower: Tower,
}

impl Puzzle {
    /// A new puzzle, titled with its recipe.
    pub fn generate(recipe: Recipe) -> Result<Self, RecipeError> {
        let tower = tantalizer::tower::generate(recipe)?;
        let mut colours = Vec::new();
        for _ in 0..recipe.blocks {
            colours.push(colour::another(&colours));
        }
        // The title is part of the puzzle that a seed gives, so it is the same in every language.
        let difficulty = match recipe.difficulty {
            Difficulty::Easy => "Easy",
            Difficulty::Hard => "Hard",
            Difficulty::Impossible => "Impossible",
            _ => "Medium",
        };
        let title = format!("{difficulty} {}, no. {}", recipe.solid.plural(), recipe.seed);
        Ok(Self { title, colours, tower })
    }

    /// The colour of one face.
    pub fn colour_of(&self, block: usize, face: usize) -> &Colour {
        &self.colours[self.tower.blocks()[block][face]]
    }
}
