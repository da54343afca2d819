//! Counts the solutions that look different from the side, by Burnside's lemma: the number of
//! orbits is the mean number of colourings that a symmetry of the tower leaves as they are.

use alloc::vec::Vec;

use num_bigint::BigUint;

use super::Tower;
use super::quotas::first_options;
use super::rings::{Ring, orbit_if_least, rings, solution_quotas};
use crate::search::{Options, Search, members};
use crate::{Budget, Listing, Progress};

pub(super) struct Distinct {
    tower: Tower,
    rings: Vec<Vec<Ring>>,
    symmetries: Vec<Vec<usize>>,
    /// How many symmetries have been taken up.
    begun: usize,
    /// The search under way, and what each ring of the first block counts for in it.
    current: Option<(Search, Vec<usize>)>,
    fixed: BigUint,
}

impl Distinct {
    pub fn new(tower: &Tower) -> Self {
        Self {
            rings: (0..tower.height()).map(|block| rings(tower, block)).collect(),
            symmetries: tower.solid().tower_symmetries(),
            tower: tower.clone(),
            begun: 0,
            current: None,
            fixed: BigUint::ZERO,
        }
    }

    /// The count so far: a lower bound until `resume` has returned true.
    pub fn so_far(&self) -> BigUint {
        let symmetries = self.symmetries.len() as u32;
        (&self.fixed + (symmetries - 1)) / symmetries
    }

    /// Works within the budget, and says whether the count is complete.
    pub fn resume(&mut self, budget: &mut Budget) -> bool {
        loop {
            let Some((search, weights)) = &mut self.current else {
                if self.begun == self.symmetries.len() {
                    return true;
                }
                self.current = self.colourings_fixed_by(self.begun);
                self.begun += 1;
                continue;
            };
            match search.advance(budget) {
                Progress::Found(()) => {
                    let open = search.open();
                    let first: usize = members(open[0]).map(|ring| weights[ring]).sum();
                    let times =
                        |product: BigUint, options: &Options| product * options.count_ones();
                    self.fixed += open[1..].iter().fold(BigUint::from(first), times);
                }
                Progress::Paused => return false,
                Progress::Done => self.current = None,
            }
        }
    }

    /// `None` when some block has no ring that the symmetry leaves alone, as is usual.
    fn colourings_fixed_by(&self, symmetry: usize) -> Option<(Search, Vec<usize>)> {
        let weight = |block: usize, ring: &Ring| {
            if symmetry == 0 && block == 0 {
                return orbit_if_least(&ring.colours, &self.symmetries);
            }
            let moved = self.symmetries[symmetry].iter().map(|&side| &ring.colours[side]);
            usize::from(moved.eq(&ring.colours))
        };
        let mut allowed = Vec::new();
        for (block, rings) in self.rings.iter().enumerate() {
            let kept: Vec<Ring> =
                rings.iter().filter(|it| weight(block, it) > 0).cloned().collect();
            allowed.push(Some(kept).filter(|kept| !kept.is_empty())?);
        }
        let open = allowed.iter().map(|rings| first_options(rings.len())).collect();
        let quotas = solution_quotas(&self.tower, &allowed, [self.tower.most_per_twist(); 2]);
        Some((Search::new(open, quotas), allowed[0].iter().map(|ring| weight(0, ring)).collect()))
    }
}
