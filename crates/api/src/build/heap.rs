//! Parts mixed pieces into whole cubes.

use serde::{Deserialize, Serialize};
use tantalizer::happy::build::{Build, Heap, Sorter};
use tantalizer::{Budget, Resumable};

use crate::{Answer, Work};

/// A sorted heap. Pieces count from 0, and each list is in order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sorted {
    /// The six pieces of each cube.
    pub cubes: Vec<Vec<usize>>,
    /// The other pieces.
    pub left_over: Vec<usize>,
    /// Whether it is proved that there cannot be more cubes.
    pub is_best: bool,
}

impl From<Heap> for Sorted {
    fn from(Heap { cubes, left_over, is_best }: Heap) -> Self {
        let pieces = |cube: &Build| {
            let mut pieces: Vec<usize> = cube.placements().iter().map(|it| it.piece).collect();
            tiny_sort::unstable::sort(&mut pieces);
            pieces
        };
        Self { cubes: cubes.iter().map(pieces).collect(), left_over, is_best }
    }
}

pub(super) struct Sorting {
    sorter: Sorter,
    sorted: Option<Sorted>,
}

impl Sorting {
    pub fn new(sorter: Sorter) -> Self {
        Self { sorter, sorted: None }
    }
}

impl Work for Sorting {
    fn resume(&mut self, budget: &mut Budget) -> bool {
        self.sorted = self.sorter.resume(budget).map(Sorted::from);
        self.sorted.is_some()
    }

    fn so_far(&self) -> Answer {
        Answer::Build(super::Answer::Heap(self.sorted.clone()))
    }
}
