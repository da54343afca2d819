//! Finds one solution, with no thought for why there may be none.

use alloc::vec::Vec;

use super::quotas::first_options;
use super::rings::{Ring, orbit_if_least, rings_by_twist, solution_quotas};
use super::{Stack, Tower};
use crate::search::Search;
use crate::{Budget, Listing, Progress, Resumable};

pub(super) struct Stacker {
    search: Search,
    rings: Vec<Vec<Ring>>,
}

impl Stacker {
    pub fn new(tower: &Tower) -> Self {
        let mut rings: Vec<_> = (0..tower.height()).map(|at| rings_by_twist(tower, at)).collect();
        let symmetries = tower.solid().tower_symmetries();
        rings[0].retain(|ring| orbit_if_least(&ring.colours, &symmetries) > 0);
        if tower.colours().map(|it| tower.faces_of()[it].min(tower.solid().sides())).sum::<usize>()
            < tower.height() * tower.solid().sides()
        {
            rings[0].clear();
        }
        let open = rings.iter().map(|rings| first_options(rings.len())).collect();
        let quotas = solution_quotas(tower, &rings, [tower.most_per_twist(); 2]);
        Self { search: Search::new(open, quotas), rings }
    }
}

impl Resumable for Stacker {
    type Answer = Option<Stack>;

    fn resume(&mut self, budget: &mut Budget) -> Option<Self::Answer> {
        match self.search.advance(budget) {
            Progress::Found(()) => {
                let chosen = self.search.first_choice().zip(&self.rings);
                let placements = chosen.map(|(ring, rings)| rings[ring].placement);
                Some(Some(Stack::alternating(placements.collect())))
            }
            Progress::Paused => None,
            Progress::Done => Some(None),
        }
    }
}

impl Tower {
    /// The tower of some of these blocks.
    pub(super) fn part(&self, blocks: &[usize]) -> Self {
        Self::from_checked(
            self.solid(),
            blocks.iter().map(|&at| self.blocks()[at].clone()).collect(),
        )
    }
}
