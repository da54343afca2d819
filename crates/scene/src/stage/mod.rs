//! The 3D stage on which every family stands its blocks.
//!
//! Blocks are convex and never cut into each other. So it is enough to paint them from the
//! farthest to the nearest, and to leave out the faces that look away.

mod block;
mod camera;
mod floor;
mod light;
mod outline;
mod painter;
pub(crate) mod swipe;
#[cfg(test)]
mod tests;

use glam::{Quat, Vec2, Vec3};

pub(crate) use self::block::{Block, Contact};
pub(crate) use self::camera::{Camera, flatten};
use self::painter::Painter;
use crate::picture::Picture;
use crate::solid::{BlockStyle, Mesh};

/// A view of the world, in which `x` points right, `y` up and `z` to the front.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stage {
    pub camera: Camera,
    /// Where the world's origin is in the picture.
    pub origin: Vec2,
    /// How many pixels long the world's unit is.
    pub unit: f32,
}

impl Stage {
    pub fn project(self, point: Vec3) -> Vec2 {
        self.origin + flatten(self.camera.rotation() * point) * self.unit
    }

    /// Greater for points that are nearer the viewer.
    pub fn nearness(self, point: Vec3) -> f32 {
        (self.camera.rotation() * point).z
    }

    /// Draws blocks that all have one shape.
    pub fn draw(self, picture: &mut Picture, mesh: &Mesh, blocks: &[Block]) {
        self.draw_decorated(picture, mesh, blocks, &|_, _| {});
    }

    /// The same, calling `decorate` with each block's index before nearer blocks can cover it.
    pub fn draw_decorated(
        self,
        picture: &mut Picture,
        mesh: &Mesh,
        blocks: &[Block],
        decorate: &dyn Fn(&mut Picture, usize),
    ) {
        let mut far_first: Vec<(f32, usize)> = Vec::with_capacity(blocks.len());
        for (at, block) in blocks.iter().enumerate() {
            let nearness = self.nearness(block.centre);
            far_first.insert(far_first.partition_point(|it| it.0 <= nearness), (nearness, at));
        }
        for (_, at) in far_first {
            picture.fading(blocks[at].opacity, |picture| {
                Painter::new(self, mesh, &blocks[at]).draw(picture, blocks);
                decorate(picture, at);
            });
        }
    }

    /// Outlines a face that looks away from the viewer, as if its block were glass.
    pub fn draw_if_hidden(self, picture: &mut Picture, mesh: &Mesh, block: &Block, face: usize) {
        Painter::new(self, mesh, block).draw_if_hidden(picture, face);
    }
}

/// Draws a block by itself, with its middle at `at` and `unit` pixels to its height.
pub(crate) fn draw_one(
    picture: &mut Picture,
    mesh: &Mesh,
    style: &BlockStyle,
    (camera, rotation): (Camera, Quat),
    at: Vec2,
    unit: f32,
) {
    let block = Block { rotation, ..Block::new(style.clone(), -mesh.middle(rotation)) };
    Stage { camera, origin: at, unit }.draw(picture, mesh, &[block]);
}
