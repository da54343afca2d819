//! The cubes of the paper's experiment: two for practice, and then the same ones for everyone, in a random order.

use tantalizer::happy::Difficulty;
use tantalizer_notation::happy::link::HappyLink;
use tantalizer_notation::happy::series::Round;
use tantalizer_notation::happy::{Puzzle, library};
use tantalizer_notation::link::Link;

use super::shuffle::shuffled;
use crate::Refusal;

/// How many cells wide the pieces of the paper's cubes are.
pub const SIDE: usize = 5;

pub struct Study {
    practice: Vec<Round>,
    timed: Vec<Round>,
}

impl Study {
    /// The timed cubes are ready ones, which the study knows by name. They are spread evenly from
    /// the one of fewest expected steps to that of most.
    pub fn new(cubes: usize, seed: u64) -> Result<Self, Refusal> {
        let graded =
            |it: Puzzle| Some((it.set().ok()?.analyse().indicators.steps, Round::new(it.pieces)));
        let ready = library::all().into_iter().filter(|it| it.side() == SIDE);
        let mut ready: Vec<_> = ready.filter_map(graded).collect();
        if !(2..=ready.len()).contains(&cubes) {
            return Err((2..=ready.len()).into());
        }
        tiny_sort::stable::sort_by_key(&mut ready, |it| it.0);
        let new = |it| Some(Round::new(Puzzle::generate(SIDE, it, seed)?.pieces));
        Ok(Self {
            practice: [Difficulty::Easy, Difficulty::Medium].into_iter().filter_map(new).collect(),
            timed: (0..cubes).map(|at| ready[at * (ready.len() - 1) / (cubes - 1)].1).collect(),
        })
    }

    pub fn in_random_order(&self, seed: u64) -> Link {
        let timed = shuffled(self.timed.len(), seed).into_iter().map(|at| self.timed[at]);
        let rounds: Vec<Round> = self.practice.iter().copied().chain(timed).collect();
        Link::Happy(HappyLink::in_series(&rounds, self.practice.len(), 0))
    }
}
