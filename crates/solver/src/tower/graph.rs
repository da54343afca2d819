//! The opposite-face multigraph and its parts.

use alloc::{vec, vec::Vec};

use super::Tower;

/// A pair of opposite faces. Loops and parallel edges are normal, so colours do not name an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edge {
    /// The block that it belongs to.
    pub block: usize,
    /// An index into [`Solid::axes`](crate::Solid::axes).
    pub axis: usize,
}

/// A directed edge. It runs from the colour of `face` to the colour of the opposite face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    /// The block that it belongs to.
    pub block: usize,
    /// The face at its tail.
    pub face: usize,
}

/// Arrows that follow on from one another, head to tail.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cycle {
    /// The arrows in order.
    pub arrows: Vec<Arrow>,
    /// False for a path, which arises only with more colours than blocks.
    pub closed: bool,
}

/// One edge from every block, with no colour touched more than twice.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Component {
    pub(super) axes: Vec<usize>,
}

/// A treasure map: components that share no edge, one for each pair of opposite sides.
///
/// The first goes on the left, the second in front, and so on. Maps are equal if turning or
/// flipping the tower makes one the other. With up to three components, that is in any order.
#[derive(Clone, Debug, Eq)]
pub struct Map {
    pub(super) components: Vec<Component>,
}

impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        let count = self.components.len();
        let round = |start: usize| other.components.iter().cycle().skip(start).take(count);
        let same = |start| {
            round(start).eq(&self.components) || round(start).eq(self.components.iter().rev())
        };
        count == other.components.len() && (0..count).any(same)
    }
}

impl Tower {
    /// Every edge of the multigraph, block by block.
    pub fn edges(&self) -> impl Iterator<Item = Edge> {
        let axes = self.solid().axes().len();
        (0..self.height() * axes).map(move |at| Edge { block: at / axes, axis: at % axes })
    }

    /// The colours that an edge joins.
    pub fn ends(&self, edge: Edge) -> [usize; 2] {
        self.solid().axes()[edge.axis].map(|face| self.blocks()[edge.block][face])
    }

    /// The colours at an arrow's tail and head.
    #[doc(hidden)]
    pub fn tail_and_head(&self, arrow: Arrow) -> [usize; 2] {
        [arrow.face, self.solid().opposite(arrow.face)].map(|face| self.blocks()[arrow.block][face])
    }
}

impl Component {
    /// Makes a component from each block's axis, if those edges are one.
    #[doc(hidden)]
    pub fn new(tower: &Tower, axes: Vec<usize>) -> Option<Self> {
        let known = |&axis: &usize| axis < tower.solid().axes().len();
        if axes.len() != tower.height() || !axes.iter().all(known) {
            return None;
        }
        let component = Self { axes };
        let mut degrees = vec![0; tower.faces_of().len()];
        for colour in component.edges().flat_map(|edge| tower.ends(edge)) {
            degrees[colour] += 1;
        }
        degrees.iter().all(|&degree| degree <= 2).then_some(component)
    }

    /// The axis that it takes from each block.
    #[doc(hidden)]
    pub fn axes(&self) -> &[usize] {
        &self.axes
    }

    /// Its edges, block by block.
    pub fn edges(&self) -> impl Iterator<Item = Edge> {
        self.axes.iter().enumerate().map(|(block, &axis)| Edge { block, axis })
    }

    /// Its cycles, in the order of their lowest blocks. Each is directed so that its lowest block
    /// runs from the lower colour to the higher; it could as well run the other way.
    #[doc(hidden)]
    pub fn cycles(&self, tower: &Tower) -> Vec<Cycle> {
        let solid = tower.solid();
        let mut leaving = vec![[None; 2]; tower.faces_of().len()];
        for Edge { block, axis } in self.edges() {
            for face in solid.axes()[axis] {
                let slots = &mut leaving[tower.blocks()[block][face]];
                slots[usize::from(slots[0].is_some())] = Some(Arrow { block, face });
            }
        }
        let reverse = |arrow: Arrow| Arrow { face: solid.opposite(arrow.face), ..arrow };
        let onward = |arrow: Arrow| {
            let [_, head] = tower.tail_and_head(arrow);
            leaving[head].into_iter().flatten().find(|&next| next != reverse(arrow))
        };

        let mut seen = vec![false; tower.height()];
        let mut cycles = Vec::new();
        for edge in self.edges() {
            if seen[edge.block] {
                continue;
            }
            let [one, other] = tower.ends(edge);
            let face = solid.axes()[edge.axis][usize::from(one > other)];
            let start = Arrow { block: edge.block, face };
            let mut arrows = vec![start];
            let mut next = onward(start);
            while let Some(arrow) = next.filter(|&arrow| arrow != start) {
                arrows.push(arrow);
                next = onward(arrow);
            }
            let closed = next.is_some();
            if !closed {
                for back in core::iter::successors(onward(reverse(start)), |&it| onward(it)) {
                    arrows.insert(0, reverse(back));
                }
            }
            for arrow in &arrows {
                seen[arrow.block] = true;
            }
            cycles.push(Cycle { arrows, closed });
        }
        cycles
    }
}

impl Map {
    /// Makes a map from components of this tower, if there are enough and they share no edge.
    #[doc(hidden)]
    pub fn new(tower: &Tower, components: Vec<Component>) -> Option<Self> {
        let apart = |a: &Component, b: &Component| a.axes.iter().zip(&b.axes).all(|(a, b)| a != b);
        let disjoint = (0..components.len())
            .all(|at| components[..at].iter().all(|earlier| apart(earlier, &components[at])));
        (components.len() == tower.solid().sides() / 2 && disjoint).then_some(Self { components })
    }

    /// Its components, in the order of their sides.
    pub fn components(&self) -> &[Component] {
        &self.components
    }
}
