//! Starts the work that each request needs.

use tantalizer::tower::{Counter, Nearest};
use tantalizer::{Budget, Resumable};
use tantalizer_notation::tower::{Puzzle, text};

use super::map_list::Lister;
use super::proof::Prover;
use super::wire::percent;
use super::{Answer, Figures, Request};
use crate::job::Work;

impl Request {
    pub(crate) fn work(&self) -> Result<Box<dyn Work>, String> {
        let read = |it: &str| text::read(it, None).map(|it| it.puzzle).map_err(|it| it.to_string());
        Ok(match self {
            Self::Count { text } => Box::new(Counter::new(&read(text)?.tower)),
            Self::Maps { text, pages } => Box::new(Lister::new(read(text)?, *pages)),
            Self::Nearest { text, from, favourite } => {
                let tower = read(text)?.tower;
                let from = from.stack(&tower).ok_or("The position is not one of this tower.")?;
                let favourite = favourite.as_ref().and_then(|it| it.stack(&tower));
                Box::new(Nearest::new(&tower, &from, favourite.as_ref()))
            }
            Self::Proof { text } => Box::new(Prover::new(read(text)?)),
            Self::Obstacle { text } => super::obstacle::work(&read(text)?.tower)?,
            Self::Generate(order) => {
                let recipe = order.recipe().ok_or("There is no such kind of puzzle.")?;
                let puzzle = Puzzle::generate(recipe).map_err(|error| error.to_string())?;
                Box::new(crate::Answer::Tower(Answer::Generate(text::write(&puzzle))))
            }
        })
    }
}

impl Work for Counter {
    fn resume(&mut self, budget: &mut Budget) -> bool {
        Resumable::resume(self, budget).is_some()
    }

    fn so_far(&self) -> crate::Answer {
        let figures = Figures { percent: percent(self), ..Self::so_far(self).into() };
        crate::Answer::Tower(Answer::Count(figures))
    }
}

impl Work for Nearest {
    fn resume(&mut self, budget: &mut Budget) -> bool {
        Resumable::resume(self, budget).is_some()
    }

    fn so_far(&self) -> crate::Answer {
        crate::Answer::Tower(Answer::Nearest(Self::so_far(self).map(Into::into)))
    }
}
