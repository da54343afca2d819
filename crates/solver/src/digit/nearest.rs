//! The solution that is closest to someone's attempt.

use alloc::vec::Vec;

use super::cube::marked;
use super::{Cube, FACES, Riddle, Solutions};
use crate::{Budget, Listing, Progress, Resumable};

/// About what it takes to set up a search, for each line of the riddle.
const STEPS_A_LINE: usize = 2000;

/// Finds a solution that keeps as many of a cube's marks as any does, if there is a solution.
pub struct Nearest {
    riddle: Riddle,
    cube: Cube,
    /// The sets of faces still to try keeping. The largest are last.
    untried: Vec<u8>,
    search: Solutions,
}

impl Nearest {
    /// Starts the search.
    pub fn new(riddle: &Riddle, cube: &Cube) -> Self {
        let all = marked(cube);
        let of_size = |size| (0..all).filter(move |it| it & !all == 0 && it.count_ones() == size);
        let untried = (0..FACES as u32).flat_map(of_size).collect();
        Self {
            riddle: riddle.clone(),
            cube: *cube,
            untried,
            search: Solutions::keeping(riddle, cube),
        }
    }
}

impl Resumable for Nearest {
    type Answer = Option<Cube>;

    fn resume(&mut self, budget: &mut Budget) -> Option<Option<Cube>> {
        loop {
            let kept = match self.search.advance(budget) {
                Progress::Found(cube) => return Some(Some(cube)),
                Progress::Paused => return None,
                Progress::Done => self.untried.pop(),
            };
            let Some(kept) = kept else { return Some(None) };
            let given =
                core::array::from_fn(|face| self.cube[face].filter(|_| kept >> face & 1 == 1));
            self.search = Solutions::keeping(&self.riddle, &given);
            budget.spend(STEPS_A_LINE * self.riddle.lines().len());
        }
    }
}
