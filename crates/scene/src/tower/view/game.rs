//! What the panel shows while a person is turning the blocks.

use std::f32::consts::TAU;

use glam::{Quat, Vec2, Vec3};
use tantalizer::tower::{Move, Stack};
use tantalizer_play::Spot;
use tantalizer_play::tower::Session;

use super::TowerView;
use super::pointer::Target;
use crate::cheer;
use crate::motion::phase;
use crate::picture::{Dash, Paint, Picture};
use crate::stage::{Camera, swipe};
use crate::tower::layout::Blocks;
use crate::tower::posed_blocks::{PosedBlocks, rows_of};
use crate::tower::styles::{BlockStyles, Highlights};
use crate::tower::table::Table;

impl TowerView {
    pub(super) fn draw_game(&self, picture: &mut Picture, session: &Session) {
        let (layout, game) = (self.layout(session, picture.size), session.game_on_show());
        let drag = self.press.filter(|drag| drag.dragging);
        let dragged = drag.and_then(|it| {
            if let Target::Block(block, at) = it.target { Some((block, at)) } else { None }
        });
        // The table shows what letting go would give.
        let stack = dragged.map_or(Stack::clone(game.position()), |(block, rotation)| {
            let rotation =
                self.mesh.snap(rotation, game.position().placements[block].twist).rotation;
            game.position().apply(Move::Turn { block, rotation })
        });
        let cards = self.cards(session, picture.size);
        // Without a row to frame, the block that waits to be swapped is lit.
        let swapping = game.swapping.filter(|_| cards.is_some()).map(Spot::Block);
        let highlights =
            Highlights::of([self.pointed(session), game.hinted(session.puzzle()), swapping]);
        let styles = &BlockStyles::new(session.puzzle(), highlights).with_repeats(&stack);
        let rows = rows_of(self.mesh.solid, &stack);
        let current = Some(game.selected).filter(|_| !game.is_solved());

        let spin = self.cheer(session).map_or(0.0, |t| TAU * phase(t, 0.15, 1.0));
        let camera = Camera { yaw: self.camera.yaw + spin, ..self.camera };
        let right = Quat::from_rotation_y(-self.camera.yaw) * Vec3::X;
        let poses = &self.movement.poses(&self.mesh, dragged, self.gap(), right);
        let posed = PosedBlocks { mesh: &self.mesh, styles, camera, poses, current };
        let blocks = if let Some(cards) = &cards {
            cards.draw(picture, styles, &rows);
            &cards.blocks
        } else {
            layout.table.draw(picture, styles, &rows);
            self.frame_rows(picture, session, &layout.table, current);
            &layout.blocks
        };
        posed.draw(picture, blocks, layout.window);

        let mut middle = picture.size / 2.0;
        if let Blocks::Standing { foot, unit } = *blocks {
            let stage = posed.stage(foot, unit, layout.window);
            let shown = poses.iter().find(|pose| Some(pose.block) == current);
            if let Some(pose) = shown.filter(|_| session.shows_swipe() && drag.is_none()) {
                swipe::draw(
                    picture,
                    stage.project(pose.centre),
                    stage.unit * 0.66 * self.mesh.bulk(),
                );
            }
            middle.x = foot.x;
        }
        if let Some(t) = self.cheer(session) {
            cheer::draw(picture, &session.puzzle().colours, middle * Vec2::new(1.0, 0.8), t);
        }
    }

    /// What lights up in a game for being pointed at: a whole block, or a side.
    fn pointed(&self, session: &Session) -> Option<Spot> {
        // A finger points at nothing once it is lifted, so a side stays lit while it comes round.
        let spot = match self.press {
            Some(press) if press.dragging => None,
            Some(press) => press.spot,
            None => self.turning_to.map(Spot::Side).or(session.pointed),
        };
        spot.and_then(|spot| match spot {
            Spot::Side(_) => Some(spot),
            _ => spot.block().map(Spot::Block),
        })
    }

    /// Frames the row of the selected block, and the one that a swap would take.
    fn frame_rows(
        &self,
        picture: &mut Picture,
        session: &Session,
        table: &Table,
        current: Option<usize>,
    ) {
        let game = session.game_on_show();
        let level_of = |block: usize| game.position().level(block);
        let dragged = self.press.filter(|it| it.dragging && matches!(it.target, Target::Row(_)));
        let drop_level = dragged.and_then(|it| table.level_at(it.at));
        if let Some(level) = drop_level.or(game.swapping.map(level_of)) {
            table.frame(picture, level, Paint::Accent, Dash::Dashed);
        }
        if let Some(block) = current.filter(|&block| game.swapping != Some(block)) {
            table.frame(picture, level_of(block), Paint::Ink, Dash::Solid);
        }
    }
}
