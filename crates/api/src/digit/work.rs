//! The searches, a slice at a time.

use tantalizer::digit::{Counter, Cube, Nearest, Riddle};
use tantalizer::{Budget, Resumable};

use super::{Answer, Faces, Tally};
use crate::job::Work;
use crate::tower::Figure;

impl Work for Counter {
    fn resume(&mut self, budget: &mut Budget) -> bool {
        Resumable::resume(self, budget).is_some()
    }

    fn so_far(&self) -> crate::Answer {
        crate::Answer::Digit(Answer::Count(Counter::so_far(self).into()))
    }
}

/// Counts ever longer openings of a riddle.
pub struct Funnel {
    riddle: Riddle,
    finished: Vec<Figure>,
    counter: Option<Counter>,
}

impl Funnel {
    pub fn new(riddle: Riddle) -> Self {
        Self { counter: Some(Counter::new(&riddle.opening(1))), riddle, finished: Vec::new() }
    }
}

impl Work for Funnel {
    fn resume(&mut self, budget: &mut Budget) -> bool {
        while let Some(counts) = self.counter.as_mut().and_then(|it| Resumable::resume(it, budget))
        {
            self.finished.push(Tally::from(counts).solutions);
            let next =
                Some(self.finished.len() + 1).filter(|&it| it <= self.riddle.numbers().len());
            self.counter = next.map(|count| Counter::new(&self.riddle.opening(count)));
        }
        self.counter.is_none()
    }

    fn so_far(&self) -> crate::Answer {
        let begun = self.counter.as_ref().map(|it| Tally::from(it.so_far()).solutions);
        crate::Answer::Digit(Answer::Funnel(self.finished.iter().cloned().chain(begun).collect()))
    }
}

pub struct Hint {
    pub search: Nearest,
    pub found: Option<Cube>,
}

impl Work for Hint {
    fn resume(&mut self, budget: &mut Budget) -> bool {
        let answer = self.search.resume(budget);
        self.found = answer.flatten();
        answer.is_some()
    }

    fn so_far(&self) -> crate::Answer {
        crate::Answer::Digit(Answer::Nearest(self.found.as_ref().map(Faces::from)))
    }
}
