//! Lists the different sequences of numbers, beside the count.

use alloc::{collections::BTreeSet, vec, vec::Vec};

use super::legs::members;
use super::{Counter, Counts, Cube, Riddle};
use crate::{Budget, Progress, Resumable};

/// A [`Counter`] that also keeps each different sequence of numbers that is read.
pub struct Readings {
    counter: Counter,
    sequences: BTreeSet<Vec<u32>>,
    most: usize,
    overflowed: bool,
}

impl Readings {
    /// Starts the count. Sequences past the first `most` are not kept.
    pub fn new(riddle: &Riddle, most: usize) -> Self {
        Self { counter: Counter::new(riddle), sequences: BTreeSet::new(), most, overflowed: false }
    }

    /// The counts as they stand.
    pub fn so_far(&self) -> Counts {
        self.counter.so_far()
    }

    /// The sequences found so far, lowest first.
    pub fn sequences(&self) -> impl Iterator<Item = &[u32]> {
        self.sequences.iter().map(Vec::as_slice)
    }

    /// Whether there were too many to keep.
    pub fn overflowed(&self) -> bool {
        self.overflowed
    }

    /// Notes every combination of what the legs can read on the cube that was just found.
    fn note(&mut self, cube: &Cube, budget: &mut Budget) {
        let solutions = &self.counter.solutions;
        let mut options: Vec<Vec<Vec<u32>>> = Vec::new();
        for (leg, &starts) in solutions.legs.iter().zip(solutions.fitting_starts()) {
            let mut different = Vec::new();
            for start in members(starts) {
                let numbers = leg[start].numbers.iter();
                let values: Vec<u32> =
                    numbers.filter_map(|it| it.on(cube, solutions.rules)).collect();
                budget.spend(1 + values.len());
                if !different.contains(&values) {
                    different.push(values);
                }
            }
            options.push(different);
        }
        let mut odometer = vec![0; options.len()];
        loop {
            let chosen = options.iter().zip(&odometer).flat_map(|(leg, &at)| &leg[at]);
            let sequence: Vec<u32> = chosen.copied().collect();
            budget.spend(4 + sequence.len());
            if self.sequences.len() < self.most {
                self.sequences.insert(sequence);
            } else if !self.sequences.contains(&sequence) {
                return self.overflowed = true;
            }
            let Some(leg) = (0..options.len()).rfind(|&leg| odometer[leg] + 1 < options[leg].len())
            else {
                return;
            };
            odometer[leg] += 1;
            odometer[leg + 1..].fill(0);
        }
    }
}

impl Resumable for Readings {
    type Answer = Counts;

    fn resume(&mut self, budget: &mut Budget) -> Option<Counts> {
        loop {
            match self.counter.advance(budget) {
                Progress::Found(cube) if !self.overflowed => self.note(&cube, budget),
                Progress::Found(_) => {}
                Progress::Paused => return None,
                Progress::Done => return Some(self.so_far()),
            }
        }
    }
}
