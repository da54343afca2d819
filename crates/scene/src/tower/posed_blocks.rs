//! Draws the blocks where they are at one moment, in 3D or as discs.

use glam::{Vec2, Vec3, vec2};
use tantalizer::Solid;
use tantalizer::tower::Stack;

use super::layout::{Blocks, Discs, Layout};
use super::pose::Pose;
use super::styles::BlockStyles;
use super::table::Row;
use super::window::Window;
use crate::legible::LEAST_TEXT;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};
use crate::solid::{BlockStyle, Mesh, stereographic};
use crate::stage::{Block, Camera, Stage};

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
            Blocks::Standing { foot, unit } => {
                self.draw_standing(picture, self.stage(foot, unit, window), window);
            }
            Blocks::Discs(discs) => self.draw_discs(picture, discs, window),
        }
    }

    /// The stage on which the blocks stand. It draws back if they have opened up too far to fit.
    pub fn stage(&self, foot: Vec2, unit: f32, window: Option<Window>) -> Stage {
        let unit = if window.is_some() { unit } else { Layout::unit_for(self.top(), foot, unit) };
        Stage { camera: self.camera, origin: foot, unit }
    }

    /// In levels: the height of the highest corner.
    fn top(&self) -> f32 {
        let top = |pose: &Pose| pose.centre.y + self.mesh.reach(pose.rotation) * pose.scale();
        self.poses.iter().map(top).fold(0.0, f32::max)
    }

    /// The face of a block that is on the side that is pointed at, once the block is in the tower.
    fn on_lit_side(&self, pose: &Pose) -> Option<usize> {
        let side = self.styles.highlights.side().filter(|_| pose.waiting == 0.0)?;
        Some(self.mesh.face_on(pose.rotation, side))
    }

    fn style(&self, pose: &Pose) -> BlockStyle<'_> {
        let mut style = self.styles.block(pose.block);
        if let Some(face) = self.on_lit_side(pose) {
            style.faces[face].lit = true;
        }
        style
    }

    fn draw_standing(&self, picture: &mut Picture, stage: Stage, window: Option<Window>) {
        let (mesh, unit) = (self.mesh, stage.unit);
        // In a window, levels must keep to their rows however the camera tilts.
        let rise = window.map_or(1.0, |window| window.level / (unit * self.camera.pitch.cos()));
        let raised = |point: Vec3| point.with_y(point.y * rise);
        let lowest = self.poses.iter().map(|pose| pose.centre.y).fold(f32::MAX, f32::min);
        picture.fading((1.5 - lowest).clamp(0.3, 1.0), |picture| {
            stage.draw_ground(picture, Vec3::ZERO, 0.7 * mesh.bulk());
        });
        if !mesh.solid.rests() {
            let rod = [stage.origin, stage.project(raised(Vec3::Y * (self.top() + 0.12)))];
            picture.add(Shape::stroked(Path::line(&rod), Paint::Muted, (unit * 0.045).max(1.0)));
        }
        let in_view = |pose: &&Pose| window.is_none_or(|it| it.shows(pose.centre.y));
        let poses: Vec<&Pose> = self.poses.iter().filter(in_view).collect();
        let block = |pose: &&Pose| {
            let scale = pose.scale() * mesh.scale_in_tower();
            let centre = raised(pose.centre) - mesh.middle(pose.rotation) * scale;
            let selected = self.current == Some(pose.block);
            Block {
                rotation: pose.rotation,
                scale,
                selected,
                ..Block::new(self.style(pose), centre)
            }
        };
        let blocks: Vec<Block> = poses.iter().map(block).collect();
        stage.draw(picture, mesh, &blocks);
        for (pose, block) in poses.into_iter().zip(&blocks) {
            if let Some(face) = self.on_lit_side(pose) {
                stage.draw_if_hidden(picture, mesh, block, face);
            }
            let at = stage.project(raised(pose.centre)) - vec2(unit * mesh.bulk() * 0.6, 0.0);
            let (number, size) =
                ((pose.block + 1).to_string(), (unit * 0.22).clamp(LEAST_TEXT, 16.0));
            picture.add(
                Shape::text(number, at, size, Paint::Muted).bold().faded(pose.waiting.powi(4)),
            );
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
            stereographic::draw(picture, self.mesh, &self.style(pose), pose.rotation, at, radius);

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
