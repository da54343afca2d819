use num_bigint::BigUint;

use super::distinct::Distinct;
use super::solutions::SolutionCounter;
use super::{Fit, Maps, Tower};
use crate::{Budget, Count, Listing, Progress, Resumable, Tally};

/// The counts of a tower that take a search. See also [`Tower::arrangements`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// The arrangements that solve it.
    pub solutions: Tally,
    /// The solutions that differ in the colours on the sides, up to the tower's symmetries.
    pub distinct: Tally,
    /// Its maps, whether or not they stack. It stays 0 unless the solid
    /// [has few maps](crate::Solid::has_few_maps).
    pub maps: Tally,
}

/// Works out a tower's [`Counts`].
pub struct Counter {
    tower: Tower,
    maps: Maps,
    /// For solids whose solutions cannot be counted map by map.
    direct: Option<SolutionCounter>,
    distinct: Option<Distinct>,
    counts: Counts,
}

impl Counter {
    /// Starts counting.
    pub fn new(tower: &Tower) -> Self {
        let counts = Counts::default();
        let direct = (!tower.solid().has_few_maps()).then(|| SolutionCounter::new(tower));
        Self { tower: tower.clone(), maps: Maps::new(tower), direct, distinct: None, counts }
    }

    /// The counts as they stand, each marked as exact or as a lower bound.
    pub fn so_far(&self) -> Counts {
        let mut counts = self.counts.clone();
        let any = BigUint::from(u8::from(counts.solutions.value != Count::default()));
        let found = self.distinct.as_ref().map_or(BigUint::ZERO, Distinct::so_far);
        counts.distinct.value = Count(found.max(any));
        counts
    }
}

impl Resumable for Counter {
    type Answer = Counts;

    fn resume(&mut self, budget: &mut Budget) -> Option<Counts> {
        let Counts { solutions, distinct, maps } = &mut self.counts;
        if self.direct.as_mut().is_some_and(|direct| !direct.add_to(solutions, budget)) {
            return None;
        }
        while !maps.exact {
            match self.maps.advance(budget) {
                Progress::Found(map) => {
                    budget.spend(self.tower.height() * (8 + self.tower.height() / 8));
                    maps.value.0 += 1_u8;
                    solutions.value.0 += Fit::new(&self.tower, &map).solutions();
                }
                Progress::Paused => return None,
                Progress::Done => (maps.exact, solutions.exact) = (true, true),
            }
        }
        // With no solution or just one, there is nothing to tell apart.
        distinct.exact = solutions.value <= Count::from(1)
            || self.distinct.get_or_insert_with(|| Distinct::new(&self.tower)).resume(budget);
        distinct.exact.then(|| self.so_far())
    }
}
