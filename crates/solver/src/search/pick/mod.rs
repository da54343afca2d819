//! The fast searches: pick one edge of each block, so that every colour's degree is in its range.
//!
//! Blocks and colours are alike here. Each is a *rule* that limits how many of its edges are taken,
//! and each edge is under three rules: its block and the colours at its ends.

mod beliefs;
mod bits;
mod board;
mod guided;
mod parity;
mod prices;
mod sweep;

use alloc::{boxed::Box, vec, vec::Vec};
use core::ops::RangeInclusive;

use super::{Budget, Progress};
use guided::Guided;
use sweep::Sweep;

/// The words in a set that holds the edges of the tallest tower of octahedra.
const WIDE: usize = 32;

/// A problem for these searches.
pub(crate) struct Choice {
    blocks: usize,
    /// Each edge's rules. Blocks are numbered first, and a loop names its colour twice.
    edges: Vec<[u16; 3]>,
    /// For each rule, the least and the most edge ends that may be taken.
    limits: Vec<[i16; 2]>,
}

/// Lists each answer to a [`Choice`] once, as the edges taken, in order.
pub(crate) trait Picker: Send + Sync {
    fn advance(&mut self, budget: &mut Budget) -> Progress<Vec<usize>>;

    /// Roughly how much of the search is still to do, from 1 down to 0.
    fn remaining(&self) -> f32;
}

impl Choice {
    pub fn new(blocks: usize) -> Self {
        Self { blocks, edges: Vec::new(), limits: vec![[1, 1]; blocks] }
    }

    /// Adds a colour, and gives the number of its rule.
    pub fn add_colour(&mut self, degrees: RangeInclusive<usize>) -> usize {
        self.limits.push([degrees.start(), degrees.end()].map(|&it| (it as u16).cast_signed()));
        self.limits.len() - 1
    }

    /// Adds an edge between two colours' rules. Blocks must come in order.
    pub fn add_edge(&mut self, block: usize, [one, other]: [usize; 2]) {
        self.edges.push([block, one, other].map(|rule| rule as u16));
    }

    /// The search with the cheapest steps: best where no edge is likelier than another.
    pub fn sweep(self) -> Box<dyn Picker> {
        match self.edges.len().div_ceil(64) {
            ..=2 => Box::new(Sweep::<2>::new(&self)),
            3 => Box::new(Sweep::<3>::new(&self)),
            4..=8 => Box::new(Sweep::<8>::new(&self)),
            _ => Box::new(Sweep::<WIDE>::new(&self)),
        }
    }

    /// The search that thinks before each step: best where colours are spread unevenly.
    pub fn guided(self) -> Box<dyn Picker> {
        Box::new(Guided::new(self))
    }

    /// Each rule's edge ends, numbered three to an edge.
    fn ends(&self) -> Vec<Vec<usize>> {
        let mut ends = vec![Vec::new(); self.limits.len()];
        for (end, &rule) in self.edges.as_flattened().iter().enumerate() {
            ends[usize::from(rule)].push(end);
        }
        ends
    }
}
