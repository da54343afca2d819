//! Sorts the sets into classes that differ only in the names of their colours.

use alloc::{vec, vec::Vec};

use super::graph::{Graph, PAIRS};
use super::name::DEGREES;
use super::{COLOURS, PIECES, Set};

/// The classes of sets. Two sets are in one class if renaming colours, and perhaps turning the
/// tricube end for end, makes one into the other.
pub struct Classes {
    /// Farhi's reduced list, in the order of its names. Every set can be renamed into it.
    reduced: Vec<Graph>,
    /// For each of those: its class, and whether it is the class's first set with the tricube unturned.
    membership: Vec<Option<(usize, bool)>>,
    pub(super) all: Vec<Class>,
}

pub(super) struct Class {
    /// The member with the smallest name.
    pub graph: Graph,
    /// The renamings that leave it as it is: with the tricube unturned, and turned.
    pub symmetries: [usize; 2],
    pub reduced_members: usize,
}

/// The way from every choice of dicubes down to the classes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Funnel {
    /// The ways to choose twelve of the 36 dicubes.
    pub selections: u64,
    /// Those in which every colour is on three cubes.
    pub valid: u64,
    /// Those in the reduced list.
    pub reduced: u64,
    /// The classes.
    pub classes: u64,
}

/// The six dicubes that the reduced list does without: colour 0 has only two partners, and colour 1
/// two more, so they may as well be the lowest.
fn needless() -> Graph {
    let pairs = (5..COLOURS).map(|high| [0, high]).chain((7..COLOURS).map(|high| [1, high]));
    pairs.fold(Graph::default(), |graph, [low, high]| graph.with(low, high))
}

/// Visits every valid set that avoids some dicubes and begins with `graph`, in the order of their names.
fn each_set(
    graph: Graph,
    last: [usize; 2],
    wanted: &mut [usize; COLOURS],
    avoid: Graph,
    visit: &mut dyn FnMut(Graph),
) {
    let Some(low) = wanted.iter().position(|&left| left > 0) else { return visit(graph) };
    for high in if low == last[0] { last[1] } else { low } + 1..COLOURS {
        if wanted[high] > 0 && !avoid.has(low, high) {
            (wanted[low], wanted[high]) = (wanted[low] - 1, wanted[high] - 1);
            each_set(graph.with(low, high), [low, high], wanted, avoid, visit);
            (wanted[low], wanted[high]) = (wanted[low] + 1, wanted[high] + 1);
        }
    }
}

/// Every way to rename the six colours that are not the tricube's.
pub(super) fn renamings() -> Vec<[usize; COLOURS]> {
    let mut all = vec![core::array::from_fn(|colour| colour)];
    for last in 4..COLOURS {
        let swapped = |(mut labels, with): ([usize; COLOURS], usize)| {
            labels.swap(with, last);
            labels
        };
        all = all
            .iter()
            .flat_map(|&labels| (3..=last).map(move |with| (labels, with)))
            .map(swapped)
            .collect();
    }
    all
}

impl Default for Classes {
    fn default() -> Self {
        Self::new()
    }
}

impl Classes {
    /// Works them out as Farhi did: take the first set left in the reduced list, and strike out
    /// all its renamings.
    pub fn new() -> Self {
        let (mut reduced, needless) = (Vec::new(), needless());
        each_set(Graph::default(), [0, 0], &mut { DEGREES }, needless, &mut |graph| {
            reduced.push(graph);
        });
        let mut found = Self { membership: vec![None; reduced.len()], reduced, all: Vec::new() };
        let renamings = renamings();
        for first in 0..found.reduced.len() {
            if found.membership[first].is_none() {
                found.strike_out(found.reduced[first], &renamings, needless);
            }
        }
        found
    }

    fn strike_out(&mut self, graph: Graph, renamings: &[[usize; COLOURS]], needless: Graph) {
        let mut class = Class { graph, symmetries: [0; 2], reduced_members: 0 };
        let mut edges: Vec<[usize; 2]> = graph.edges().collect();
        for turned in 0..2 {
            // Most renamings leave the reduced list, and the edges of colours 0 and 1 alone show it.
            let first: Vec<[usize; 2]> =
                edges.iter().copied().filter(|it| it[0] < 2 || it[1] < 2).collect();
            let listed =
                renamings.iter().filter(|it| !Graph::relabelled(&first, it).meets(needless));
            for member in listed.map(|labels| Graph::relabelled(&edges, labels)) {
                class.symmetries[turned] += usize::from(member == graph);
                let at = self.place_of(member);
                if self.membership[at].is_none() {
                    self.membership[at] = Some((self.all.len(), turned == 0));
                    class.reduced_members += 1;
                }
            }
            for colour in edges.iter_mut().flatten().filter(|colour| **colour <= 2) {
                *colour = 2 - *colour;
            }
        }
        self.all.push(class);
    }

    fn place_of(&self, reduced: Graph) -> usize {
        self.reduced.partition_point(|&earlier| earlier > reduced)
    }

    /// The class of a valid graph with these edges, and whether it is that class's first set with
    /// the tricube unturned.
    pub(super) fn find(&self, graph: Graph, edges: &[[usize; 2]]) -> (usize, bool) {
        self.membership[self.place_of(graph.reduced(edges))].unwrap_or_default()
    }

    /// The class of a set, from 1, in the order of Farhi's table.
    pub fn number_of(&self, set: &Set) -> usize {
        let graph = set.graph();
        self.find(graph, &graph.edges().collect::<Vec<_>>()).0 + 1
    }

    /// Counts the sets at each stage on the way to the classes.
    #[doc(hidden)]
    pub fn funnel(&self) -> Funnel {
        let mut valid = 0;
        each_set(Graph::default(), [0, 0], &mut { DEGREES }, Graph::default(), &mut |_| valid += 1);
        let choose = |ways: u64, chosen: u64| ways * (PAIRS as u64 - chosen) / (chosen + 1);
        let selections = (0..PIECES as u64 - 1).fold(1, choose);
        Funnel {
            selections,
            valid,
            reduced: self.reduced.len() as u64,
            classes: self.all.len() as u64,
        }
    }
}
