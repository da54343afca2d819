//! Every game of a few cubes, sorted by its number of solutions.

use serde::{Deserialize, Serialize};
use tantalizer::census::{self, Census};
use tantalizer::{Budget, Resumable};

use crate::Work;
use crate::{Answer, Refusal};

/// The games that have one number of solutions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bar {
    /// That number.
    pub solutions: usize,
    /// How many games have it.
    pub games: usize,
    /// How many of those have every colour on every cube.
    pub colourful: usize,
    /// One of them: each cube's colours, from 0, front, back, left, right, top and bottom.
    pub example: Vec<Vec<usize>>,
}

impl From<census::Bar> for Bar {
    fn from(census::Bar { solutions, games, colourful, example }: census::Bar) -> Self {
        Self { solutions, games, colourful, example: example.blocks().to_vec() }
    }
}

pub(crate) fn work(blocks: usize) -> Result<Box<dyn Work>, Refusal> {
    Ok(Box::new(Census::new(blocks).ok_or(Census::BLOCKS)?))
}

impl Work for Census {
    fn resume(&mut self, budget: &mut Budget) -> bool {
        Resumable::resume(self, budget).is_some()
    }

    fn so_far(&self) -> Answer {
        Answer::Census { bars: self.bars().into_iter().map(Bar::from).collect() }
    }
}
