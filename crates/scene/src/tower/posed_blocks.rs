//! Draws the blocks where they are at one moment, in 3D or as discs.

use glam::{Vec2, Vec3, vec2};
use tantalizer::Solid;
use tantalizer::tower::Stack;

use super::layout::{Blocks, Discs, Layout};
use super::pose::Pose;
use super::styles::BlockStyles;
use super::table::Row;
use super::window::Window;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};
use crate::solid::shaded::{self, Camera, flatten};
use crate::solid::{Mesh, stereographic};

/// All that a drawing of the blocks depends on, but its layout.
pub(super) struct PosedBlocks<'a> {
    pub mesh: &'a Mesh,
    pub styles: &'a BlockStyles<'a>,
    pub camera: Camera,
    pub poses: &'a [Pose],
    /// The block to mark as the selected one.
    pub current: Option<usize>,
}

/// The rows of a whole stack.
pub(super) fn rows_of(solid: Solid, stack: &Stack) -> Vec<Row> {
    let row = |&block: &usize| Row::new(solid, block, stack.placements[block], 1.0);
    stack.order.iter().map(row).collect()
}

impl PosedBlocks<'_> {
    pub fn draw(&self, picture: &mut Picture, blocks: &Blocks, window: Option<Window>) {
        match *blocks {
            Blocks::Standing { foot, unit } => self.draw_standing(picture, foot, unit, window),
            Blocks::Discs(discs) => self.draw_discs(picture, discs, window),
        }
    }

    fn draw_standing(&self, picture: &mut Picture, foot: Vec2, unit: f32, window: Option<Window>) {
        let top = |pose: &Pose| pose.centre.y + self.mesh.reach(pose.rotation) * pose.scale();
        let top = self.poses.iter().map(top).fold(0.0, f32::max);
        let unit = if window.is_some() { unit } else { Layout::unit_for(top, foot, unit) };
        let reach = unit * self.mesh.bulk();
        let shadow = vec2(0.92, 0.92 * self.camera.pitch.sin()) * reach;
        picture.add(Shape::filled(Path::ellipse(foot, shadow), Paint::Shadow));

        let place = |centre: Vec3| {
            // In a window, levels must keep to their rows however the camera tilts.
            let rise = window.map_or(unit * self.camera.pitch.cos(), |window| window.level);
            foot + flatten(self.camera.rotation() * centre.with_y(0.0)) * unit
                - Vec2::Y * centre.y * rise
        };
        if !self.mesh.solid.rests() {
            let rod = Path::line(&[foot, place(Vec3::Y * (top + 0.12))]);
            picture.add(Shape::stroked(rod, Paint::Muted, (unit * 0.045).max(1.0)));
        }
        // Blocks never overlap in height, so drawing from the far end hides the right parts.
        let depth = |pose: &Pose| pose.centre.y * self.camera.pitch.signum();
        let mut far_first: Vec<&Pose> = Vec::new();
        for pose in self.poses.iter().filter(|pose| window.is_none_or(|it| it.shows(pose.centre.y)))
        {
            far_first.insert(far_first.partition_point(|it| depth(it) <= depth(pose)), pose);
        }
        for pose in far_first {
            let (style, at) = (self.styles.block(pose.block), place(pose.centre));
            shaded::draw(
                picture,
                self.mesh,
                &style,
                (self.camera, pose.rotation),
                at,
                unit * pose.scale(),
            );
            let (number, size) = ((pose.block + 1).to_string(), (unit * 0.22).min(16.0));
            let tag = Shape::text(number, at - vec2(reach * 0.6, 0.0), size, Paint::Muted);
            picture.add(tag.bold().faded(pose.waiting.powi(4)));
            if self.current == Some(pose.block) {
                picture.arrowhead(
                    at - vec2(reach * 0.79, 0.0),
                    Vec2::X,
                    (reach * 0.13).min(14.0),
                    Paint::Ink,
                );
            }
        }
    }

    fn draw_discs(&self, picture: &mut Picture, discs: Discs, window: Option<Window>) {
        let in_view = |pose: &&Pose| {
            window.is_none_or(|it| pose.levels.iter().any(|&level| it.shows(level as f32 + 0.5)))
        };
        for pose in self.poses.iter().filter(in_view) {
            let [(from, radius), (to, _)] = pose.levels.map(|level| discs.at(level));
            // Discs that swap shrink and swerve, so that they pass each other.
            let swerve = if from == to { 0.0 } else { 4.0 * pose.travel * (1.0 - pose.travel) };
            let at = from.lerp(to, pose.travel)
                + (to - from).normalize_or_zero().perp() * radius * 0.55 * swerve;
            let radius = radius * pose.scale() * (1.0 - 0.5 * swerve);
            stereographic::draw(
                picture,
                self.mesh,
                &self.styles.block(pose.block),
                pose.rotation,
                at,
                radius,
            );

            let (tag, size) = (
                at - Vec2::splat(radius * 0.88),
                (discs.at(0).1 / 4.6).clamp(if window.is_some() { 11.0 } else { 0.0 }, 16.0),
            );
            let current = self.current == Some(pose.block);
            if current {
                picture.add(Shape::filled(Path::circle(tag, size * 0.85), Paint::Ink));
            }
            let paint = if current { Paint::Paper } else { Paint::Muted };
            picture.add(Shape::text((pose.block + 1).to_string(), tag, size, paint).bold());
        }
    }
}
