use alloc::vec::Vec;

use super::{Arrow, Component, Map, Stack, Tower};
use crate::{Placement, Solid};

/// A map with a direction on every edge. Each arrow's tail faces its component's side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrows {
    /// For each component, the face at the tail of each block's arrow.
    pub faces: Vec<Vec<usize>>,
}

impl Arrows {
    /// The arrows that a stack follows. A tetrahedron has no opposite faces to share an arrow, so
    /// each of its sides gets a row of faces, and they make no [map](Self::map).
    #[doc(hidden)]
    pub fn of(tower: &Tower, stack: &Stack) -> Self {
        let solid = tower.solid();
        let on = |side| stack.placements.iter().map(|&it| solid.face_on(it, side)).collect();
        Self { faces: (0..Self::rows(solid)).map(on).collect() }
    }

    fn rows(solid: Solid) -> usize {
        if solid.has_opposite_faces() { solid.sides() / 2 } else { solid.sides() }
    }

    /// One block's arrow in one component.
    #[doc(hidden)]
    pub fn arrow(&self, component: usize, block: usize) -> Arrow {
        Arrow { block, face: self.faces[component][block] }
    }

    /// The map beneath the arrows, if their edges make one.
    #[doc(hidden)]
    pub fn map(&self, tower: &Tower) -> Option<Map> {
        let solid = tower.solid();
        let component = |faces: &Vec<usize>| {
            let axis = |&face: &usize| (face < solid.faces()).then(|| solid.axis_of(face));
            Component::new(tower, faces.iter().map(axis).collect::<Option<_>>()?)
        };
        Map::new(tower, self.faces.iter().map(component).collect::<Option<_>>()?)
    }

    /// How a block must stand to follow its arrows, if it can.
    #[doc(hidden)]
    pub fn placement(&self, tower: &Tower, block: usize) -> Option<Placement> {
        let solid = tower.solid();
        solid.placements().find(|&placement| {
            let follows = |side: usize| solid.face_on(placement, side) == self.faces[side][block];
            (0..self.faces.len()).all(follows)
        })
    }

    /// The stack that the arrows dictate, if they are this tower's and every block can follow them.
    pub fn stack(&self, tower: &Tower) -> Option<Stack> {
        let is_whole = |row: &Vec<usize>| row.len() == tower.height();
        if self.faces.len() != Self::rows(tower.solid()) || !self.faces.iter().all(is_whole) {
            return None;
        }
        let placements = (0..tower.height()).map(|block| self.placement(tower, block));
        placements.collect::<Option<_>>().map(Stack::alternating)
    }
}
