//! The tower panel's own state: the camera, the hand, and blocks in mid-air. None of it is part of
//! the puzzle, so none of it is undone or linked.

use std::f32::consts::TAU;

use glam::{Quat, Vec2, Vec3, vec3};
use tantalizer::tower::{Move, Stack, Tower};
use tantalizer::{Placement, Solid};
use tantalizer_notation::link::Mode;
use tantalizer_play::Spot;
use tantalizer_play::tower::{Edit, Intent, Plan, Play, Session};

use super::layout::{Blocks, Layout};
use super::pose::Pose;
use super::skin::{Lights, Skins};
use super::stage::{Stage, rows_of};
use super::tween::Tween;
use super::{cheer, stacking, why};
use crate::motion::phase;
use crate::picture::{Dash, Paint, Picture};
use crate::solid::shaded::{self, Camera};
use crate::solid::{Mesh, stereographic};

/// In pixels: a press that moves less than this is a tap.
const SLOP: f32 = 4.0;
const CHEER_SECONDS: f32 = 2.0;
/// In levels: the gap between blocks that are held apart.
const SPREAD: f32 = 0.6;

#[derive(Clone, Copy, Debug)]
enum Hold {
    Camera,
    Block(usize, Quat),
    /// A row of the table, on its way to change places with another.
    Row(usize),
}

#[derive(Clone, Copy, Debug)]
struct Hand {
    hold: Hold,
    spot: Option<Spot>,
    at: Vec2,
    dragging: bool,
}

/// Turns a [`Session`], the pointer and passing time into pictures of the blocks.
#[derive(Clone, Debug)]
pub struct Rig {
    tower: Tower,
    mesh: Mesh,
    camera: Camera,
    tween: Tween,
    hand: Option<Hand>,
    /// How far the blocks are held apart, and how far they should be, from 0 to 1.
    spread: [f32; 2],
    cheer: Option<f32>,
    /// Whether the viewer has asked for less motion.
    calm: bool,
}

pub(super) fn usual_camera(solid: Solid) -> Camera {
    // Turned to show the left side as well as the front, with the most that each ring allows.
    Camera { yaw: if solid.sides() > 4 { 0.14 } else { 0.5 }, pitch: 0.3 }
}

impl Rig {
    /// A rig at rest.
    pub fn new(session: &Session, calm: bool) -> Self {
        let tower = session.puzzle().tower.clone();
        let (mesh, camera) = (Mesh::new(tower.solid()), usual_camera(tower.solid()));
        let (tween, spread) = (
            Tween::at_rest(&mesh, session.game_on_show().stack()),
            f32::from(session.game_on_show().spread),
        );
        Self { tower, mesh, camera, tween, hand: None, spread: [spread; 2], cheer: None, calm }
    }

    /// Takes note of a change in the session.
    pub fn follow(&mut self, session: &Session) {
        let (game, tower) = (session.game_on_show(), &session.puzzle().tower);
        if *tower != self.tower {
            let old = std::mem::replace(self, Self::new(session, self.calm));
            if session.mode == Mode::Edit {
                self.camera = old.camera;
            }
        }
        self.spread[1] = f32::from(game.spread);
        if self.tween.to != *game.stack() && game.is_solved(tower) && game.moves() > 0 {
            self.cheer = Some(0.0);
        }
        self.tween.aim(&self.mesh, game.stack(), None);
        if self.calm {
            self.tween = Tween::at_rest(&self.mesh, game.stack());
            (self.spread[0], self.cheer) = (self.spread[1], None);
        }
    }

    /// Whether it needs to be told of passing time.
    pub fn is_moving(&self) -> bool {
        self.tween.is_moving()
            || self.cheer.is_some()
            || (self.spread[0] - self.spread[1]).abs() > 0.0
    }

    /// Lets time pass.
    pub fn tick(&mut self, session: &Session, seconds: f32) {
        let behind = self.tween.to != *session.game_on_show().stack();
        self.tween.tick(if behind { seconds * 3.0 } else { seconds });
        self.spread[0] += (self.spread[1] - self.spread[0]).clamp(-seconds * 3.0, seconds * 3.0);
        self.cheer = self.cheer.map(|t| t + seconds / CHEER_SECONDS).filter(|&t| t < 1.0);
        self.follow(session);
    }

    /// Turns the whole tower by this many twenty-fourths of a turn.
    pub fn orbit(&mut self, steps: f32) {
        self.camera.yaw += steps * TAU / 24.0;
    }

    /// Whether a press is under way.
    pub fn is_held(&self) -> bool {
        self.hand.is_some()
    }

    /// A press on a spot, or on the background, of a picture of this size.
    pub fn press(
        &mut self,
        session: &Session,
        size: Vec2,
        at: Vec2,
        spot: Option<Spot>,
    ) -> Option<Intent> {
        let block = spot.and_then(Spot::block).filter(|&it| {
            matches!(session.mode, Mode::Play | Mode::Learn) && it < self.tower.height()
        });
        let hold = match block {
            None => Hold::Camera,
            Some(block) if layout(session, size).table.level_at(at).is_some() => Hold::Row(block),
            Some(block) => Hold::Block(block, self.tween.rotation(&self.mesh, block)),
        };
        if block.is_none() || session.game_on_show().swapping.is_none() {
            self.hand = Some(Hand { hold, spot, at, dragging: false });
        }
        block.map(|block| Intent::Play(Play::Select(block)))
    }

    /// The pointer moves while it is pressed.
    pub fn drag(&mut self, session: &Session, size: Vec2, to: Vec2) {
        let Some(hand) = self.hand.as_mut().filter(|it| it.dragging || it.at.distance(to) > SLOP)
        else {
            return;
        };
        let from = std::mem::replace(&mut hand.at, to);
        hand.dragging = true;
        match (&mut hand.hold, layout(session, size).blocks) {
            (Hold::Camera, _) => {
                let most = if session.mode == Mode::Edit { 1.3 } else { 0.55 };
                self.camera.yaw += (to.x - from.x) / 90.0;
                self.camera.pitch =
                    (self.camera.pitch + (to.y - from.y) / 160.0).clamp(-most, most);
            }
            (Hold::Block(_, rotation), Blocks::Standing { unit, .. }) => {
                // The near surface is about 0.6 from the centre, and keeps pace with the pointer.
                let pull = (to - from) / (0.6 * unit.max(40.0));
                let axis = Quat::from_rotation_y(-self.camera.yaw) * vec3(pull.y, pull.x, 0.0);
                *rotation = (Quat::from_scaled_axis(axis) * *rotation).normalize();
            }
            (Hold::Block(block, rotation), Blocks::Discs(grid)) => {
                let (centre, radius) = Layout::disc(grid, self.tween.to.level(*block));
                let [from, to] =
                    [from, to].map(|it| stereographic::unproject((it - centre) / radius));
                *rotation = (Quat::from_rotation_arc(from, to) * *rotation).normalize();
            }
            (Hold::Row(_), _) => {}
        }
    }

    /// The pointer is lifted. Unless `cancelled`, what it did is returned.
    pub fn release(&mut self, session: &Session, size: Vec2, cancelled: bool) -> Option<Intent> {
        let hand = self.hand.take()?;
        let stack = session.game_on_show().stack();
        let change = match (hand.hold, hand.dragging, hand.spot) {
            (_, false, Some(Spot::Face(block, face)))
                if session.mode == Mode::Edit && !cancelled =>
            {
                return Some(Intent::Edit(Edit::Paint(block, face)));
            }
            (Hold::Block(block, held), true, _) => {
                let Placement { rotation, .. } =
                    self.mesh.snap(held, stack.placements[block].twist);
                self.tween.aim(&self.mesh, stack, Some((block, held)));
                Move::Turn { block, rotation }
            }
            (Hold::Row(block), true, _) => {
                Move::Swap(block, stack.order[layout(session, size).table.level_at(hand.at)?])
            }
            _ => return None,
        };
        (!cancelled).then_some(Intent::Play(Play::Move(change)))
    }

    /// The picture for the session's mode.
    pub fn draw(&self, session: &Session, size: Vec2) -> Picture {
        let mut picture = Picture::new(size);
        let skins = Skins::new(session.puzzle(), Lights::of([session.pointed]));
        match (session.mode, session.walkthrough.plan()) {
            (Mode::Play | Mode::Learn, _) => self.draw_game(&mut picture, session),
            (Mode::Edit, _) => {
                let view = (self.camera, self.mesh.rotation(Placement::default()));
                let mut skin = skins.block(session.edited);
                skin.lit = false;
                shaded::draw(
                    &mut picture,
                    &self.mesh,
                    &skin,
                    view,
                    size / 2.0,
                    size.min_element() / 1.8,
                );
            }
            (_, Some(plan)) => self.draw_plan(&mut picture, session, &skins, plan),
            (_, None) => self.draw_still(&mut picture, session, &Stack::as_written(&self.tower)),
        }
        picture
    }

    /// The tower as a picture to keep: the player's in Play, and else the one that Solve shows.
    pub fn portrait(session: &Session, size: Vec2) -> Picture {
        let (rig, mut picture) = (Self::new(session, true), Picture::new(size));
        match (session.mode, session.walkthrough.plan()) {
            (Mode::Solve, Some(plan)) => {
                rig.draw_plan(
                    &mut picture,
                    session,
                    &Skins::new(session.puzzle(), Lights::default()),
                    plan,
                );
            }
            _ => rig.draw_still(&mut picture, session, session.game_on_show().stack()),
        }
        picture
    }

    fn draw_still(&self, picture: &mut Picture, session: &Session, stack: &Stack) {
        let skins =
            &Skins::new(session.puzzle(), Lights::of([session.pointed])).with_repeats(stack);
        let (layout, poses) = (layout(session, picture.size), &Pose::all_of(&self.mesh, stack));
        layout.table.draw(picture, skins, &rows_of(self.mesh.solid, stack));
        let stage = Stage { mesh: &self.mesh, skins, camera: self.camera, poses, current: None };
        stage.draw_blocks(picture, &layout.blocks);
    }

    fn draw_plan(&self, picture: &mut Picture, session: &Session, skins: &Skins, plan: &Plan) {
        let (layout, timeline) = (layout(session, picture.size), &session.walkthrough.timeline);
        let position = if self.calm { timeline.step() as f32 } else { timeline.position() };
        let moment = stacking::moment(&self.mesh, plan, &Stack::as_written(&self.tower), position);
        let current = plan.landing_at(timeline.step()).map(|landing| landing.block);
        picture.fading(1.0 - 2.0 * moment.why, |picture| {
            layout.table.draw(picture, skins, &moment.rows);
            if current.is_some() {
                layout.table.frame(picture, timeline.step() - 1, Paint::Ink, Dash::Solid);
            }
        });
        picture.fading(2.0 * moment.why - 1.0, |picture| {
            why::draw(picture, skins, plan, layout.aside);
        });
        let camera = Camera { yaw: self.camera.yaw + moment.spin, ..self.camera };
        let current = current.filter(|_| session.stereographic);
        let stage = Stage { mesh: &self.mesh, skins, camera, poses: &moment.poses, current };
        stage.draw_blocks(picture, &layout.blocks);
    }

    fn draw_game(&self, picture: &mut Picture, session: &Session) {
        let (layout, game) = (layout(session, picture.size), session.game_on_show());
        let hand = self.hand.filter(|hand| hand.dragging);
        let held = hand.and_then(|it| {
            if let Hold::Block(block, at) = it.hold { Some((block, at)) } else { None }
        });
        // The table shows what letting go would give.
        let stack = held.map_or(Stack::clone(game.stack()), |(block, rotation)| {
            let rotation = self.mesh.snap(rotation, game.stack().placements[block].twist).rotation;
            game.stack().apply(Move::Turn { block, rotation })
        });
        let pointed =
            session.pointed.filter(|_| hand.is_none()).and_then(Spot::block).map(Spot::Block);
        let lights = Lights::of([pointed, game.hinted(session.puzzle())]);
        let skins = &Skins::new(session.puzzle(), lights).with_repeats(&stack);
        layout.table.draw(picture, skins, &rows_of(self.mesh.solid, &stack));

        let solved = game.is_solved(&self.tower);
        let carried = hand
            .filter(|it| matches!(it.hold, Hold::Row(_)))
            .and_then(|it| layout.table.level_at(it.at));
        let current = Some(game.selected).filter(|_| !solved);
        if let Some(level) = carried.or(game.swapping.map(|block| stack.level(block))) {
            layout.table.frame(picture, level, Paint::Accent, Dash::Dashed);
        }
        if let Some(block) = current.filter(|&block| game.swapping != Some(block)) {
            layout.table.frame(picture, stack.level(block), Paint::Ink, Dash::Solid);
        }

        let spin = self.cheer.map_or(0.0, |t| TAU * phase(t, 0.15, 1.0));
        let camera = Camera { yaw: self.camera.yaw + spin, ..self.camera };
        let right = Quat::from_rotation_y(-self.camera.yaw) * Vec3::X;
        let poses =
            &self.tween.poses(&self.mesh, held, SPREAD * phase(self.spread[0], 0.0, 1.0), right);
        Stage { mesh: &self.mesh, skins, camera, poses, current }
            .draw_blocks(picture, &layout.blocks);
        if let Some(t) = self.cheer {
            cheer::draw(
                picture,
                &session.puzzle().colours,
                picture.size * Vec2::new(0.45, 0.35),
                t,
            );
        }
    }
}

fn layout(session: &Session, size: Vec2) -> Layout {
    Layout::new(
        &session.puzzle().tower,
        size,
        session.stereographic && session.mode != Mode::Learn,
        session.mode == Mode::Play,
    )
}
