//! Goes through the solutions themselves, which works for every solid, with a graph or without.

use alloc::vec::Vec;

use super::quotas::first_options;
use super::rings::{Ring, pinned_placements, solution_quotas};
use super::{Stack, Tower};
use crate::search::{Choices, Search};
use crate::{Budget, Listing, Progress};

/// Lists every solution of a tower, up to the tower's symmetries, in no promised order.
pub struct Solutions {
    rings: Vec<Vec<Ring>>,
    choices: Choices,
}

impl Solutions {
    /// Starts the list.
    pub fn new(tower: &Tower) -> Self {
        let rings = pinned_placements(tower);
        let open = rings.iter().map(|it| first_options(it.len())).collect();
        let quotas = solution_quotas(tower, &rings, [tower.most_per_twist(); 2]);
        Self { rings, choices: Choices::new(Search::new(open, quotas)) }
    }
}

impl Listing for Solutions {
    type Item = Stack;

    fn advance(&mut self, budget: &mut Budget) -> Progress<Stack> {
        self.choices.advance(budget).map(|chosen| {
            let placements =
                chosen.into_iter().zip(&self.rings).map(|(at, rings)| rings[at].placement);
            Stack::alternating(placements.collect())
        })
    }
}
