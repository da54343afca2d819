//! Starts the work that each request needs.

use tantalizer::tower::{Counter, Nearest, ObstacleFinder, Recipe};
use tantalizer::{Budget, Resumable};
use tantalizer_notation::tower::Puzzle;

use super::map_list::Lister;
use super::proof::Prover;
use super::{Answer, Fragment, Request};
use crate::{Refusal, Work};

impl Request {
    pub(crate) fn work(&self) -> Result<Box<dyn Work>, Refusal> {
        Ok(match self {
            Self::Count { puzzle } => Box::new(Counter::new(&puzzle.open()?.tower)),
            Self::Maps { puzzle, pages } => Box::new(Lister::new(puzzle.open()?, *pages)),
            Self::Nearest { puzzle, from, earlier_target } => {
                let tower = puzzle.open()?.tower;
                let from = from.stack(&tower).ok_or(Refusal::BadPosition)?;
                let earlier_target = earlier_target.as_ref().and_then(|it| it.stack(&tower));
                Box::new(Nearest::new(&tower, &from, earlier_target.as_ref()))
            }
            Self::Proof { puzzle, obstacle } => {
                let prover = Prover::new(puzzle.open()?.tower, obstacle.clone());
                Box::new(prover.ok_or(Refusal::NoObstacles)?)
            }
            Self::Obstacle { puzzle } => {
                Box::new(ObstacleFinder::new(&puzzle.open()?.tower).ok_or(Refusal::NoObstacles)?)
            }
            Self::Generate { recipe } => {
                let recipe = Recipe::from(recipe);
                let puzzle = Puzzle::generate(recipe).map_err(|_| Recipe::sizes(recipe.solid))?;
                Box::new(crate::Answer::Tower(Answer::Generate { puzzle: Fragment::of(&puzzle) }))
            }
        })
    }
}

impl Work for Nearest {
    fn resume(&mut self, budget: &mut Budget) -> bool {
        Resumable::resume(self, budget).is_some()
    }

    fn so_far(&self) -> crate::Answer {
        crate::Answer::Tower(Answer::Nearest { solution: Self::so_far(self).map(Into::into) })
    }
}
