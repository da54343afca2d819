//! Farhi's table, worked out afresh.

use alloc::{vec, vec::Vec};

use super::classes::renamings;
use super::graph::Graph;
use super::patterns::each_pattern;
use super::{Classes, Position, Set, Shape};
use crate::random::Random;

/// One class of sets.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The member with the smallest name, with a straight tricube.
    pub set: Set,
    /// How many valid sets are in the class.
    pub members: usize,
    /// How many of those are in the reduced list.
    pub reduced_members: usize,
    /// The set's solutions in each of [`Position::ALL`].
    pub solutions: [usize; 6],
    /// Whether the dicubes join all nine colours into one graph.
    pub connected: bool,
    /// How many triangles that graph has.
    pub triangles: usize,
    /// How many renamings leave the set as it is.
    pub symmetries: usize,
}

impl Row {
    /// The solutions with a tricube of this shape.
    pub fn total(&self, shape: Shape) -> usize {
        let columns = Position::ALL.iter().zip(self.solutions);
        columns.filter(|(position, _)| position.shape() == shape).map(|(_, count)| count).sum()
    }
}

/// All 148 rows, in the paper's order.
///
/// No set is solved on its own. Each pattern is counted for the class of its graph: it gives that
/// class's first set one solution for each of the set's symmetries.
pub fn table() -> Vec<Row> {
    let classes = Classes::new();
    let mut patterns = vec![[0; 6]; classes.all.len()];
    for (column, position) in Position::ALL.into_iter().enumerate() {
        each_pattern(position.cells(), &mut |pattern| {
            let (class, unturned) = classes.find(pattern.graph, &pattern.edges);
            patterns[class][column] += usize::from(unturned);
        });
    }
    let (alike, renamings) = (Position::ALL.map(|it| it.symmetries().len()), 2 * renamings().len());
    let rows = classes.all.iter().zip(patterns).map(|(class, patterns)| {
        let symmetries = class.symmetries[0] + class.symmetries[1];
        Row {
            set: Set::from_graph(class.graph, Shape::Straight),
            members: renamings / symmetries,
            reduced_members: class.reduced_members,
            solutions: core::array::from_fn(|at| patterns[at] * class.symmetries[0] / alike[at]),
            connected: class.graph.is_connected(),
            triangles: class.graph.triangles(),
            symmetries,
        }
    });
    rows.collect()
}

/// A set that has a solution: a random class, with its colours renamed at random. A seed gives the
/// same set on every platform.
pub fn generate(seed: u64) -> Set {
    let mut random = Random::new(seed);
    let shape = [Shape::Straight, Shape::Bent][random.below(2)];
    let (mut rows, renamings) = (table(), renamings());
    rows.retain(|row| row.total(shape) > 0);
    let dicubes = rows[random.below(rows.len())].set.pieces().dicubes;
    Set::from_graph(Graph::relabelled(&dicubes, &renamings[random.below(renamings.len())]), shape)
}
