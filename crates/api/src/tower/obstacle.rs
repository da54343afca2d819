//! Cubes that cannot be stacked together.

use serde::{Deserialize, Serialize};
use tantalizer::tower::{self, ObstacleFinder, Tower};
use tantalizer::{Budget, Resumable};

use super::wire::percent;
use super::{Answer, numbered};
use crate::job::Work;

/// A [`tower::Obstacle`] as plain data.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Obstacle {
    /// The cubes, numbered from 0, in order.
    pub blocks: Vec<usize>,
    /// Whether it is proved that they can be stacked without any one of them.
    pub irreducible: bool,
    /// Whether it is proved that no obstacle has fewer cubes.
    pub smallest: bool,
    /// Roughly how much of the search is done, if that can be told.
    pub percent: Option<u8>,
}

impl From<&tower::Obstacle> for Obstacle {
    fn from(found: &tower::Obstacle) -> Self {
        let &tower::Obstacle { ref blocks, irreducible, smallest, .. } = found;
        Self { blocks: blocks.clone(), irreducible, smallest, percent: None }
    }
}

impl Obstacle {
    /// Why other solids have no obstacles.
    pub const ONLY_CUBES: &str = "Obstacles are only found for towers of cubes.";

    /// Such as "Cubes 1, 2 and 5 cannot be stacked together." A long list is cut short.
    pub fn claim(&self) -> String {
        format!("Cubes {} cannot be stacked together.", numbered(&self.blocks, "and"))
    }

    /// How much is proved about it.
    pub fn standing(&self) -> &'static str {
        match (self.irreducible, self.smallest) {
            (_, true) => "Without any one of them the rest can, and no obstacle is smaller.",
            (true, _) => "Without any one of them the rest can. A smaller obstacle may exist.",
            _ => "Some of them may not be needed for that.",
        }
    }
}

pub(super) fn work(tower: &Tower) -> Result<Box<dyn Work>, String> {
    Ok(Box::new(ObstacleFinder::new(tower).ok_or(Obstacle::ONLY_CUBES)?))
}

impl Work for ObstacleFinder {
    fn resume(&mut self, budget: &mut Budget) -> bool {
        Resumable::resume(self, budget).is_some()
    }

    fn so_far(&self) -> crate::Answer {
        let best = Self::so_far(self).map(|it| Obstacle { percent: percent(self), ..it.into() });
        crate::Answer::Tower(Answer::Obstacle(best))
    }
}
