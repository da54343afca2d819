//! A teacher's homework: reads class lists and hand-ins, and makes a puzzle for each student.

use serde::{Deserialize, Serialize};
use tantalizer::Budget;
use tantalizer::tower::{Game, Recipe};
use tantalizer_notation::homework::MAX_STUDENTS;
use tantalizer_notation::homework::class_list::{self, ClassList, ClassListError, Layout};
use tantalizer_notation::homework::hand_in::{self, HandInError, HandIns};
use tantalizer_notation::tower::Puzzle;

use crate::tower::{self, Fragment};
use crate::{Refusal, Work};

/// The generator keeps no count of its steps. One puzzle takes about as long as this many.
const STEPS_A_PUZZLE: u64 = 50_000;
/// After this many known games in a row, those still unknown are too rare to wait for.
const MOST_REPEATS: usize = 200;

/// Something to do for a teacher.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum Request {
    /// Each way to read a class list, or the one in a chosen `layout`.
    ReadList { text: String, layout: Option<Layout> },
    /// `count` puzzles, no two of them the same game, from the seed of `recipe` onwards.
    /// If the games run out, the complete answer has fewer.
    Make { recipe: tower::Recipe, count: usize },
    /// The links in a paste.
    FindLinks { text: String },
}

/// The answer to the [`Request`] of the same name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "see Request")]
pub enum Answer {
    ReadList { readings: Result<Vec<ClassList>, ClassListError> },
    Make { puzzles: Result<Vec<Fragment>, Refusal> },
    FindLinks { hand_ins: Result<HandIns, HandInError> },
}

impl Request {
    pub(crate) fn read(&self) -> Option<Answer> {
        match self {
            Self::ReadList { text, layout } => {
                Some(Answer::ReadList { readings: class_list::read(text, layout.as_ref()) })
            }
            Self::FindLinks { text } => Some(Answer::FindLinks { hand_ins: hand_in::read(text) }),
            Self::Make { .. } => None,
        }
    }
}

pub(crate) fn make(recipe: &tower::Recipe, count: usize) -> Box<dyn Work> {
    match Maker::new(recipe, count) {
        Ok(maker) => Box::new(maker),
        Err(refusal) => Box::new(crate::Answer::Homework(Answer::Make { puzzles: Err(refusal) })),
    }
}

struct Maker {
    recipe: Recipe,
    count: usize,
    games: Vec<Game>,
    puzzles: Vec<Fragment>,
    repeats: usize,
}

impl Maker {
    fn new(recipe: &tower::Recipe, count: usize) -> Result<Self, Refusal> {
        if count > MAX_STUDENTS {
            return Err((1..=MAX_STUDENTS).into());
        }
        let recipe = Recipe::try_from(recipe)?;
        // This checks the recipe, so that no later draw can fail.
        Puzzle::generate(recipe).map_err(|_| Refusal::BadRecipe)?;
        Ok(Self { recipe, count, games: Vec::new(), puzzles: Vec::new(), repeats: 0 })
    }

    fn new_game(&self) -> Option<(Game, Puzzle)> {
        let puzzle = Puzzle::generate(self.recipe).ok()?;
        let game = Game::of(&puzzle.tower)?;
        (!self.games.contains(&game)).then_some((game, puzzle))
    }
}

impl Work for Maker {
    fn resume(&mut self, budget: &mut Budget) -> bool {
        for _ in 0..budget.left().div_ceil(STEPS_A_PUZZLE) {
            if self.puzzles.len() == self.count || self.repeats == MOST_REPEATS {
                return true;
            }
            self.repeats += 1;
            if let Some((game, puzzle)) = self.new_game() {
                self.games.push(game);
                self.puzzles.push(Fragment::of(&puzzle));
                self.repeats = 0;
            }
            self.recipe.seed = self.recipe.seed.wrapping_add(1);
        }
        false
    }

    fn so_far(&self) -> crate::Answer {
        crate::Answer::Homework(Answer::Make { puzzles: Ok(self.puzzles.clone()) })
    }
}
