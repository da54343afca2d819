//! Counts the cubes that fit, and the values that the asked number takes.

use alloc::{vec, vec::Vec};

use super::legs::members;
use super::{Cube, Riddle, Solutions};
use crate::{Budget, Listing, Progress, Resumable};

/// What a [`Counter`] has found. Until it is `exact`, the counts are lower bounds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// How many cubes fit.
    pub solutions: u64,
    /// The first [`Counts::LISTED`] of them.
    pub first_solutions: Vec<Cube>,
    /// How many values the asked number takes. It is unique if this is 1.
    pub answers: usize,
    /// The lowest [`Counts::LISTED`] of them, in order.
    pub first_answers: Vec<u32>,
    /// Whether the search is over.
    pub exact: bool,
    thousandths: usize,
}

impl Counts {
    /// How many solutions and answers are kept.
    pub const LISTED: usize = 20;

    /// About how much of the search is over, from 0 to 1000.
    #[doc(hidden)]
    pub fn thousandths(&self) -> usize {
        self.thousandths
    }
}

/// Counts a riddle's solutions, in memory that does not grow with their number.
pub struct Counter {
    pub(super) solutions: Solutions,
    counts: Counts,
    /// The leg of the asked number, and its index on that leg's routes.
    asked: Option<(usize, usize)>,
    /// A bit for each value that it has taken.
    answers: Vec<u32>,
}

impl Counter {
    /// Starts the count.
    pub fn new(riddle: &Riddle) -> Self {
        let solutions = Solutions::new(riddle);
        let asked = solutions.legs.iter().enumerate().find_map(|(at, leg)| {
            Some((at, leg[0].numbers.iter().position(|number| number.asked)?))
        });
        let digits = riddle.lines().iter().find(|it| it.is_asked()).map_or(0, super::Line::digits);
        let answers = vec![0; 10_usize.pow(digits as u32).div_ceil(32)];
        Self { solutions, counts: Counts::default(), asked, answers }
    }

    /// The counts as they stand.
    pub fn so_far(&self) -> Counts {
        let words = self.answers.iter().enumerate();
        let values =
            words.flat_map(|(at, &word)| members(word).map(move |bit| (32 * at + bit) as u32));
        Counts {
            answers: self.answers.iter().map(|word| word.count_ones() as usize).sum(),
            first_answers: values.take(Counts::LISTED).collect(),
            thousandths: self.solutions.thousandths(),
            ..self.counts.clone()
        }
    }

    /// Finds the next solution, and counts it.
    pub(super) fn advance(&mut self, budget: &mut Budget) -> Progress<Cube> {
        let progress = self.solutions.advance(budget);
        self.counts.exact = progress == Progress::Done;
        if let Progress::Found(cube) = progress {
            self.counts.solutions += 1;
            if self.counts.first_solutions.len() < Counts::LISTED {
                self.counts.first_solutions.push(cube);
            }
            self.note_answers(&cube, budget);
        }
        progress
    }

    fn note_answers(&mut self, cube: &Cube, budget: &mut Budget) {
        let Some((asked, at)) = self.asked else { return };
        let (legs, starts) = (&self.solutions.legs, self.solutions.fitting_starts());
        // A start that leaves some digit unseen counts too: it fits the cube with that face blank.
        for start in members(starts[asked]) {
            budget.spend(1);
            let value = legs[asked][start].numbers[at].on(cube, self.solutions.rules).unwrap_or(0);
            self.answers[value as usize / 32] |= 1 << (value % 32);
        }
    }
}

impl Resumable for Counter {
    type Answer = Counts;

    fn progress(&self) -> Option<f32> {
        Some(self.solutions.thousandths() as f32 / 1000.0)
    }

    fn resume(&mut self, budget: &mut Budget) -> Option<Counts> {
        while let Progress::Found(_) = self.advance(budget) {}
        self.counts.exact.then(|| self.so_far())
    }
}
