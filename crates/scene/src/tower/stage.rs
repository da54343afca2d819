//! Draws the blocks and the table of their sides.

use glam::{Vec2, Vec3, vec2};
use tantalizer::Solid;
use tantalizer::tower::Stack;

use super::layout::{Blocks, Layout};
use super::pose::Pose;
use super::skin::Skins;
use super::table::Row;
use crate::area::Grid;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};
use crate::solid::shaded::{self, Camera, flatten};
use crate::solid::{Mesh, stereographic};

pub(super) struct Stage<'a> {
    pub mesh: &'a Mesh,
    pub skins: &'a Skins<'a>,
    pub camera: Camera,
    pub poses: &'a [Pose],
    /// The block to set apart as the one in hand.
    pub current: Option<usize>,
}

/// The rows of a whole stack.
pub(super) fn rows_of(solid: Solid, stack: &Stack) -> Vec<Row> {
    let row = |&block: &usize| Row::new(solid, block, stack.placements[block], 1.0);
    stack.order.iter().map(row).collect()
}

impl Stage<'_> {
    pub fn draw_blocks(&self, picture: &mut Picture, blocks: &Blocks) {
        match *blocks {
            Blocks::Standing { foot, unit } => self.draw_standing(picture, foot, unit),
            Blocks::Discs(grid) => self.draw_discs(picture, grid),
        }
    }

    fn draw_standing(&self, picture: &mut Picture, foot: Vec2, unit: f32) {
        let top = |pose: &Pose| pose.centre.y + self.mesh.reach(pose.rotation) * pose.scale();
        let unit = Layout::unit_for(self.poses.iter().map(top).fold(0.0, f32::max), foot, unit);
        let shadow = vec2(0.92, 0.92 * self.camera.pitch.sin()) * unit;
        picture.add(Shape::filled(Path::ellipse(foot, shadow), Paint::Shadow));

        let place = |centre: Vec3| foot + flatten(self.camera.rotation() * centre) * unit;
        // A level plane parts any two blocks, so the viewer's side of it is drawn last.
        let depth = |pose: &Pose| pose.centre.y * self.camera.pitch.signum();
        let mut far_first: Vec<&Pose> = Vec::new();
        for pose in self.poses {
            far_first.insert(far_first.partition_point(|it| depth(it) <= depth(pose)), pose);
        }
        for pose in far_first {
            let (skin, at) = (self.skins.block(pose.block), place(pose.centre));
            shaded::draw(
                picture,
                self.mesh,
                &skin,
                (self.camera, pose.rotation),
                at,
                unit * pose.scale(),
            );
            let (number, size) = ((pose.block + 1).to_string(), (unit * 0.22).min(16.0));
            let tag = Shape::text(number, at - vec2(unit * 0.6, 0.0), size, Paint::Muted);
            picture.add(tag.bold().faded(pose.waiting.powi(4)));
            if self.current == Some(pose.block) {
                picture.arrowhead(
                    at - vec2(unit * 0.79, 0.0),
                    Vec2::X,
                    (unit * 0.13).min(14.0),
                    Paint::Ink,
                );
            }
        }
    }

    fn draw_discs(&self, picture: &mut Picture, grid: Grid) {
        for pose in self.poses {
            let [(from, radius), (to, _)] = pose.levels.map(|level| Layout::disc(grid, level));
            // Discs that swap shrink and swerve, so that they pass each other.
            let swerve = if from == to { 0.0 } else { 4.0 * pose.travel * (1.0 - pose.travel) };
            let at = from.lerp(to, pose.travel)
                + (to - from).normalize_or_zero().perp() * radius * 0.55 * swerve;
            let radius = radius * pose.scale() * (1.0 - 0.5 * swerve);
            stereographic::draw(
                picture,
                self.mesh,
                &self.skins.block(pose.block),
                pose.rotation,
                at,
                radius,
            );

            let (tag, size) = (at - Vec2::splat(radius * 0.88), (grid.side * 0.1).min(16.0));
            let current = self.current == Some(pose.block);
            if current {
                picture.add(Shape::filled(Path::circle(tag, size * 0.85), Paint::Ink));
            }
            let paint = if current { Paint::Paper } else { Paint::Muted };
            picture.add(Shape::text((pose.block + 1).to_string(), tag, size, paint).bold());
        }
    }
}
