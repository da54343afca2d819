//! The tower panel's own state: the camera, a drag, and blocks in mid-air. None of it is part of
//! the puzzle, so none of it is undone or linked.

mod draw;
mod pointer;
mod scroll;

use std::f32::consts::TAU;

use tantalizer::Solid;
use tantalizer::tower::Tower;
use tantalizer_notation::link::Mode;
use tantalizer_play::tower::Session;

use self::pointer::Press;
use super::movement::Movement;
use crate::motion::phase;
use crate::solid::Mesh;
use crate::solid::shaded::Camera;

/// In levels: the gap between blocks that are held apart.
const WIDEST_GAP: f32 = 0.6;
const SPREADS_A_SECOND: f32 = 3.0;
/// How much faster blocks move while another move is waiting for them.
const CATCH_UP: f32 = 3.0;

/// Turns a [`Session`], the pointer and passing time into pictures of the blocks.
#[derive(Clone, Debug)]
pub struct TowerView {
    tower: Tower,
    mesh: Mesh,
    camera: Camera,
    movement: Movement,
    press: Option<Press>,
    /// How far the blocks have got in moving apart, from 0 to 1.
    spread: f32,
    /// How many levels up a tall tower has been scrolled. `None` shrinks it to fit instead.
    scroll: Option<f32>,
    /// The level that was last scrolled into view for being the current one.
    scrolled_to: Option<usize>,
    /// Whether the viewer has asked for less motion.
    reduced_motion: bool,
}

pub(super) fn usual_camera(solid: Solid) -> Camera {
    // Turned to show as much of the left side as can be seen along with the front.
    let yaw = match solid.sides() {
        3 => 0.72,
        4 => 0.5,
        _ => 0.14,
    };
    Camera { yaw, pitch: 0.3 }
}

impl TowerView {
    /// A view with nothing in motion.
    pub fn new(session: &Session, reduced_motion: bool) -> Self {
        let (tower, game) = (session.puzzle().tower.clone(), session.game_on_show());
        let mesh = Mesh::new(tower.solid());
        Self {
            camera: usual_camera(tower.solid()),
            movement: Movement::at_rest(&mesh, game.position()),
            press: None,
            spread: f32::from(game.spread),
            scroll: Some(0.0),
            scrolled_to: None,
            reduced_motion,
            tower,
            mesh,
        }
    }

    /// Takes note of a change in the session.
    pub fn update(&mut self, session: &Session) {
        let (game, tower) = (session.game_on_show(), &session.puzzle().tower);
        if *tower != self.tower {
            let old = std::mem::replace(self, Self::new(session, self.reduced_motion));
            if session.mode() == Mode::Edit {
                self.camera = old.camera;
            }
        }
        if self.reduced_motion {
            self.movement = Movement::at_rest(&self.mesh, game.position());
            self.spread = f32::from(game.spread);
        } else {
            self.movement.aim(&self.mesh, game.position(), None);
        }
    }

    /// Whether the picture is changing, and so needs to be told of passing time.
    pub fn is_moving(&self, session: &Session) -> bool {
        self.movement.is_moving()
            || self.spread_left(session).abs() > 0.0
            || self.cheer(session).is_some()
    }

    /// Lets time pass.
    pub fn tick(&mut self, session: &Session, seconds: f32) {
        let is_behind = self.movement.to != *session.game_on_show().position();
        self.movement.tick(if is_behind { seconds * CATCH_UP } else { seconds });
        let most = seconds * SPREADS_A_SECOND;
        self.spread += self.spread_left(session).clamp(-most, most);
        self.update(session);
    }

    /// Turns the whole tower by this many twenty-fourths of a turn.
    pub fn orbit(&mut self, steps: f32) {
        self.camera.yaw += steps * TAU / 24.0;
    }

    fn spread_left(&self, session: &Session) -> f32 {
        f32::from(session.game_on_show().spread) - self.spread
    }

    /// In levels: the present gap between blocks.
    fn gap(&self) -> f32 {
        WIDEST_GAP * phase(self.spread, 0.0, 1.0)
    }

    /// How far the game's celebration has got. It stands still, unseen, in Solve and Edit.
    fn cheer(&self, session: &Session) -> Option<f32> {
        let is_shown = matches!(session.mode(), Mode::Play | Mode::Learn) && !self.reduced_motion;
        session.game_on_show().cheer.progress().filter(|_| is_shown)
    }
}
