//! Goes through the solutions themselves, which works for every solid, with a graph or without.

use alloc::{vec, vec::Vec};

use num_bigint::BigUint;

use super::quotas::first_options;
use super::rings::{Ring, solution_quotas};
use super::{Stack, Tower};
use crate::search::{Choices, Search};
use crate::{Budget, Listing, Placement, Progress, Tally};

/// Lists every solution of a tower, up to the tower's symmetries, in no promised order.
pub struct Solutions {
    options: Vec<Vec<Placement>>,
    choices: Choices,
}

/// Each block's options, and the search among them. Only the first block is pinned.
fn search(tower: &Tower) -> (Vec<Vec<Placement>>, Search) {
    let mut options = vec![tower.solid().placements().collect::<Vec<_>>(); tower.height()];
    options[0] = tower.solid().cornerstones();
    let rings = |(block, placements): (usize, &Vec<Placement>)| {
        let ring = |&placement| Ring {
            colours: tower.sides(block, placement),
            placement,
            either_twist: false,
        };
        placements.iter().map(ring).collect()
    };
    let rings: Vec<Vec<Ring>> = options.iter().enumerate().map(rings).collect();
    let open = options.iter().map(|it| first_options(it.len())).collect();
    (options, Search::new(open, solution_quotas(tower, &rings, [tower.most_per_twist(); 2])))
}

impl Solutions {
    /// Starts the list.
    pub fn new(tower: &Tower) -> Self {
        let (options, search) = search(tower);
        Self { options, choices: Choices::new(search) }
    }
}

impl Listing for Solutions {
    type Item = Stack;

    fn advance(&mut self, budget: &mut Budget) -> Progress<Stack> {
        self.choices.advance(budget).map(|chosen| {
            let placements = chosen.into_iter().zip(&self.options).map(|(at, options)| options[at]);
            Stack::alternating(placements.collect())
        })
    }
}

/// Counts the same solutions a whole leaf of the search at a time, without listing them.
pub(super) struct SolutionCounter(Search);

impl SolutionCounter {
    pub fn new(tower: &Tower) -> Self {
        Self(search(tower).1)
    }

    /// Adds to the tally within the budget, and says whether it is now exact.
    pub fn add_to(&mut self, tally: &mut Tally, budget: &mut Budget) -> bool {
        while !tally.exact {
            match self.0.advance(budget) {
                Progress::Found(()) => {
                    let sizes = self.0.open().iter().map(|options| options.count_ones());
                    tally.value.0 +=
                        sizes.fold(BigUint::from(1_u8), |product, size| product * size);
                }
                Progress::Paused => return false,
                Progress::Done => tally.exact = true,
            }
        }
        true
    }
}
