//! The colour graph: a vertex for each colour and an edge for each dicube. The tricube's colours
//! are 0, 1 and 2.

use super::COLOURS;

/// How many different dicubes there are.
pub(super) const PAIRS: usize = COLOURS * (COLOURS - 1) / 2;

/// Earlier pairs have higher bits, so the graph with the smaller name is the larger number.
const BITS: [[u64; COLOURS]; COLOURS] = {
    let (mut bits, mut next, mut low) = ([[0; COLOURS]; COLOURS], 1 << (PAIRS - 1), 0);
    while low < COLOURS {
        let mut high = low + 1;
        while high < COLOURS {
            (bits[low][high], bits[high][low]) = (next, next);
            next >>= 1;
            high += 1;
        }
        low += 1;
    }
    bits
};

/// A set of dicubes, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Graph(u64);

impl Graph {
    pub fn relabelled(edges: &[[usize; 2]], labels: &[usize; COLOURS]) -> Self {
        edges.iter().fold(Self::default(), |graph, &[a, b]| graph.with(labels[a], labels[b]))
    }

    pub fn with(self, a: usize, b: usize) -> Self {
        Self(self.0 | BITS[a][b])
    }

    pub fn has(self, a: usize, b: usize) -> bool {
        self.0 & BITS[a][b] != 0
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// In order, the lower colour first.
    pub fn edges(self) -> impl Iterator<Item = [usize; 2]> {
        let pairs = (0..COLOURS).flat_map(|low| (low + 1..COLOURS).map(move |high| [low, high]));
        pairs.filter(move |&[low, high]| self.has(low, high))
    }

    /// The same graph, renamed so that it is in the reduced list: the neighbours of colour 0 take
    /// the lowest free numbers, and those of colour 1 the next.
    pub fn reduced(self, edges: &[[usize; 2]]) -> Self {
        let (mut labels, mut named, mut next) = ([0, 1, 2, 0, 0, 0, 0, 0, 0], [false; COLOURS], 3);
        for round in 0..3 {
            for colour in 3..COLOURS {
                if !named[colour] && (round == 2 || self.has(round, colour)) {
                    (labels[colour], named[colour]) = (next, true);
                    next += 1;
                }
            }
        }
        Self::relabelled(edges, &labels)
    }

    pub fn triangles(self) -> usize {
        let closing = |[a, b]: [usize; 2]| {
            (b + 1..COLOURS).filter(|&c| self.has(a, c) && self.has(b, c)).count()
        };
        self.edges().map(closing).sum()
    }

    pub fn is_connected(self) -> bool {
        let mut reached = 1_u32;
        for [a, b] in (0..COLOURS).flat_map(|_| self.edges()) {
            let ends = 1 << a | 1 << b;
            reached |= if reached & ends == 0 { 0 } else { ends };
        }
        reached.count_ones() as usize == COLOURS
    }
}
