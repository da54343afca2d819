//! The searches, a slice at a time.

use crate::Fragment;
use tantalizer::digit::{Counter, Cube, Nearest, Riddle};
use tantalizer::{Budget, Resumable};
use tantalizer_notation::digit::Puzzle;

use super::{Answer, Counts, Faces, Request};
use crate::{Count, Refusal, Work};

impl Request {
    pub(crate) fn work(&self) -> Result<Box<dyn Work>, Refusal> {
        Ok(match self {
            Self::Count { riddle } => Box::new(Counter::new(&riddle.open()?.riddle)),
            Self::CubesLeft { riddle } => Box::new(CubesLeft::new(riddle.open()?.riddle)),
            Self::Nearest { riddle, attempt } => {
                let attempt = attempt.cube().ok_or(Refusal::BadPosition)?;
                Box::new(NearestSolution {
                    search: Nearest::new(&riddle.open()?.riddle, &attempt),
                    found: None,
                })
            }
            Self::Generate { seed } => {
                let puzzle = Puzzle::generate(*seed);
                Box::new(crate::Answer::Digit(Answer::Generate { riddle: Fragment::of(&puzzle) }))
            }
        })
    }
}

impl Work for Counter {
    fn resume(&mut self, budget: &mut Budget) -> bool {
        Resumable::resume(self, budget).is_some()
    }

    fn so_far(&self) -> crate::Answer {
        crate::Answer::Digit(Answer::Count(Counter::so_far(self).into()))
    }
}

/// Counts the cubes that fit the first number, then the first two, and so on.
struct CubesLeft {
    riddle: Riddle,
    finished: Vec<Count>,
    counter: Option<Counter>,
}

impl CubesLeft {
    fn new(riddle: Riddle) -> Self {
        Self { counter: Some(Counter::new(&riddle.opening(1))), riddle, finished: Vec::new() }
    }
}

impl Work for CubesLeft {
    fn resume(&mut self, budget: &mut Budget) -> bool {
        while let Some(counts) = self.counter.as_mut().and_then(|it| Resumable::resume(it, budget))
        {
            self.finished.push(Count::exactly(counts.solutions));
            let next =
                Some(self.finished.len() + 1).filter(|&it| it <= self.riddle.numbers().len());
            self.counter = next.map(|count| Counter::new(&self.riddle.opening(count)));
        }
        self.counter.is_none()
    }

    fn so_far(&self) -> crate::Answer {
        let begun = self.counter.as_ref().map(|it| Counts::from(it.so_far()).solutions);
        let counts = self.finished.iter().cloned().chain(begun).collect();
        crate::Answer::Digit(Answer::CubesLeft { counts })
    }
}

struct NearestSolution {
    search: Nearest,
    found: Option<Cube>,
}

impl Work for NearestSolution {
    fn resume(&mut self, budget: &mut Budget) -> bool {
        let answer = self.search.resume(budget);
        self.found = answer.flatten();
        answer.is_some()
    }

    fn so_far(&self) -> crate::Answer {
        crate::Answer::Digit(Answer::Nearest { solution: self.found.as_ref().map(Faces::from) })
    }
}
