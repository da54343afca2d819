//! A puzzle for each student of a class, no two of them the same game.

use serde::{Deserialize, Serialize};
use tantalizer::Budget;
use tantalizer::tower::{Game, Recipe};
use tantalizer_notation::homework::MAX_STUDENTS;
use tantalizer_notation::tower::{Puzzle, text};

use crate::job::Work;
use crate::tower::Order;
use crate::{Answer, Refusal};

/// The generator keeps no count of its steps. One puzzle takes about as long as this many.
const STEPS_A_PUZZLE: u64 = 50_000;
/// After this many known games in a row, those still unknown are too rare to wait for.
const MOST_REPEATS: usize = 200;

/// Puzzles of one recipe. If the games run out, the complete answer has fewer than were asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    /// The recipe of the first puzzle. The rest take the seeds that follow.
    pub order: Order,
    /// How many puzzles.
    pub count: usize,
}

impl Batch {
    pub(crate) fn work(&self) -> Result<Box<dyn Work>, Refusal> {
        let recipe = self.order.recipe().ok_or(Refusal::BadRecipe)?;
        if self.count > MAX_STUDENTS {
            return Err((1..=MAX_STUDENTS).into());
        }
        // This checks the recipe, so that no later draw can fail.
        Puzzle::generate(recipe).map_err(|_| Recipe::sizes(recipe.solid))?;
        let (games, texts) = (Vec::new(), Vec::new());
        Ok(Box::new(Dealer { recipe, count: self.count, games, texts, repeats: 0 }))
    }
}

struct Dealer {
    recipe: Recipe,
    count: usize,
    games: Vec<Game>,
    texts: Vec<String>,
    repeats: usize,
}

impl Dealer {
    fn new_game(&self) -> Option<(Game, Puzzle)> {
        let puzzle = Puzzle::generate(self.recipe).ok()?;
        let game = Game::of(&puzzle.tower)?;
        (!self.games.contains(&game)).then_some((game, puzzle))
    }
}

impl Work for Dealer {
    fn resume(&mut self, budget: &mut Budget) -> bool {
        for _ in 0..budget.left().div_ceil(STEPS_A_PUZZLE) {
            if self.texts.len() == self.count || self.repeats == MOST_REPEATS {
                return true;
            }
            self.repeats += 1;
            if let Some((game, puzzle)) = self.new_game() {
                self.games.push(game);
                self.texts.push(text::write(&puzzle));
                self.repeats = 0;
            }
            self.recipe.seed = self.recipe.seed.wrapping_add(1);
        }
        false
    }

    fn so_far(&self) -> Answer {
        Answer::Homework(self.texts.clone())
    }
}
