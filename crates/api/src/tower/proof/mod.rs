//! A proof by cases that a tower has no solution. Blocks, maps and components count from 0.

mod prover;

pub(super) use prover::Prover;
use serde::{Deserialize, Serialize};
use tantalizer::tower::Edge;

use super::reason::Reason;

/// The whole proof. A tower with a solution has no cases.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    /// Every component, as the axis that it takes from each block.
    pub components: Vec<Vec<usize>>,
    /// The steps of the argument. The last is its conclusion.
    pub cases: Vec<Case>,
}

/// One step of a [`Proof`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Case {
    /// The components to draw. With none, draw the whole graph.
    pub shown: Vec<usize>,
    /// The edges to light up.
    pub lit: Vec<LitEdge>,
    /// What it shows.
    pub argument: Argument,
}

/// An [`Edge`] that a [`Case`] points at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LitEdge {
    block: usize,
    axis: usize,
}

impl From<Edge> for LitEdge {
    fn from(Edge { block, axis }: Edge) -> Self {
        Self { block, axis }
    }
}

/// What a [`Case`] shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each variant's comment names its fields")]
pub enum Argument {
    /// These are the components from `first` to `last`, of the `count` that the graph has.
    Components { first: usize, last: usize, count: usize },
    /// A `component` shares an edge with each of the `others`.
    SharedEdges { component: usize, others: Vec<usize> },
    /// Only one `other` that comes after a `component` shares no edge with it.
    OneAvoids { component: usize, other: usize },
    /// The `others` share no edge with a `component`, but any two such share one between them.
    AvoidersOverlap { component: usize, others: Vec<usize> },
    /// One `map`, of so many `maps`, fails the adjacency test by a `block`.
    NotNeighbours { map: usize, maps: usize, block: usize },
    /// One `map`, of so many `maps`, fails the twist test.
    UnevenTwists { map: usize, maps: usize },
    /// No component has the first block's edge between these `colours`. Every try ends
    /// `by_block`, if that is known.
    DeadEnd { colours: [usize; 2], by_block: Option<usize> },
    /// There are more cases than the `most` that are drawn.
    TooManyCases { most: usize },
    /// There is no solution, for this `reason`.
    Conclusion { reason: Reason },
}
