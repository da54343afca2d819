//! The tower panel's own state: the camera, the hand, and blocks in mid-air. None of it is part of
//! the puzzle, so none of it is undone or linked.

mod hand;
mod scroll;
mod views;

use std::f32::consts::TAU;

use tantalizer::Solid;
use tantalizer::tower::Tower;
use tantalizer_notation::link::Mode;
use tantalizer_play::tower::Session;

use self::hand::Hand;
use super::tween::Tween;
use crate::solid::Mesh;
use crate::solid::shaded::Camera;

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
    /// How many levels up a tall tower has been scrolled. `None` shrinks it to fit instead.
    scroll: Option<f32>,
    /// The level that was last scrolled into view for being in hand.
    followed: Option<usize>,
    /// Whether the viewer has asked for less motion.
    reduced_motion: bool,
}

pub(super) fn usual_camera(solid: Solid) -> Camera {
    // Turned to show the left side as well as the front, with the most that each ring allows.
    let yaw = match solid.sides() {
        3 => 0.72,
        4 => 0.5,
        _ => 0.14,
    };
    Camera { yaw, pitch: 0.3 }
}

impl Rig {
    /// A rig at rest.
    pub fn new(session: &Session, reduced_motion: bool) -> Self {
        let tower = session.puzzle().tower.clone();
        let (mesh, camera) = (Mesh::new(tower.solid()), usual_camera(tower.solid()));
        let (tween, spread) = (
            Tween::at_rest(&mesh, session.game_on_show().position()),
            f32::from(session.game_on_show().spread),
        );
        let (spread, scroll, followed) = ([spread; 2], Some(0.0), None);
        Self {
            tower,
            mesh,
            camera,
            tween,
            hand: None,
            spread,
            cheer: None,
            scroll,
            followed,
            reduced_motion,
        }
    }

    /// Takes note of a change in the session.
    pub fn follow(&mut self, session: &Session) {
        let (game, tower) = (session.game_on_show(), &session.puzzle().tower);
        if *tower != self.tower {
            let old = std::mem::replace(self, Self::new(session, self.reduced_motion));
            if session.mode() == Mode::Edit {
                self.camera = old.camera;
            }
        }
        self.spread[1] = f32::from(game.spread);
        self.cheer = game.cheer.progress();
        self.tween.aim(&self.mesh, game.position(), None);
        if self.reduced_motion {
            self.tween = Tween::at_rest(&self.mesh, game.position());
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
        let behind = self.tween.to != *session.game_on_show().position();
        self.tween.tick(if behind { seconds * 3.0 } else { seconds });
        self.spread[0] += (self.spread[1] - self.spread[0]).clamp(-seconds * 3.0, seconds * 3.0);
        self.follow(session);
    }

    /// Turns the whole tower by this many twenty-fourths of a turn.
    pub fn orbit(&mut self, steps: f32) {
        self.camera.yaw += steps * TAU / 24.0;
    }
}
