use glam::{Quat, Vec3};
use tantalizer::tower::Stack;

use crate::solid::Mesh;

/// Where one block is at one moment. A level is 1 high, and the floor is at 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pose {
    pub block: usize,
    pub rotation: Quat,
    pub centre: Vec3,
    /// From 1 for a block that is waiting its turn, to 0 once it takes part.
    pub waiting: f32,
    /// The level that it is leaving, the one that it is bound for, and how far it has come.
    pub levels: [usize; 2],
    pub travel: f32,
}

impl Pose {
    pub fn at_level(block: usize, rotation: Quat, level: usize) -> Self {
        let centre = Vec3::Y * (level as f32 + 0.5);
        Self { block, rotation, centre, waiting: 0.0, levels: [level; 2], travel: 0.0 }
    }

    /// The blocks of a stack at rest, bottom first.
    pub fn all_of(mesh: &Mesh, stack: &Stack) -> Vec<Self> {
        let pose = |(level, &block): (usize, &usize)| {
            Self::at_level(block, mesh.rotation(stack.placements[block]), level)
        };
        stack.order.iter().enumerate().map(pose).collect()
    }

    /// Waiting blocks are drawn small, which leaves room for the one below to tumble.
    pub fn scale(&self) -> f32 {
        1.0 - 0.42 * self.waiting
    }
}
