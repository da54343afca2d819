//! A tower's counts.

use serde::{Deserialize, Serialize};
use tantalizer::tower::Counter;
use tantalizer::{Budget, Resumable};

use super::{Answer, percent};
use crate::{Count, Work};

/// A tower's [counts](tantalizer::tower::Counts), as far as they have got.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    /// Its solutions.
    pub solutions: Count,
    /// Its maps. Only cubes and octahedra have such a count.
    pub maps: Option<Count>,
    /// Roughly how much of the search is done, if that can be told.
    pub percent: Option<u8>,
}

impl Work for Counter {
    fn resume(&mut self, budget: &mut Budget) -> bool {
        Resumable::resume(self, budget).is_some()
    }

    fn so_far(&self) -> crate::Answer {
        let counts = Self::so_far(self);
        crate::Answer::Tower(Answer::Count(Counts {
            solutions: Count::from(&counts.solutions),
            maps: counts.maps.as_ref().map(Count::from),
            percent: percent(self),
        }))
    }
}
